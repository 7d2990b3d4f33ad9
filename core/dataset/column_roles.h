#pragma once

#include "core/dataset/column_choice.h"
#include "core/dataset/column_names.h"
#include "core/dataset/feature_table.h"
#include "core/dataset/table_format.h"

#include <QSet>

namespace bellbird {

/// The columns of a table that are not features.
struct ColumnRoles {
    std::optional<size_t> label;
    std::optional<size_t> id;
    std::optional<size_t> group;
    /// Only its place and values speak for the label column, not its name.
    bool labelIsGuessed = false;
    /// The numeric codes whose names the label column holds.
    std::optional<size_t> labelCodes;
};

/// Goes by the user's choice, then by the columns' names, then by what they hold. A choice that names no column of
/// this table gives no column. Where other files have given `knownClasses`, a guess must agree with them.
ColumnRoles findRoles(const FeatureTable& table, TableFormat format, const ColumnChoice& choice = {},
                      const QSet<QString>& knownClasses = {});

/// Columns that a user might choose for a role: those of text, and a bounded number of those of whole numbers.
std::vector<size_t> roleCandidates(const FeatureTable& table, TableFormat format);

/// What a column's name says, unless it is a feature that merely has such a name, like the count of the word "artist".
NameMeaning meaningOf(const FeatureTable& table, TableFormat format, size_t column);

/// The text of each row.
std::vector<QString> columnTexts(const FeatureTable& table, size_t column);

/// Whether the column holds running text, by its name or by the length of its values.
bool holdsWords(const Attribute& attribute);

} // namespace bellbird
