#include "core/evaluate/spread.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {

Spread spreadOf(const std::vector<double>& values) {
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::max<double>(values.size(), 1);
    if (values.size() < 2) {
        return {mean, std::nullopt};
    }
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, std::sqrt(squares / static_cast<double>(values.size() - 1))};
}

} // namespace bellbird
