#pragma once

#include "core/import/derived_columns.h"

namespace bellbird {

/// Sets the dataset's `foldColumn` and records the decision. Without a `chosen` column it is the one whose values
/// are the parts of a split, or whose name says that it holds folds.
void selectFolds(Dataset& dataset, const std::optional<QString>& chosen, const DerivedColumns& derivedColumns);

} // namespace bellbird
