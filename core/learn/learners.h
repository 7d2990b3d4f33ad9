#pragma once

#include "core/learn/learner.h"

namespace bellbird {

/// Every learner, in the order in which they are shown.
const std::vector<Learner>& allLearners();

/// Ignores letter case. Throws UsageError, naming the learners that there are.
const Learner& learnerNamed(const QString& id);

} // namespace bellbird
