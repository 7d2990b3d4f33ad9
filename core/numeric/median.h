#pragma once

#include <algorithm>
#include <span>

namespace bellbird {

/// Reorders the values, of which there is at least one. Of an even number, it is the mean of the middle two.
inline double medianOf(std::span<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*std::max_element(values.begin(), middle) + *middle) / 2;
}

} // namespace bellbird
