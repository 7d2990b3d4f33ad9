#include "core/base/random.h"

#include "core/base/hash.h"
#include "core/base/indices.h"

#include <cmath>
#include <numbers>

namespace bellbird {

Seed Seed::derive(std::string_view purpose, uint64_t index) const {
    return {Hasher().add(value).add(purpose).add(index).digest().low};
}

double Random::uniform(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11) * 0x1p-53;
}

double Random::gaussian() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::vector<size_t> Random::permutation(size_t count) {
    std::vector<size_t> order = indicesBelow(count);
    shuffle(order);
    return order;
}

} // namespace bellbird
