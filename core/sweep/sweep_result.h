#pragma once

#include "core/evaluate/confusion.h"
#include "core/sweep/sweep.h"

namespace bellbird {

struct Run;

/// An accuracy over all folds, and its standard deviation from fold to fold where that is known.
struct Accuracy {
    double overall = 0;
    std::optional<double> deviation;
};

/// What a sweep keeps of one run.
struct PointScore {
    Accuracy tracks;
    /// If the method classifies windows.
    std::optional<Accuracy> windows;
    /// The mean over the folds.
    double trainingTracks = 0;
    double seconds = 0;
    std::vector<QString> cautions;
    /// Per track. Absent in a sweep that was stored without them.
    std::optional<double> balancedAccuracy;
    std::optional<double> majorityBaseline;

    static PointScore of(const Run& run);
};

struct PointFailure {
    QString message;
};

using PointOutcome = std::variant<PointScore, PointFailure>;

/// All that a sweep's figure and table need.
struct SweepResult {
    Sweep sweep;
    /// For the points that have been run, which are the first ones.
    std::vector<PointOutcome> outcomes;

    /// Null for a point that failed or has not been run.
    const PointScore* score(size_t point) const;
    bool hasWindows() const;
    size_t failureCount() const;
    /// The index of the most accurate point, or the first of a tie, for each dataset that has two scores or more.
    /// It is selected on the test folds, so its score is optimistic.
    std::vector<size_t> findBestPoints() const;
    /// Those of all points, each once, and then one about the best points.
    std::vector<QString> cautions() const;
};

} // namespace bellbird
