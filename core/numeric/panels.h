#pragma once

#include <cstddef>

namespace bellbird {

/// Vectors that are multiplied again and again are stored in panels: element by element, this many side by side.
inline constexpr size_t panelWidth = 32;

/// A tile multiplies this many rows by two SIMD vectors of a panel; its sums just fit AVX2's registers.
inline constexpr size_t tileRows = 6;

/// Where element `step` of vector `index` lies among panels of vectors with `depth` elements.
constexpr size_t panelOffset(size_t index, size_t step, size_t depth) {
    return (index / panelWidth * depth + step) * panelWidth + index % panelWidth;
}

} // namespace bellbird
