#pragma once

#include <cstddef>

namespace bellbird {

/// One test of one track. Tracks and groups are numbered from 0.
struct Outcome {
    /// The same in every repeat.
    size_t track = 0;
    /// Outcomes of one group may depend on each other; those of different groups are taken not to.
    size_t group = 0;
    size_t truth = 0;
    size_t label = 0;
    /// Non-negative, and the same in every repeat.
    double weight = 1;

    bool isRight() const { return truth == label; }
};

} // namespace bellbird
