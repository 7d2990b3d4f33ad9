#include "core/report/run_outcomes.h"

#include "core/base/disjoint_sets.h"

namespace bellbird {

std::vector<Outcome> outcomesOf(const Run& run) {
    const std::vector<Prediction>& predictions = run.predictions;
    // Stacked collections may use one ID twice, so it alone does not name a track.
    DisjointSets tracks(predictions.size());
    tracks.joinBy([&](size_t index) {
        const Prediction& prediction = predictions[index];
        return std::optional(std::pair(prediction.id, std::pair(prediction.group, prediction.truth)));
    });
    DisjointSets groups(predictions.size());
    groups.joinBy([&](size_t index) { return std::optional(predictions[index].group); });
    groups.joinBy([&](size_t index) {
        const Digest& content = predictions[index].content;
        return content == Digest() ? std::nullopt : std::optional(std::pair(content.high, content.low));
    });

    const std::vector<size_t> trackOf = tracks.numbered();
    const std::vector<size_t> groupOf = groups.numbered();
    std::vector<Outcome> outcomes(predictions.size());
    for (size_t index = 0; index < outcomes.size(); ++index) {
        outcomes[index] = {trackOf[index], groupOf[index], predictions[index].truth, predictions[index].verdict.label,
                           predictions[index].weight};
    }
    return outcomes;
}

bool lacksItsGroups(const Run& run) {
    const size_t testedFirst = std::ranges::count(run.predictions, size_t{0}, &Prediction::fold);
    return run.data == Digest() && run.groups < run.folds.front().trainingTracks + testedFirst;
}

bool hasIndependentGroups(const Run& run) {
    return run.artistSeparation == ArtistSeparation::ArtistColumn && run.sharedGroupTracks == 0;
}

std::vector<std::vector<size_t>> testsByTrack(std::span<const Outcome> outcomes) {
    std::vector<std::vector<size_t>> tests;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        tests.resize(std::max(tests.size(), outcomes[index].track + 1));
        tests[outcomes[index].track].push_back(index);
    }
    return tests;
}

} // namespace bellbird
