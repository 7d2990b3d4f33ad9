#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// The fold in which each row is tested.
struct FoldAssignment {
    std::vector<QString> names;
    /// Empty for a row that is only trained on.
    std::vector<std::optional<size_t>> foldIndices;
    /// The ascending rows that are neither trained on nor tested.
    std::vector<size_t> unusedRows;
};

/// One fold, of the rows for which `isTested` is true.
FoldAssignment assignSingleFold(const std::vector<bool>& isTested);

/// A fold for each value of the column. Throws Error for a row without a value, or too few or too many folds.
FoldAssignment assignColumnFolds(const Dataset& dataset, size_t column);

/// The dataset's own protocol, from its `foldColumn`: its folds, or one fold for its split. A validation part trains,
/// unless there is no test part. Rows without a value are unused. Returns nothing if the dataset has no such column,
/// or its rows no longer have two parts.
std::optional<FoldAssignment> assignDatasetFolds(const Dataset& dataset);

} // namespace bellbird
