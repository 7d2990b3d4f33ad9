#pragma once

#include "core/base/disjoint_sets.h"
#include "core/dataset/dataset.h"

namespace bellbird {

/// Joins the instances whose IDs show that they come from one source recording: numbered slices, slices named by a
/// time range, takes, and rows that share an ID. Returns how many instances were joined in this way.
size_t joinBySourceName(const Dataset& dataset, DisjointSets& sets);

} // namespace bellbird
