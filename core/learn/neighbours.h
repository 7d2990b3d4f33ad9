#pragma once

#include "core/learn/learner.h"

// Nearest neighbours (Aha, Kibler and Albert 1991), as Weka's IBk.
//
// Numeric features are scaled to their training range. Weka widens the ranges with each query, so that its answers
// depend on the order of the queries; here they stay fixed. `mixedDistance` gives the rules for nominal and missing
// values. The k nearest rows vote with their weights, and so does every row that ties with the k-th, to within
// rounding. With n training rows, a class's probability is proportional to its votes plus 1/n.
namespace bellbird {

/// "1nn": by default the one nearest row, by Euclidean distance.
Learner euclideanNeighboursLearner();
/// "3nn": by default the three nearest rows, by Manhattan distance.
Learner manhattanNeighboursLearner();

} // namespace bellbird
