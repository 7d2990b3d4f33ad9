#pragma once

#include "core/learn/learner.h"

// Three ways to grow decision trees, with the defaults of Weka 3.6. Counts are sums of row weights. A nominal feature
// gets a branch for each label, and a numeric one a threshold. The information gain of a feature is that among the
// rows whose value is known, times their share; the others go down every branch, in proportion to its weight.
namespace bellbird {

/// C4.5 (Quinlan 1993), as Weka's J48. It chooses by gain ratio among the features of at least average gain, after
/// charging a threshold for the number of candidates. Thresholds are values in the training data, and lie between
/// values that are more than 1e-5 apart unless, unlike in Weka, one between closer values is significantly better.
/// Subtrees that make no fewer training errors than a leaf collapse; then a subtree is replaced by a leaf or by
/// its largest branch where the upper confidence limit of the errors allows. It draws no random numbers.
Learner c45Learner();

/// Weka's REPTree. It grows by information gain on two thirds of the rows, with thresholds at midpoints, keeps the
/// subtrees that make fewer errors on the other third than a leaf would, and then counts all rows in the leaves.
Learner repTreeLearner();

/// Random forest (Breiman 2001), as in Weka 3.6.14: 100 unpruned trees, each on as many rows as there are, drawn
/// with replacement in proportion to their weights. A node takes the best gain among floor(log2 F) + 1 of the F
/// features, and draws more while none has any. The trees grow in parallel, each from its own seed.
Learner randomForestLearner();

} // namespace bellbird
