#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/outcome.h"

#include <vector>

namespace bellbird {

struct Scores {
    size_t tracks = 0;
    size_t groups = 0;
    Estimate accuracy;
    /// The mean recall of the classes that were tested.
    Estimate balancedAccuracy;
    /// The accuracy of always predicting the class with the largest support.
    double majorityBaseline = 0;
    /// Cohen's. Absent if one class alone is tested and predicted.
    std::optional<Estimate> kappa;
    /// For each class; absent for one that was not tested.
    std::vector<std::optional<Estimate>> recalls;
};

/// Needs at least one outcome.
Scores scoreOutcomes(std::span<const Outcome> outcomes, size_t classes);

} // namespace bellbird
