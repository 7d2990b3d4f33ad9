#pragma once

#include "core/base/context.h"
#include "core/evaluate/curves.h"
#include "core/evaluate/scores.h"
#include "core/experiment/run.h"
#include "core/report/published.h"

namespace bellbird {

/// A track that was wrong at least once.
struct Mistake {
    /// The most confident of its wrong predictions, as an index into the run's.
    size_t prediction = 0;
    size_t timesWrong = 0;
    size_t timesTested = 0;
};

/// All that is worked out from a run's predictions.
struct Appraisal {
    /// One for each prediction.
    std::vector<Outcome> outcomes;
    Scores scores;
    /// Each class against the rest, over all folds together.
    std::vector<std::optional<RocCurve>> roc;
    /// Over the classes that have a curve.
    std::optional<double> meanAuc;
    Calibration calibration;
    /// The most confident first.
    std::vector<Mistake> mistakes;
    /// In the order of the run's members, and of its rules.
    std::vector<double> memberAccuracies;
    std::vector<double> ruleAccuracies;
    /// Absent unless the data is GTZAN.
    std::optional<GtzanStanding> gtzan;
};

/// Slow for a large run: for a worker thread.
Appraisal appraise(const Run& run, const Context& context = Context());

/// What the intervals allow for, in a sentence or two.
QString intervalNote(const Run& run, const Scores& scores);

} // namespace bellbird
