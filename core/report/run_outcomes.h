#pragma once

#include "core/evaluate/outcome.h"
#include "core/experiment/run.h"

namespace bellbird {

/// One for each prediction. Tracks are numbered in order of appearance. Besides the run's own groups, identical
/// recordings are one group, even if the folds parted them.
std::vector<Outcome> outcomesOf(const Run& run);

/// Whether it kept tracks together, but was stored before runs said which.
bool lacksItsGroups(const Run& run);

/// Whether the groups are known to be artists, none of whom is in both training and test.
bool hasIndependentGroups(const Run& run);

/// The indices of each track's outcomes.
std::vector<std::vector<size_t>> testsByTrack(std::span<const Outcome> outcomes);

} // namespace bellbird
