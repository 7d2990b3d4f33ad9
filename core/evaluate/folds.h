#pragma once

#include "core/base/random.h"

#include <span>

namespace bellbird {

/// All that splitting may know of a row.
struct Membership {
    size_t label;
    size_t group;
};

/// A fold for each row: groups stay whole, and each class is spread as evenly as they allow.
/// With fewer groups than folds, the last folds stay empty.
std::vector<size_t> assignFolds(std::span<const Membership> rows, size_t folds, Seed seed);

/// Whether each row is held out, for about `share` of every class. Groups stay whole, and a class keeps at
/// least one group for training.
std::vector<bool> holdOut(std::span<const Membership> rows, double share, Seed seed);

} // namespace bellbird
