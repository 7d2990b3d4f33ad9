#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

struct GroupRule {
    enum class Kind : uint8_t { Auto, None, Column };

    Kind kind = Kind::Auto;
    QString column;
};

/// Which instances belong together. Numbers count from 0 in order of first appearance.
struct Grouping {
    /// Repeats of a recording and slices of one song share a song.
    std::vector<size_t> songOf;
    /// Instances that share a song or a value of the column share a group.
    std::vector<size_t> groupOf;
    size_t groups = 0;

    size_t repeatedRecordings = 0;
    size_t slices = 0;
    /// The column that was used, if any.
    std::optional<size_t> column;
    /// The column names artists, and not only source recordings.
    bool separatesArtists = false;
    /// What was grouped, for the user.
    QString summary;
};

/// Throws UsageError if the rule names a column that the dataset lacks.
Grouping groupInstances(const Dataset& dataset, const GroupRule& rule);

/// What instances of one group share, given their value in a group column; empty for a placeholder. An artist's name
/// loses its featured guests and a leading article.
QString computeGroupKey(const QString& columnName, const QString& value);

/// A number for each instance, shared by those that are one recording, in order of first appearance.
std::vector<size_t> recordingsOf(const Dataset& dataset);

/// The index of a column that the setting `key` names. Throws UsageError, listing the columns.
size_t requireColumn(const Dataset& dataset, const QString& key, const QString& name);

} // namespace bellbird
