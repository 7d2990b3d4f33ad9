#pragma once

#include "core/methods/method.h"

namespace bellbird {

/// The Cartesian ensemble, or one learner alone. The settings hold `ensembleParameters`.
std::unique_ptr<Method> makeEnsembleMethod(const Settings& settings, const Cache& cache);

} // namespace bellbird
