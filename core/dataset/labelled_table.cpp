#include "core/dataset/labelled_table.h"

#include "core/dataset/column_names.h"

#include <algorithm>

namespace bellbird {

FeatureTable labelledTable(const Dataset& dataset, const Subspace& subspace, std::optional<size_t> groupColumn,
                           std::span<const size_t> further) {
    const std::vector<QString> classes = dataset.classes();
    std::vector<Attribute> attributes{{.name = "ID", .type = Attribute::Type::String}};
    std::ranges::transform(dataset.instances, std::back_inserter(attributes.back().labels), &Instance::id);
    std::vector<size_t> fields(further.begin(), further.end());
    if (groupColumn) {
        fields.insert(fields.begin(), *groupColumn);
    }
    for (const size_t field : fields) {
        const QString& name = dataset.columns[field];
        attributes.push_back({field == groupColumn ? headingForGroups(name) : name, Attribute::Type::String});
        std::ranges::transform(dataset.instances, std::back_inserter(attributes.back().labels),
                               [&](const Instance& one) { return one.fields[field]; });
    }
    if (!classes.empty()) {
        attributes.push_back({"class", Attribute::Type::Nominal, classes});
    }
    const auto roles = std::ssize(attributes);
    for (size_t feature = 0; feature < subspace.width(); ++feature) {
        attributes.push_back(subspace.attribute(feature));
    }
    // The group and the class go last only now, so that it is a feature of the same name that gives way.
    makeNamesDistinct(attributes);
    std::rotate(attributes.begin() + 1, attributes.begin() + roles, attributes.end());

    FeatureTable table(std::move(attributes));
    table.name = subspace.name();
    table.shape = subspace.shape();
    table.singlePrecision = subspace.isSinglePrecision();
    std::vector<uint32_t> columns;
    std::vector<double> values;
    for (size_t row = 0; row < dataset.instances.size(); ++row) {
        const Instance& instance = dataset.instances[row];
        subspace.copyEntries(row, columns, values);
        std::ranges::for_each(columns, [](uint32_t& column) { ++column; });
        columns.insert(columns.begin(), 0);
        values.insert(values.begin(), static_cast<double>(row));
        for (size_t index = 0; index < fields.size(); ++index) {
            columns.push_back(static_cast<uint32_t>(subspace.width() + 1 + index));
            values.push_back(instance.fields[fields[index]].isEmpty() ? missingValue : static_cast<double>(row));
        }
        if (!classes.empty()) {
            const auto label = std::ranges::find(classes, instance.label);
            columns.push_back(static_cast<uint32_t>(table.columns() - 1));
            values.push_back(label == classes.end() ? missingValue : static_cast<double>(label - classes.begin()));
        }
        table.addEntries(columns, values, instance.weight);
    }
    return table;
}

void renameFoldColumn(Dataset& dataset) {
    const std::optional<size_t> column =
        dataset.foldColumn.isEmpty() ? std::nullopt : dataset.column(dataset.foldColumn);
    if (column && column != dataset.groupingColumn() && !dataset.column("fold") &&
        meaningOf(dataset.foldColumn).kind != NameMeaning::Kind::Bookkeeping) {
        dataset.foldColumn = dataset.columns[*column] = "fold";
    }
}

} // namespace bellbird
