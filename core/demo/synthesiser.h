#pragma once

#include "core/base/random.h"
#include "core/demo/score.h"

namespace bellbird::demo {

/// Plays a score at the analysis rate, with a little room, a fade at the end and no clipping.
std::vector<float> synthesise(const Score& score, Random& random);

} // namespace bellbird::demo
