#pragma once

#include "core/base/random.h"

#include <array>
#include <string>

namespace bellbird::test {

struct TablePlan {
    /// The mean of the first feature in jazz, rock and soul. All else is standard noise.
    std::array<double, 3> shifts;
    Seed seed;
    size_t features = 3;
    /// Of the IDs.
    std::string prefix = "s";
};

/// CSV with the columns id, x0, x1 ... and class, and 90 rows whose classes take turns.
std::string tableText(const TablePlan& plan);

} // namespace bellbird::test
