#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace bellbird {

/// The user's say on a file's columns. A role that is not set is found automatically; an empty name means none.
struct ColumnChoice {
    std::optional<QString> label;
    std::optional<QString> id;
    std::optional<QString> group;
    /// Never features.
    std::vector<QString> ignored;
    /// Features even though they seem to restate the label, the ID or the group.
    std::vector<QString> included;
    /// The dataset's own folds, or its split into training and test parts.
    std::optional<QString> folds;
    /// The column that names a table's audio files. With an empty name the table is a feature file.
    std::optional<QString> audio;

    /// Takes the roles that the other sets, and adds its lists.
    void overrideWith(const ColumnChoice& other);
    bool operator==(const ColumnChoice&) const = default;
};

} // namespace bellbird
