#include "core/methods/fold_assignment.h"

#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"
#include "core/import/derived_columns.h"
#include "core/methods/protocol.h"

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

/// Folds are numbered in order of first appearance.
FoldAssignment assignByValue(std::span<const QString> values) {
    FoldAssignment assignment;
    std::map<QString, size_t> indexByName;
    for (const QString& name : values) {
        if (name.isEmpty()) {
            assignment.unusedRows.push_back(assignment.foldIndices.size());
            assignment.foldIndices.emplace_back();
            continue;
        }
        const auto [entry, isNew] = indexByName.try_emplace(comparable(name), indexByName.size());
        if (isNew) {
            assignment.names.push_back(name);
        }
        assignment.foldIndices.emplace_back(entry->second);
    }
    return assignment;
}

/// Puts fold 2 before fold 10, whichever the rows name first.
void sortFolds(FoldAssignment& assignment) {
    const std::vector<QString> unsorted = assignment.names;
    std::ranges::sort(assignment.names, {}, [](const QString& name) { return std::pair(name.size(), name); });
    std::vector<size_t> newIndices;
    newIndices.reserve(unsorted.size());
    for (const QString& name : unsorted) {
        newIndices.push_back(std::ranges::find(assignment.names, name) - assignment.names.begin());
    }
    for (std::optional<size_t>& index : assignment.foldIndices) {
        index = index.transform([&](size_t old) { return newIndices[old]; });
    }
}

FoldAssignment assignSplit(std::span<const QString> values) {
    std::map<QString, std::optional<SplitPart>> partByValue;
    SplitPart testedPart = SplitPart::Validation;
    for (const QString& value : values) {
        if (const auto [entry, isNew] = partByValue.try_emplace(value); isNew) {
            entry->second = parseSplitPart(value);
            testedPart = std::max(testedPart, entry->second.value_or(SplitPart::Training));
        }
    }
    FoldAssignment assignment{{"1"}};
    for (const QString& value : values) {
        const std::optional<SplitPart> part = partByValue.at(value);
        if (!part) {
            assignment.unusedRows.push_back(assignment.foldIndices.size());
        }
        assignment.foldIndices.push_back(part == testedPart ? std::optional<size_t>(0) : std::nullopt);
    }
    return assignment;
}

void requireFoldCount(const FoldAssignment& assignment, const QString& columnName) {
    if (assignment.names.size() < 2 || assignment.names.size() > mostFolds) {
        throw Error(
            Text::tr("the column \"%1\" must name from 2 to %2 folds").arg(columnName, QString::number(mostFolds)));
    }
}

} // namespace

FoldAssignment assignSingleFold(const std::vector<bool>& isTested) {
    FoldAssignment assignment{{"1"}};
    for (const bool tested : isTested) {
        assignment.foldIndices.push_back(tested ? std::optional<size_t>(0) : std::nullopt);
    }
    return assignment;
}

FoldAssignment assignColumnFolds(const Dataset& dataset, size_t column) {
    FoldAssignment assignment = assignByValue(getColumnValues(dataset, column));
    if (!assignment.unusedRows.empty()) {
        throw Error(Text::tr("%1 has no value in the fold column \"%2\"")
                        .arg(dataset.instances[assignment.unusedRows.front()].id, dataset.columns[column]));
    }
    requireFoldCount(assignment, dataset.columns[column]);
    return assignment;
}

std::optional<FoldAssignment> assignDatasetFolds(const Dataset& dataset) {
    const std::optional<size_t> column =
        dataset.foldColumn.isEmpty() ? std::nullopt : dataset.column(dataset.foldColumn);
    if (!column) {
        return std::nullopt;
    }
    std::vector<QString> values = getColumnValues(dataset, *column);
    if (isSplit(values)) {
        return assignSplit(values);
    }
    std::ranges::replace(values, QString("-1"), QString());
    if (countDistinctValues(values) < 2) {
        return std::nullopt;
    }
    FoldAssignment assignment = assignByValue(values);
    requireFoldCount(assignment, dataset.foldColumn);
    sortFolds(assignment);
    return assignment;
}

} // namespace bellbird
