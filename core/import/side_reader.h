#pragma once

#include "core/import/derived_columns.h"
#include "core/import/sources.h"

namespace bellbird {

/// The training data or the test set, as one dataset whose subspaces hold all further columns.
struct Side {
    Dataset dataset;
    /// By the name of the subspace.
    std::map<QString, ColumnChoice> choices;
    /// Of every table, whatever their roles.
    std::vector<QString> columnNames;
};

/// Reads `paths` and decides the labels. For a test set, `training` is the other side; otherwise it is empty.
Side readSide(std::span<const std::filesystem::path> paths, const Sources& sources, const Dataset& training,
              DerivedColumns& derivedColumns, const Context& context);

/// The user's choice for one file.
ColumnChoice getColumnChoice(const Sources& sources, const std::filesystem::path& path);

} // namespace bellbird
