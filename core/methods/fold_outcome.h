#pragma once

#include "core/evaluate/confusion.h"
#include "core/methods/member_record.h"
#include "core/methods/pipeline.h"

namespace bellbird {

/// What came of one split. A method fills what it has; the fields mean what they do in a Run.
struct FoldOutcome {
    /// One for each test row.
    std::vector<Analysis> analyses;
    double cost = 0;
    std::vector<std::vector<double>> learningCurves;
    std::optional<Committee> committee;
    std::vector<MemberRecord> members;
    std::vector<RuleRecord> rules;

    /// For the cache.
    Json toJson() const;
    static FoldOutcome fromJson(const Json& json);
};

/// What came of a whole plan.
struct Evaluation {
    /// One for each of the plan's splits.
    std::vector<FoldOutcome> folds;
    /// If windows were tested apart from their tracks.
    std::optional<Confusion> shuffledWindows;
};

} // namespace bellbird
