#include "core/evaluate/scores.h"

#include "core/evaluate/confusion.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace bellbird {

namespace {

/// Kappa is undefined at a chance agreement of 1, which sums of fractional weights reach only approximately.
constexpr double maxChance = 1 - 1e-12;

/// The diagonal and the sums of a confusion matrix, from which a group is quickly taken out.
class Margins {
public:
    explicit Margins(size_t classes) : classes_(classes) {}

    /// `sign` is 1 to add the outcomes and -1 to remove them.
    void add(std::span<const Outcome> outcomes, int sign) {
        for (const Outcome& outcome : outcomes) {
            const double weight = sign * outcome.weight;
            classes_[outcome.truth].outcomeCount += sign;
            const double hit = outcome.isRight() ? weight : 0;
            classes_[outcome.truth].hits += hit;
            classes_[outcome.truth].tested += weight;
            classes_[outcome.label].predicted += weight;
            hits_ += hit;
            total_ += weight;
        }
    }

    double accuracy() const { return total_ > 0 ? hits_ / total_ : 0; }

    double balancedAccuracy() const {
        double sum = 0;
        double count = 0;
        for (const Class& one : classes_) {
            if (one.outcomeCount > 0 && one.tested > 0) {
                sum += one.hits / one.tested;
                ++count;
            }
        }
        return sum / std::max(count, 1.0);
    }

    /// The accuracy of labels dealt at random in the same numbers.
    double chance() const {
        double sum = 0;
        for (const Class& one : classes_) {
            sum += one.tested * one.predicted;
        }
        return total_ > 0 ? sum / (total_ * total_) : 1;
    }

    double kappa() const {
        const double expected = chance();
        return expected < maxChance ? (accuracy() - expected) / (1 - expected) : 0;
    }

private:
    struct Class {
        double hits = 0;
        double tested = 0;
        double predicted = 0;
        /// Exact, whereas `tested` keeps a rounding error after fractional weights are removed.
        ptrdiff_t outcomeCount = 0;
    };

    std::vector<Class> classes_;
    double hits_ = 0;
    double total_ = 0;
};

/// A mean of shares is as uncertain as its rarest classes make it.
Evidence evidenceForMean(std::span<const Tally> classes) {
    double count = 0;
    Evidence inverse;
    for (const Tally& tally : classes) {
        if (tally.trials() > 0) {
            ++count;
            inverse.groups += 1 / tally.evidence().groups;
            inverse.tracks += 1 / tally.evidence().tracks;
        }
    }
    return {count * count / inverse.groups, count * count / inverse.tracks};
}

/// Kappa is the accuracy on a scale that starts at chance, so it borrows the interval of a share.
Estimate estimateKappa(const Margins& all, std::vector<double> withoutEachGroup, Evidence evidence) {
    const double chance = all.chance();
    for (double& kappa : withoutEachGroup) {
        kappa = chance + kappa * (1 - chance);
    }
    const auto rescaled = [&](double share) { return std::max((share - chance) / (1 - chance), -1.0); };
    return {all.kappa(), estimateShare(all.accuracy(), withoutEachGroup, evidence).interval.transform([&](Interval of) {
                return Interval{rescaled(of.low), rescaled(of.high)};
            })};
}

} // namespace

Scores scoreOutcomes(std::span<const Outcome> outcomes, size_t classes) {
    Tally overall;
    std::vector<Tally> byClass(classes);
    Confusion confusion(classes);
    std::unordered_set<size_t> tracks;
    for (const Outcome& outcome : outcomes) {
        overall.add(outcome);
        byClass[outcome.truth].add(outcome);
        confusion.add(outcome.truth, outcome.label, outcome.weight);
        tracks.insert(outcome.track);
    }

    std::vector<Outcome> sorted(outcomes.begin(), outcomes.end());
    std::erase_if(sorted, [](const Outcome& outcome) { return outcome.weight == 0; });
    std::ranges::sort(sorted, {}, &Outcome::group);
    Margins margins(classes);
    margins.add(sorted, 1);
    std::vector<double> balanced;
    std::vector<double> kappas;
    for (const auto group : std::views::chunk_by(sorted, [](auto& a, auto& b) { return a.group == b.group; })) {
        margins.add(group, -1);
        balanced.push_back(margins.balancedAccuracy());
        kappas.push_back(margins.kappa());
        margins.add(group, 1);
    }

    Scores scores{.tracks = tracks.size(),
                  .groups = balanced.size(),
                  .accuracy = overall.share().value_or(Estimate()),
                  .balancedAccuracy =
                      estimateShare(confusion.computeBalancedAccuracy(), balanced, evidenceForMean(byClass)),
                  .majorityBaseline = confusion.computeMajorityBaseline()};
    if (margins.chance() < maxChance) {
        scores.kappa = estimateKappa(margins, std::move(kappas), overall.evidence());
    }
    std::ranges::transform(byClass, std::back_inserter(scores.recalls), &Tally::share);
    return scores;
}

} // namespace bellbird
