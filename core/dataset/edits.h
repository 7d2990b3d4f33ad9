#pragma once

#include "core/dataset/dataset.h"

#include <map>

namespace bellbird {

/// What the user has changed of one track or row.
struct Edit {
    bool excluded = false;
    /// Takes the place of the label that the source gives.
    std::optional<QString> label;

    bool operator==(const Edit&) const = default;
};

/// Edits lie over the sources, whose files are never changed.
using Edits = std::map<InstanceKey, Edit>;

/// The column in which a relabelled instance keeps the label of its source. It is never a feature.
inline constexpr QStringView originalLabelColumn = u"original label";

/// Gives every instance its key.
void assignKeys(Dataset& dataset);

/// Excludes and relabels, and notes that it did. Returns the former row of each instance that is left.
std::vector<size_t> applyEdits(Dataset& dataset, const Edits& edits);

} // namespace bellbird
