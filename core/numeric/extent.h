#pragma once

#include <algorithm>
#include <span>

namespace bellbird {

struct Extent {
    float least = 0;
    float most = 0;

    /// The greatest magnitude.
    float peak() const { return std::max(-least, most); }
};

/// There is at least one value. If any is NaN, so are both ends and the peak.
Extent extentOf(std::span<const float> values);

} // namespace bellbird
