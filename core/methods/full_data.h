#pragma once

#include "core/methods/fold_outcome.h"
#include "core/methods/ksvd_model.h"
#include "core/methods/plan.h"

namespace bellbird {

/// The original paper's protocol, which leaks on purpose: the dictionaries learn from every track, and only the
/// SVM is cross-validated, once over tracks and once over windows shuffled without regard to their tracks.
Evaluation evaluateOnFullData(const Dataset& dataset, const Plan& plan, const KsvdConfig& config,
                              const Workspace& workspace, const Context& context);

} // namespace bellbird
