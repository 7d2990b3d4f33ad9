#pragma once

#include "core/import/derived_columns.h"

namespace bellbird {

/// Sets the dataset's `groupColumn` and records the decision. Without a `chosen` column or selector it is the first
/// of: an artist column, the artist tag, the directories below the classes, and a column that names source
/// recordings. Tags and directories are not used where they would leave classes untestable.
void selectGroups(Dataset& dataset, const std::optional<QString>& chosen, DerivedColumns& derivedColumns);

} // namespace bellbird
