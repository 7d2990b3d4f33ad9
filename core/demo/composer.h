#pragma once

#include "core/base/random.h"
#include "core/demo/score.h"

#include <string_view>

namespace bellbird::demo {

std::vector<std::string_view> styleNames();

/// A new piece in a style: its key, tempo, chords, instruments, tune and mix are drawn afresh. Styles share
/// instruments, so that some pieces are hard to place.
Score compose(size_t style, double seconds, Random& random);

} // namespace bellbird::demo
