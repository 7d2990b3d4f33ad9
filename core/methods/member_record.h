#pragma once

#include "core/ensemble/committee.h"
#include "core/methods/member.h"

namespace bellbird {

// How an ensemble's members and rules did, in one fold or in a whole run.

struct MemberRecord {
    Member member;
    /// The label that it gave to each tested row.
    std::vector<size_t> labels;
    /// Thread time over all folds. Training includes the inner folds.
    double trainingSeconds = 0;
    double testSeconds = 0;
    /// The tree or rule list learnt in the first fold, as lines of text; empty for other learners.
    QString description;
};

struct RuleRecord {
    CombinationRule rule = CombinationRule::Majority;
    /// The label that it gave to each tested row.
    std::vector<size_t> labels;
};

} // namespace bellbird
