#pragma once

#include <cstdint>
#include <span>

namespace bellbird {

enum class Metric : uint8_t { Euclidean, Manhattan };

/// The distance between two rows of values scaled to [0, 1], with NaN for missing, as Weka's IBk takes it.
/// Where `nominal` is not 0, the gap is 0 for equal values and otherwise 1. Elsewhere it is the difference; with one
/// value missing, the most that the difference could be; with both, 1. The length is a whole number of blocks.
float mixedDistance(Metric metric, std::span<const float> a, std::span<const float> b, std::span<const float> nominal);

} // namespace bellbird
