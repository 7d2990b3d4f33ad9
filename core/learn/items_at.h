#pragma once

#include <ranges>
#include <vector>

namespace bellbird {

/// Copies of the items at some indices, in the order of those.
template <std::ranges::random_access_range Items, std::ranges::sized_range Indices>
std::vector<std::ranges::range_value_t<Items>> itemsAt(const Items& items, const Indices& indices) {
    std::vector<std::ranges::range_value_t<Items>> chosen;
    chosen.reserve(std::ranges::size(indices));
    for (const auto index : indices) {
        chosen.push_back(items[index]);
    }
    return chosen;
}

} // namespace bellbird
