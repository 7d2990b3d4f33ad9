#pragma once

#include "core/base/context.h"
#include "core/learn/training_part.h"

namespace bellbird {

enum class FeatureFilter : uint8_t {
    None,
    InformationGain,
    /// The fast correlation-based filter (Yu and Liu 2003): by falling symmetric uncertainty with the class, less
    /// each feature that a better one explains at least as well as the feature explains the class.
    FastCorrelation,
};

/// Of each feature about the class, in bits, once it has been discretised.
std::vector<double> informationGains(const TrainingPart& part, const Context& context);

/// The best features, from 1 to `most` of them, in the order of their columns. Without a filter, all of them.
std::vector<size_t> selectFeatures(const TrainingPart& part, FeatureFilter filter, size_t most, const Context& context);

} // namespace bellbird
