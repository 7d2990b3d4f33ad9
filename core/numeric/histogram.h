#pragma once

#include <cstdint>
#include <vector>

namespace bellbird {

struct HistogramBin {
    uint32_t index;
    float value;

    bool operator==(const HistogramBin&) const = default;
};

/// The positive bins of a histogram, by rising index.
using Histogram = std::vector<HistogramBin>;

} // namespace bellbird
