#pragma once

#include "core/base/context.h"
#include "core/import/sources.h"

namespace bellbird {

/// Reduces subspaces that hold all of a source's further columns to those that are features, and gives each column
/// of running text a subspace of its own. The notes and the files' alignments say what was left out, and why.
/// `choices` are by the name of the subspace.
void screenColumns(Dataset& dataset, const std::map<QString, ColumnChoice>& choices, const Context& context);

} // namespace bellbird
