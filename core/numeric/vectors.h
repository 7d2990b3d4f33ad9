#pragma once

#include <hwy/cache_control.h>

#include <algorithm>
#include <cstdint>
#include <span>

// Arithmetic on vectors whose length is a whole number of blocks. The second vector sets the length.
namespace bellbird {

float dot(std::span<const float> a, std::span<const float> b);
float dot(std::span<const float> a, std::span<const int16_t> b);

/// sum += weight * values.
void addScaled(std::span<float> sum, float weight, std::span<const float> values);
void addScaled(std::span<float> sum, float weight, std::span<const int16_t> values);

/// Scales to unit length. Returns false, and changes nothing, if the vector is zero.
bool normalise(std::span<float> values);

/// The index of the greatest magnitude; the lowest on ties.
size_t indexOfLargest(std::span<const float> values);

/// Asks for values that will be needed soon, where the processor cannot guess them.
inline void prefetch(std::span<const int16_t> values) {
    constexpr size_t perCacheLine = 32;
    for (size_t i = 0; i < values.size() + perCacheLine - 1; i += perCacheLine) {
        hwy::Prefetch(values.data() + std::min(i, values.size()));
    }
}

} // namespace bellbird
