#pragma once

#include "core/dataset/column_choice.h"
#include "core/import/annotation_table.h"

namespace bellbird {

struct AnnotationRoles {
    /// The class column that the user chose or that its name shows.
    std::optional<size_t> label;
    /// Without one, the text columns whose values could be classes, one for each way of dividing the rows.
    std::vector<size_t> labelGuesses;
    std::optional<size_t> group;
};

/// A chosen column that this table lacks leaves the role empty. The class column may be chosen as
/// `tableName:COLUMN`.
AnnotationRoles findAnnotationRoles(const AnnotationTable& table, const QString& tableName, const ColumnChoice& choice);

/// Whether the table holds a classifier's output, and so no annotation.
bool holdsPredictions(const AnnotationTable& table);

} // namespace bellbird
