#pragma once

#include "core/base/parameters.h"
#include "core/ensemble/committee.h"
#include "core/ensemble/feature_selection.h"
#include "core/features/excerpts.h"

namespace bellbird {

enum class Fusion : uint8_t { Late, Early };

/// The parameters of the Cartesian ensemble, then those of its learners and of the K-SVD member.
ParameterTable ensembleParameters();

/// The ensemble's own parameters, typed. For the grid of members see grid.h.
struct EnsembleConfig {
    explicit EnsembleConfig(const Settings& settings);

    Fusion fusion;
    bool withKsvd;
    CombinationRule rule;
    size_t innerFolds;
    MemberSelection selection;
    FeatureFilter filter;
    size_t mostFeatures;
    Excerpting excerpting;
};

} // namespace bellbird
