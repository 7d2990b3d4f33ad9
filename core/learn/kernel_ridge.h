#pragma once

#include "core/learn/learner.h"

namespace bellbird {

/// Kernel ridge regression onto the classes, over the mean of a Gaussian kernel for each family of features.
/// Its probabilities are calibrated on what it would say of each training group had that been left out.
Learner kernelRidgeLearner();

} // namespace bellbird
