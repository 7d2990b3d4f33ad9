#include "core/sweep/sweep_result.h"

#include "core/evaluate/spread.h"
#include "core/experiment/run.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bellbird {

namespace {

std::optional<double> windowDeviation(const Run& run) {
    if (run.optimistic) {
        return std::nullopt; // its windows were tested in folds of their own
    }
    std::vector<Confusion> folds(run.folds.size(), Confusion(run.classes.size()));
    for (const Prediction& prediction : run.predictions) {
        folds[prediction.fold].addRow(prediction.truth, prediction.verdict.votes, prediction.weight);
    }
    std::vector<double> accuracies(folds.size());
    std::ranges::transform(folds, accuracies.begin(), &Confusion::accuracy);
    return spreadOf(accuracies).deviation;
}

} // namespace

PointScore PointScore::of(const Run& run) {
    const Confusion confusion = run.confusion();
    PointScore score{.tracks = {confusion.accuracy(), spreadOf(run.foldAccuracies()).deviation},
                     .seconds = run.seconds(),
                     .cautions = run.cautions(),
                     .balancedAccuracy = confusion.computeBalancedAccuracy(),
                     .majorityBaseline = confusion.computeMajorityBaseline()};
    if (run.hasWindows()) {
        score.windows = Accuracy{run.windowConfusion.accuracy(), windowDeviation(run)};
    }
    for (const FoldRecord& fold : run.folds) {
        score.trainingTracks += fold.trainingTracks;
    }
    score.trainingTracks /= run.folds.size();
    return score;
}

const PointScore* SweepResult::score(size_t point) const {
    return point < outcomes.size() ? std::get_if<PointScore>(&outcomes[point]) : nullptr;
}

bool SweepResult::hasWindows() const {
    return std::ranges::any_of(std::views::iota(size_t{0}, outcomes.size()),
                               [this](size_t point) { return score(point) != nullptr && score(point)->windows; });
}

size_t SweepResult::failureCount() const {
    return std::ranges::count_if(outcomes,
                                 [](const PointOutcome& one) { return std::holds_alternative<PointFailure>(one); });
}

std::vector<size_t> SweepResult::findBestPoints() const {
    std::map<size_t, std::vector<size_t>> scoredPointsByDataset;
    for (size_t point = 0; point < outcomes.size(); ++point) {
        if (score(point) != nullptr) {
            scoredPointsByDataset[sweep.point(point).dataset].push_back(point);
        }
    }
    std::vector<size_t> bestPoints;
    for (const auto& [dataset, points] : scoredPointsByDataset) {
        if (points.size() > 1) {
            bestPoints.push_back(
                *std::ranges::max_element(points, {}, [this](size_t point) { return score(point)->tracks.overall; }));
        }
    }
    return bestPoints;
}

std::vector<QString> SweepResult::cautions() const {
    std::vector<QString> all;
    for (size_t point = 0; point < outcomes.size(); ++point) {
        if (const PointScore* scored = score(point)) {
            std::ranges::copy_if(scored->cautions, std::back_inserter(all),
                                 [&](const QString& caution) { return !std::ranges::contains(all, caution); });
        }
    }
    if (!findBestPoints().empty()) {
        all.push_back(Text::tr("The best point is chosen on the test folds, so its score is optimistic."));
    }
    return all;
}

} // namespace bellbird
