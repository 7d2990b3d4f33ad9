#pragma once

#include "core/dataset/feature_table.h"
#include "core/dataset/table_format.h"

#include <filesystem>
#include <memory>

namespace bellbird {

/// How one feature file was understood, and how its rows matched those of the others.
struct FileAlignment {
    struct Role {
        /// The name of the column that plays it, or empty.
        QString chosen;
        /// The columns that could, the chosen one among them.
        std::vector<QString> candidates;
    };
    struct LeftOut {
        QString column;
        QString reason;
    };

    std::filesystem::path path;
    TableFormat format = TableFormat::Arff;
    /// The file as it is, with every row and column.
    std::shared_ptr<const FeatureTable> table;
    QString subspace;
    bool forTesting = false;
    size_t rows = 0;
    size_t features = 0;
    Role label;
    Role id;
    Role group;
    /// Columns that have no role and are not features.
    std::vector<LeftOut> leftOut;
    /// Rows that became instances.
    size_t matched = 0;
    /// IDs that this file has and another lacks.
    std::vector<QString> unmatchedIds;
    /// IDs that another file has and this one lacks.
    std::vector<QString> missingIds;
};

} // namespace bellbird
