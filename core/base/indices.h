#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace bellbird {

/// 0, 1, ... count - 1.
template <class Index = size_t>
std::vector<Index> indicesBelow(size_t count) {
    std::vector<Index> indices(count);
    std::ranges::iota(indices, Index{0});
    return indices;
}

} // namespace bellbird
