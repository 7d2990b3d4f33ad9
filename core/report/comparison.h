#pragma once

#include "core/base/context.h"
#include "core/evaluate/scores.h"
#include "core/evaluate/significance.h"
#include "core/experiment/run.h"

#include <memory>

namespace bellbird {

struct NamedRun {
    QString name;
    std::shared_ptr<const Run> run;
};

/// A track that two runs label differently, by a prediction of each. Of repeats, the commonest label counts.
struct Disagreement {
    size_t inBaseline = 0;
    size_t inRun = 0;
};

struct PValue {
    double alone = 1;
    /// By Holm's method, for all the runs to which the same test applies.
    double adjusted = 1;
};

/// One run against the baseline, on the tracks that both have tested.
struct Contrast {
    enum class Finding : uint8_t { Untested, Unclear, Better, Worse };

    size_t sharedTracks = 0;
    /// Either run has tested tracks that the other has not.
    bool isPartial = false;
    /// The run's accuracy on the shared tracks less the baseline's. Absent if their total weight is 0.
    std::optional<double> accuracyDifference;
    /// The weight of the tracks that only one of the two got right. With repeats, a track counts by the share of them.
    double onlyRunRight = 0;
    double onlyBaselineRight = 0;
    std::vector<Disagreement> disagreements;
    std::optional<TTest> tTest;
    /// Each is absent where its test does not apply.
    std::optional<PValue> tTestP;
    std::optional<PValue> mcNemarP;
    /// Why a test does not apply, or what else limits it.
    std::vector<QString> notes;

    std::optional<double> difference() const { return accuracyDifference; }
    /// At the 5 % level: by the t-test where it applies, and else by McNemar's. `Better` and `Worse` always agree with
    /// the sign of `difference`.
    Finding finding() const;
};

struct Comparison {
    struct Entry {
        NamedRun named;
        Scores scores;
        /// Absent for the baseline.
        std::optional<Contrast> contrast;
    };

    std::vector<Entry> entries;
    size_t baseline = 0;
};

/// Tests each run against the one with the index `baseline`. Slow for large runs: for a worker thread.
Comparison compareRuns(std::span<const NamedRun> runs, size_t baseline = 0, const Context& context = Context());

} // namespace bellbird
