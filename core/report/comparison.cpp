#include "core/report/comparison.h"

#include "core/base/disjoint_sets.h"
#include "core/base/indices.h"
#include "core/report/track_pairing.h"

#include <map>
#include <ranges>

namespace bellbird {

namespace {

/// The folds of a run that test the same tracks. Testing them again is no new evidence, so they count as one.
struct TestPart {
    double accuracies = 0;
    double trainingTracks = 0;
    double folds = 0;
    FoldSize size;
};

/// By their tracks, each under the number that `numbers` gives it.
std::map<std::vector<size_t>, TestPart> testPartsOf(const TestedTracks& tracks, std::span<const size_t> numbers) {
    const Run& run = *tracks.run;
    std::vector<std::vector<size_t>> tested(run.folds.size());
    std::vector<EffectiveSize> effectiveSizes(run.folds.size());
    for (size_t index = 0; index < run.predictions.size(); ++index) {
        effectiveSizes[run.predictions[index].fold].add(run.predictions[index].weight);
        tested[run.predictions[index].fold].push_back(numbers[tracks.outcomes[index].track]);
    }
    const std::vector<double> accuracies = run.foldAccuracies();
    const std::vector<double> weights = run.computeFoldWeights();
    std::map<std::vector<size_t>, TestPart> parts;
    for (size_t fold = 0; fold < tested.size(); ++fold) {
        if (weights[fold] == 0) {
            continue;
        }
        std::ranges::sort(tested[fold]);
        TestPart& part = parts[std::move(tested[fold])];
        part.accuracies += accuracies[fold];
        part.trainingTracks += run.folds[fold].trainingTracks;
        ++part.folds;
        part.size = {weights[fold], effectiveSizes[fold].getValue()};
    }
    return parts;
}

/// Over all predictions of the tracks with these indices, like a run's accuracy. Absent if their total weight is 0.
std::optional<double> computeAccuracy(const TestedTracks& tracks, std::ranges::range auto&& trackIndices) {
    double correctWeight = 0;
    double totalWeight = 0;
    for (const size_t track : trackIndices) {
        for (const size_t test : tracks.tests[track]) {
            const Outcome& outcome = tracks.outcomes[test];
            correctWeight += outcome.isRight() ? outcome.weight : 0;
            totalWeight += outcome.weight;
        }
    }
    return totalWeight > 0 ? std::optional(correctWeight / totalWeight) : std::nullopt;
}

/// Whether the deciding test points the way of the difference. It may not where the runs' repeats differ.
bool agreesWithDifference(const Contrast& contrast) {
    const double statistic = contrast.tTest ? contrast.tTest->t : contrast.onlyRunRight - contrast.onlyBaselineRight;
    return statistic * contrast.accuracyDifference.value_or(0) > 0;
}

class Contraster {
public:
    Contraster(const TestedTracks& baseline, const TestedTracks& other)
        : baseline_(baseline), other_(other), pairing_(pairTracks(baseline, other)) {}

    Contrast contrast() && {
        contrast_.sharedTracks = pairing_.pairs.size();
        describePairing();
        const auto baselineAccuracy = computeAccuracy(baseline_, pairing_.pairs | std::views::keys);
        const auto runAccuracy = computeAccuracy(other_, pairing_.pairs | std::views::values);
        if (baselineAccuracy && runAccuracy) {
            contrast_.accuracyDifference = *runAccuracy - *baselineAccuracy;
            testFolds();
            testTracks();
        }
        return std::move(contrast_);
    }

private:
    void note(const QString& text) { contrast_.notes.push_back(text); }

    void describePairing() {
        const size_t shared = pairing_.pairs.size();
        if (shared == 0) {
            note(Text::tr("Neither test applies, since it shares no test track with the baseline."));
        } else if (shared < std::max(baseline_.count(), other_.count())) {
            contrast_.isPartial = true;
            note(Text::tr("The difference is that on the shared test tracks: %L1 of its %L2 and of the baseline's %L3.")
                     .arg(shared)
                     .arg(other_.count())
                     .arg(baseline_.count()));
        }
        if (pairing_.otherSound > 0) {
            note(Text::tr("Tracks left out for having the same name but another sound: %L1.").arg(pairing_.otherSound));
        }
        if (pairing_.otherClass > 0) {
            note(Text::tr("Tracks left out for having another true class: %L1.").arg(pairing_.otherClass));
        }
        if (pairing_.otherWeight > 0) {
            note(Text::tr("Tracks left out for having another weight: %L1.").arg(pairing_.otherWeight));
        }
    }

