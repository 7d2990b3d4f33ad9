#include "core/dataset/source_columns.h"

#include "core/dataset/column_names.h"

#include <QSet>

#include <algorithm>

namespace bellbird {

namespace {

bool isPartOfIds(const Dataset& dataset, size_t column) {
    constexpr qsizetype minLength = 3;
    const auto matchCount = std::ranges::count_if(dataset.instances, [&](const Instance& instance) {
        // pandas writes integers as "123.0" in a column that has missing values.
        const QString& field = instance.fields[column];
        const QStringView value = QStringView(field).chopped(field.endsWith(u".0") ? 2 : 0);
        return value.size() >= minLength && instance.id.contains(value);
    });
    return 10 * matchCount >= 9 * std::ssize(dataset.instances);
}

/// Sources outnumber the classes, unlike the values of a column such as "source_site".
bool hasManySmallGroups(const Dataset& dataset, size_t column) {
    constexpr size_t maxMeanSize = 1000;
    QSet<QString> values;
    QSet<QString> labels;
    for (const Instance& instance : dataset.instances) {
        values.insert(instance.fields[column]);
        labels.insert(instance.label);
    }
    const size_t rowCount = dataset.instances.size();
    const auto valueCount = static_cast<size_t>(values.size());
    return values.size() >= 2 * labels.size() && valueCount * maxMeanSize >= rowCount && valueCount < rowCount;
}

} // namespace

std::vector<size_t> findSourceColumns(const Dataset& dataset) {
    std::vector<size_t> columns;
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        const QString& name = dataset.columns[column];
        const bool isSong = meaningOf(name).kind == NameMeaning::Kind::Song;
        if (isSourceColumnName(name) && (isSong || isPartOfIds(dataset, column)) &&
            hasManySmallGroups(dataset, column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace bellbird
