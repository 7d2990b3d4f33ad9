#pragma once

#include "core/learn/learner.h"

namespace bellbird {

/// "nb": naive Bayes (John and Langley 1995), as Weka's NaiveBayes.
///
/// Class priors and the labels of nominal features are counted with one added to each. A numeric feature is rounded
/// to its precision, the mean gap between its distinct training values, and each class gives it a normal distribution
/// or, as an option, one around each training value. `addLogMasses` states the floor under a likelihood.
/// Missing values are skipped. Unlike in Weka, a class with no training row gets probability 0: there it has a sharp
/// distribution at 0 for every feature, and wins rows that are mostly zeros.
Learner naiveBayesLearner();

} // namespace bellbird
