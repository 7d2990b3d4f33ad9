#pragma once

#include "core/import/derived_columns.h"

namespace bellbird {

/// Describes the feature source, and lists for each decision the sources that the user can select instead.
void completeImportSummary(Dataset& dataset, const DerivedColumns& derivedColumns);

} // namespace bellbird
