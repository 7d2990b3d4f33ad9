#include "core/dataset/labels.h"

#include <algorithm>

namespace bellbird {

void LabelSpeller::declare(std::span<const QString> labels) {
    QHash<QString, size_t> spellings;
    for (const QString& label : labels) {
        ++spellings[comparable(label)];
    }
    for (const QString& label : labels) {
        if (spellings.value(comparable(label)) > 1) {
            byComparable_.tryEmplace(comparable(label), label);
            bySpelling_.insert(label, label);
        }
    }
}

QString LabelSpeller::operator()(const QString& label) {
    const auto [known, isNew] = bySpelling_.tryEmplace(label);
    if (isNew) {
        *known = *byComparable_.tryEmplace(comparable(label), label.trimmed()).iterator;
    }
    return *known;
}

void unifyLabels(Dataset& dataset) {
    LabelSpeller spell;
    for (const FileAlignment& file : dataset.files) {
        const auto column = file.label.chosen.isEmpty() ? std::nullopt : file.table->column(file.label.chosen);
        if (column && file.format != TableFormat::Csv &&
            file.table->attribute(*column).type == Attribute::Type::Nominal) {
            spell.declare(file.table->attribute(*column).labels);
        }
    }
    for (Instance& instance : dataset.instances) {
        instance.label = spell(instance.label);
    }
}

void setLabelColumn(FeatureTable& table, size_t column, std::span<const QString> labels,
                    std::span<const QString> declared) {
    Attribute attribute{.name = table.attribute(column).name, .type = Attribute::Type::Nominal};
    LabelSpeller spell;
    spell.declare(declared);
    QHash<QString, double> cellOf{{QString(), missingValue}};
    const auto cellFor = [&](const QString& label) {
        const auto [cell, isNew] = cellOf.tryEmplace(spell(label), static_cast<double>(attribute.labels.size()));
        if (isNew) {
            attribute.labels.push_back(cell.key());
        }
        return *cell;
    };
    std::ranges::for_each(declared, cellFor);
    std::vector<double> cells;
    std::ranges::transform(labels, std::back_inserter(cells), cellFor);
    table.setColumn(column, std::move(attribute), cells);
}

} // namespace bellbird
