#include "core/report/published.h"

#include "core/experiment/run.h"
#include "core/methods/protocol.h"

#include <QRegularExpression>
#include <QSet>

#include <array>
#include <map>
#include <set>

namespace bellbird {

namespace {

constexpr size_t genreCount = 10;
/// Copies differ in a clip or two that will not decode.
constexpr size_t wholeEnough = 990;

/// The clips that a run has tested.
struct Census {
    /// Each clip's number, by genre.
    std::map<QString, std::set<int>> clips;
    size_t clipCount = 0;
    /// More than the clips if they were cut into slices.
    size_t rows = 0;
    bool relabelled = false;
};

std::optional<Census> censusOf(const Run& run) {
    static const QRegularExpression clipName(
        R"((?:^|[/\\])(blues|classical|country|disco|hiphop|jazz|metal|pop|reggae|rock)[._]?000(\d\d)(?!\d)[^/\\]*$)");
    Census census;
    QSet<QString> ids;
    std::set<std::pair<QString, size_t>> labellings;
    for (const Prediction& prediction : run.predictions) {
        const QRegularExpressionMatch match = clipName.match(prediction.id);
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        ids.insert(prediction.id);
        labellings.emplace(match.captured(1), prediction.truth);
        census.clipCount += census.clips[match.captured(1)].insert(match.captured(2).toInt()).second ? 1 : 0;
    }
    census.rows = ids.size();
    census.relabelled = labellings.size() > genreCount;
    return census.clips.size() == genreCount && run.classes.size() == genreCount ? std::optional(census) : std::nullopt;
}

/// The fault-filtered test list is known by its size in each genre and the sum of its clips' numbers.
bool isFilteredTestSet(const Census& census) {
    constexpr std::array<size_t, genreCount> sizes{31, 31, 30, 29, 27, 27, 27, 30, 26, 32};
    constexpr int numberSum = 15916;
    int sum = 0;
    for (size_t genre = 0; const auto& [name, numbers] : census.clips) {
        if (numbers.size() != sizes[genre++]) {
            return false;
        }
        sum = std::ranges::fold_left(numbers, sum, std::plus());
    }
    return sum == numberSum;
}

GtzanStanding unlike(const QString& reason) {
    return {std::nullopt, reason + u' ' + Text::tr("None of the published figures is comparable with it.")};
}

GtzanStanding onFilteredTestSet(const Run& run) {
    constexpr size_t trainingList = 443;
    constexpr size_t leftOutAtMost = 5;
    const size_t trained = run.folds.front().trainingTracks;
    if (trained > trainingList || trained + leftOutAtMost < trainingList) {
        return unlike(Text::tr("This run is tested on the fault-filtered list, but trains on %1 clips and not on "
                               "that split's %2.")
                          .arg(trained)
                          .arg(trainingList));
    }
    return {GtzanProtocol::FaultFiltered,
            Text::tr("This run follows the fault-filtered split, which keeps nearly all test artists out of "
                     "training. Only the figures for that split are comparable with it.")};
}

GtzanStanding onAllClips(const Run& run, size_t clips) {
    // Keeping the repeated recordings together leaves over 900 groups; keeping artists together, under 500.
    constexpr size_t groupsWithoutArtists = 850;
    const bool usesDatasetFolds = run.import && !run.import->folds.selected.selector.isEmpty();
    if (!run.experiment.sources.test.empty() || getFoldColumn(run.experiment.settings) || usesDatasetFolds) {
        return unlike(Text::tr("This run's folds were given, not drawn at random."));
    }
    if (run.groups < groupsWithoutArtists) {
        return unlike(Text::tr("This run keeps groups such as artists together, which is much harder than random "
                               "folds, and trains on more clips than the fault-filtered split."));
    }
    if (const size_t trained = run.folds.front().trainingTracks; trained < clips * 3 / 4) {
        return unlike(Text::tr("This run trains on only %1 clips in a fold; ten folds train on 900.").arg(trained));
    }
    if (run.optimistic) {
        return {GtzanProtocol::FullData, Text::tr("This run's dictionaries have seen the test clips. Only the "
                                                  "full-data figure is comparable with it, and both are optimistic.")};
    }
    QString explanation = Text::tr("This run uses random folds, so the figures for those are comparable with it. "
                                   "Artists on both sides of a fold flatter them all.");
    if (run.groups < clips) {
        explanation += u' ' + Text::tr("It is a little stricter, as it keeps repeated recordings in one fold.");
    }
    return {GtzanProtocol::RandomFolds, explanation};
}

} // namespace

QString protocolTitle(GtzanProtocol protocol) {
    return std::array{Text::tr("Random folds"), Text::tr("Fault-filtered split"),
                      Text::tr("Full data (optimistic)")}[std::to_underlying(protocol)];
}

std::vector<PublishedResult> publishedOnGtzan() {
    using enum GtzanProtocol;
    return {{"Jukebox", 0.925, RandomFolds, true, "Castellon et al. 2021"},
            {Text::tr("Sparse features"), 0.834, RandomFolds, false, "Henaff et al. 2011"},
            {Text::tr("Cartesian ensemble"), 0.775, RandomFolds, false, "Lidy et al. 2010"},
            {Text::tr("Timbre, rhythm, pitch"), 0.61, RandomFolds, false, "Tzanetakis & Cook 2002"},
            {"Jukebox", 0.797, FaultFiltered, true, "Castellon et al. 2021"},
            {"MERT", 0.793, FaultFiltered, true, "Li et al. 2023"},
            {"MusiCNN", 0.79, FaultFiltered, true, "Castellon et al. 2021"},
            {Text::tr("Best not pretrained"), 0.658, FaultFiltered, false, "Castellon et al. 2021"},
            {"K-SVD", 0.8512, FullData, false, "Cabrera & Pieronczyk 2013"}};
}

std::optional<GtzanStanding> standingOnGtzan(const Run& run) {
    const std::optional<Census> census = censusOf(run);
    if (!census) {
        return std::nullopt;
    }
    if (census->rows > census->clipCount) {
        return unlike(Text::tr("This run classifies slices of the clips, not whole ones."));
    }
    if (census->relabelled) {
        return unlike(Text::tr("Some clips have other labels than GTZAN gives them."));
    }
    if (isFilteredTestSet(*census) && run.folds.front().name == run.folds.back().name) {
        return onFilteredTestSet(run);
    }
    if (census->clipCount < wholeEnough) {
        return unlike(
            Text::tr("This run tests %1 of the 1000 clips, and not the fault-filtered list.").arg(census->clipCount));
    }
    return onAllClips(run, census->clipCount);
}

} // namespace bellbird
