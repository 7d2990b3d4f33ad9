#include "core/methods/full_data.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/evaluate/folds.h"

namespace bellbird {

namespace {

/// One repeat: one codebook, and the histograms that it gives every track.
class Repeat {
public:
    Repeat(const TrainingSet& all, const KsvdConfig& config, const Workspace& workspace, Seed seed,
           const Context& context)
        : all_(all),
          config_(config),
          codebook_(Codebook::learn(all, config, workspace, seed, context.part(0.8))),
          histograms_(describeSongs(all, codebook_, workspace.frames, context.part(0.2))) {
        for (size_t row = 0; row < histograms_.size(); ++row) {
            for (const Histogram& histogram : histograms_[row]) {
                windows_.push_back({&histogram, all.songs[row].label, windows_.size()});
            }
        }
    }

    FoldOutcome testTracks(const Split& split, const Context& context) const {
        std::vector<HistogramSvm::Example> training;
        for (const size_t row : split.training) {
            for (const Histogram& histogram : histograms_[row]) {
                training.push_back({&histogram, all_.songs[row].label, all_.songs[row].group});
            }
        }
        const WindowSvm svm = WindowSvm::fit(training, codebook_, config_, split.seed, context);
        FoldOutcome outcome{std::vector<Analysis>(split.test.size()), svm.cost(), codebook_.learningCurves()};
        parallelFor(split.test.size(), [&](size_t index) {
            outcome.analyses[index] = analyseWindows(histograms_[split.test[index]], codebook_, svm);
        });
        return outcome;
    }

    void testShuffledWindows(size_t folds, Seed seed, Confusion& confusion, const Context& context) const {
        std::vector<Membership> members;
        members.reserve(windows_.size());
        for (const auto& window : windows_) {
            members.push_back({window.label, window.group});
        }
        const std::vector<size_t> foldOf = assignFolds(members, folds, seed);
        for (size_t fold = 0; fold < folds; ++fold) {
            std::vector<HistogramSvm::Example> training;
            std::vector<HistogramSvm::Example> test;
            for (size_t index = 0; index < windows_.size(); ++index) {
                (foldOf[index] == fold ? test : training).push_back(windows_[index]);
            }
            const WindowSvm svm =
                WindowSvm::fit(training, codebook_, config_, seed.derive("fold", fold), context.part(1.0 / folds));
            for (const auto& window : test) {
                confusion.add(window.label, analyseWindows({window.histogram, 1}, codebook_, svm).verdict.label);
            }
        }
    }

private:
    const TrainingSet& all_;
    const KsvdConfig& config_;
    Codebook codebook_;
    std::vector<std::vector<Histogram>> histograms_;
    /// Each is a group of its own.
    std::vector<HistogramSvm::Example> windows_;
};

} // namespace

Evaluation evaluateOnFullData(const Dataset& dataset, const Plan& plan, const KsvdConfig& config,
                              const Workspace& workspace, const Context& context) {
    std::vector<size_t> rows = indicesBelow(dataset.instances.size());
    const TrainingSet all = trainingSetOf(dataset, plan.grouping, rows);
    WindowSvm::requireRoom(all.classes.size(), config);
    const size_t repeats = plan.splits.back().repeat;
    const size_t folds = plan.splits.size() / repeats;
    std::vector<FoldOutcome> outcomes;
    Confusion shuffledWindows(all.classes.size());
    for (size_t first = 0; first < plan.splits.size(); first += folds) {
        const Context third = context.part(1.0 / (3.0 * repeats));
        const Seed seed = plan.splits[first].seed;
        const Repeat repeat(all, config, workspace, seed.derive("dictionary"), third);
        for (const Split& split : std::span(plan.splits).subspan(first, folds)) {
            outcomes.push_back(repeat.testTracks(split, third.part(1.0 / folds)));
        }
        repeat.testShuffledWindows(folds, seed.derive("windows"), shuffledWindows, third);
    }
    return {std::move(outcomes), std::move(shuffledWindows)};
}

} // namespace bellbird
