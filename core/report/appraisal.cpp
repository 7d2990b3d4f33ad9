#include "core/report/appraisal.h"

#include "core/base/parallel.h"
#include "core/evaluate/spread.h"
#include "core/report/run_outcomes.h"

#include <QStringList>

namespace bellbird {

namespace {

std::vector<Mistake> mistakesOf(std::span<const Outcome> outcomes, std::span<const double> confidences) {
    std::vector<Mistake> mistakes;
    for (std::vector<size_t>& tests : testsByTrack(outcomes)) {
        const size_t tested = tests.size();
        std::erase_if(tests, [&](size_t test) { return outcomes[test].isRight(); });
        if (!tests.empty()) {
            mistakes.push_back(
                {std::ranges::max(tests, {}, [&](size_t test) { return confidences[test]; }), tests.size(), tested});
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(), [&](const Mistake& one) { return confidences[one.prediction]; });
    return mistakes;
}

std::optional<RocCurve> rocOfClass(const Run& run, size_t label) {
    std::vector<Rating> ratings(run.predictions.size());
    std::ranges::transform(run.predictions, ratings.begin(), [&](const Prediction& prediction) {
        return Rating{prediction.verdict.probabilities[label], prediction.truth == label, prediction.weight};
    });
    return rocCurve(std::move(ratings));
}

} // namespace

Appraisal appraise(const Run& run, const Context& context) {
    Appraisal appraisal{.outcomes = outcomesOf(run)};
    appraisal.scores = scoreOutcomes(appraisal.outcomes, run.classes.size());

    appraisal.roc.resize(run.classes.size());
    parallelFor(run.classes.size(), [&](size_t label) {
        appraisal.roc[label] = rocOfClass(run, label);
        context.advance(1.0 / run.classes.size());
    });
    std::vector<double> areas;
    for (const std::optional<RocCurve>& curve : appraisal.roc) {
        if (curve) {
            areas.push_back(curve->area);
        }
    }
    if (!areas.empty()) {
        appraisal.meanAuc = spreadOf(areas).mean;
    }

    std::vector<double> confidences(run.predictions.size());
    std::ranges::transform(run.predictions, confidences.begin(),
                           [](const Prediction& one) { return one.verdict.confidence(); });
    appraisal.calibration = calibrationOf(appraisal.outcomes, confidences);
    appraisal.mistakes = mistakesOf(appraisal.outcomes, confidences);
    for (const MemberRecord& member : run.members) {
        appraisal.memberAccuracies.push_back(run.confusion(member.labels).accuracy());
    }
    for (const RuleRecord& rule : run.rules) {
        appraisal.ruleAccuracies.push_back(run.confusion(rule.labels).accuracy());
    }
    appraisal.gtzan = standingOnGtzan(run);
    return appraisal;
}

QString intervalNote(const Run& run, const Scores& scores) {
    if (scores.groups < 2) {
        return Text::tr("All test tracks are of one group, so there are no intervals.");
    }
    const QString form =
        hasIndependentGroups(run)
            ? Text::tr("The intervals are at 95 % and rest on %L1 tracks in %L2 independent groups.")
            : Text::tr("The intervals are at 95 % and rest on %L1 tracks in %L2 groups. They understate the "
                       "uncertainty if groups share an artist or source, with each other or with training.");
    QStringList sentences{form.arg(scores.tracks).arg(scores.groups)};
    if (run.hasWeights()) {
        sentences << Text::tr("Test rows count by their weights.");
    }
    if (run.predictions.size() > scores.tracks) {
        sentences << Text::tr("A track that was tested again does not count as a new one.");
    }
    if (lacksItsGroups(run)) {
        sentences << Text::tr("This run was stored without its groups, so the intervals may be too narrow.");
    }
    return sentences.join(u' ');
}

} // namespace bellbird
