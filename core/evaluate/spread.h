#pragma once

#include <optional>
#include <vector>

namespace bellbird {

struct Spread {
    double mean = 0;
    /// The sample standard deviation; absent for a single value.
    std::optional<double> deviation;
};

Spread spreadOf(const std::vector<double>& values);

} // namespace bellbird
