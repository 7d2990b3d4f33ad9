#pragma once

#include "core/base/context.h"
#include "core/dataset/column_choice.h"
#include "core/dataset/edits.h"

#include <map>

namespace bellbird {

/// Where an experiment's data lies: folders, lists, single tracks and feature files.
struct Sources {
    std::vector<std::filesystem::path> data;
    std::vector<std::filesystem::path> test;
    /// For every file that has the columns it names.
    ColumnChoice columns;
    /// For one file, by its path as given above. What it sets overrides `columns`.
    std::map<std::filesystem::path, ColumnChoice> columnsByFile;
    Edits edits;

    bool operator==(const Sources&) const = default;
};

/// Stacks folders and lists, without opening their tracks, and joins feature files to them and to each other by ID.
/// The training data decides which columns are features; of a test set alone, the subspaces hold all further columns.
/// The edits come last, so that a column which restates the sources' labels is known for one all the same.
/// Throws FileError for a source that is unusable, and UsageError for a chosen column that is not there.
Dataset readSources(const Sources& sources, const Context& context);

} // namespace bellbird
