#pragma once

#include "core/learn/learner.h"

namespace bellbird {

/// RIPPER (Cohen 1995), with the defaults of Weka 3.6's JRip. Counts are sums of row weights, and a missing value
/// fails every condition.
///
/// It takes the classes from the rarest up, and leaves the commonest to the last rule. Each rule is grown on two
/// thirds of the rows not yet covered and pruned on the rest, until one is wrong half the time or the description
/// length is 64 bits above its least. Each of two optimisation passes then tries a revision and a replacement of
/// every rule, covers the positives that are left, and deletes the rules that do not shorten the description.
///
/// Unlike JRip, it measures a description by the rows that the rules really cover, so a row that two rules share
/// stays covered when one of them goes.
Learner ripperLearner();

} // namespace bellbird