    void testFolds() {
        const std::vector<size_t> own = indicesBelow(baseline_.count());
        std::vector<size_t> theirs(other_.count());
        std::ranges::iota(theirs, own.size());
        for (const auto& [inBaseline, inOther] : pairing_.pairs) {
            theirs[inOther] = inBaseline;
        }
        const auto baselineParts = testPartsOf(baseline_, own);
        const auto otherParts = testPartsOf(other_, theirs);

        std::vector<double> differences;
        std::vector<FoldSize> sizes;
        double tested = 0;
        double trained = 0;
        for (const auto& [tracks, part] : otherParts) {
            if (const auto found = baselineParts.find(tracks); found != baselineParts.end()) {
                const TestPart& base = found->second;
                differences.push_back(part.accuracies / part.folds - base.accuracies / base.folds);
                sizes.push_back(part.size);
                tested += tracks.size();
                trained += std::min(part.trainingTracks / part.folds, base.trainingTracks / base.folds);
            }
        }
        const auto [fewer, more] = std::minmax({baselineParts.size(), otherParts.size()});
        if (differences.size() < fewer) {
            note(Text::tr("The t-test does not apply, since its folds are not the baseline's. Runs share folds if "
                          "their data, seed, folds and grouping are the same."));
        } else if (fewer < 2) {
            note(Text::tr("The t-test does not apply, since it needs several folds and there is one test set."));
        } else if (const auto test = correctedTTest(differences, tested / std::max(trained, 1.0), sizes)) {
            contrast_.tTest = test;
            contrast_.tTestP = PValue{test->p};
            if (fewer < more) {
                note(Text::tr("The t-test uses the %L1 folds that both runs have.").arg(fewer));
            }
        } else {
            note(Text::tr("The t-test does not apply, since the difference is the same in every fold."));
        }
    }

    void testTracks() {
        const auto& pairs = pairing_.pairs;
        const auto groupIn = [](const TestedTracks& tracks, size_t track) {
            return std::optional(tracks.outcomes[tracks.tests[track].front()].group);
        };
        DisjointSets groups(pairs.size());
        groups.joinBy([&](size_t pair) { return groupIn(baseline_, pairs[pair].first); });
        groups.joinBy([&](size_t pair) { return groupIn(other_, pairs[pair].second); });
        const std::vector<size_t> groupOf = groups.numbered();

        std::vector<double> leads(std::ranges::max(groupOf) + 1);
        double maxWeight = 0;
        for (size_t pair = 0; const auto& [inBaseline, inOther] : pairs) {
            const double lead =
                (other_.success(inOther) - baseline_.success(inBaseline)) * other_.first(inOther).weight;
            maxWeight = std::max(maxWeight, other_.first(inOther).weight);
            (lead > 0 ? contrast_.onlyRunRight : contrast_.onlyBaselineRight) += std::abs(lead);
            leads[groupOf[pair++]] += lead;
            const Disagreement usual{baseline_.usualPrediction(inBaseline), other_.usualPrediction(inOther)};
            if (baseline_.run->classes[baseline_.outcomes[usual.inBaseline].label] !=
                other_.run->classes[other_.outcomes[usual.inRun].label]) {
                contrast_.disagreements.push_back(usual);
            }
        }
        if (leads.size() > 1) {
            // mcNemarTest has an absolute tolerance for rounding errors.
            std::ranges::for_each(leads, [&](double& lead) { lead /= maxWeight; });
            contrast_.mcNemarP = PValue{mcNemarTest(leads)};
        } else {
            note(Text::tr("McNemar's test does not apply, since all shared tracks are of one group."));
        }
    }

    const TestedTracks& baseline_;
    const TestedTracks& other_;
    TrackPairing pairing_;
    Contrast contrast_;
};

void adjust(Comparison& comparison, std::optional<PValue> Contrast::* test) {
    std::vector<PValue*> family;
    std::vector<double> alone;
    for (Comparison::Entry& entry : comparison.entries) {
        if (!entry.contrast) {
            continue;
        }
        if (std::optional<PValue>& p = *entry.contrast.*test; p) {
            family.push_back(&*p);
            alone.push_back(p->alone);
        }
    }
    for (size_t index = 0; const double adjusted : holmAdjusted(alone)) {
        family[index++]->adjusted = adjusted;
    }
}

} // namespace

Contrast::Finding Contrast::finding() const {
    constexpr double level = 0.05;
    const std::optional<PValue> p = tTestP ? tTestP : mcNemarP;
    if (!p) {
        return Finding::Untested;
    }
    if (p->adjusted >= level || !agreesWithDifference(*this)) {
        return Finding::Unclear;
    }
    return accuracyDifference > 0 ? Finding::Better : Finding::Worse;
}

Comparison compareRuns(std::span<const NamedRun> runs, size_t baseline, const Context& context) {
    const TestedTracks base(*runs[baseline].run);
    Comparison comparison{.baseline = baseline};
    for (const NamedRun& named : runs) {
        const size_t classes = named.run->classes.size();
        if (comparison.entries.size() == baseline) {
            comparison.entries.push_back({named, scoreOutcomes(base.outcomes, classes)});
        } else {
            const TestedTracks tracks(*named.run);
            comparison.entries.push_back(
                {named, scoreOutcomes(tracks.outcomes, classes), Contraster(base, tracks).contrast()});
        }
        context.advance(1.0 / runs.size());
    }
    adjust(comparison, &Contrast::tTestP);
    adjust(comparison, &Contrast::mcNemarP);
    return comparison;
}

} // namespace bellbird
