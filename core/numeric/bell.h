#pragma once

#include <cstdint>
#include <span>

namespace bellbird {

/// A normal distribution over whole numbers: each gets the mass within a half of it.
struct Bell {
    float mean;
    /// At least `leastDeviation`.
    float deviation;

    static constexpr float leastDeviation = 1.0F / 6;
};

/// Turns each value into its position: the nearest point of the grid `(origin + position) * step`, and no farther from
/// 0 than `limit`. A tie goes to the even `floor(origin) + position`. NaN stays.
void roundToSteps(std::span<float> values, double step, double origin, double limit);

enum class UpperTail : uint8_t {
    Exact,
    /// A mass above the mean that is under 2^-54 counts as 1e-75, as a difference of two doubles near 1 makes it in
    /// Weka. Stored models that were fitted this way keep their predictions.
    Truncated,
};

/// Adds the natural logarithm of each position's mass to its sum; NaN adds nothing. A mass counts as at least 1e-75.
void addLogMasses(Bell bell, UpperTail tail, std::span<const float> positions, std::span<float> sums);

/// log(sum of exp(value)), without underflow. There is at least one value, and all are finite.
float logSumExp(std::span<const float> values);

} // namespace bellbird
