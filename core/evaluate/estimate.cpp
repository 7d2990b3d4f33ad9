#include "core/evaluate/estimate.h"

#include "core/evaluate/distributions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace bellbird {

Estimate estimateShare(double share, std::span<const double> withoutEachGroup, Evidence evidence) {
    const double groups = withoutEachGroup.size();
    if (groups < 2) {
        return {share, std::nullopt};
    }
    const double mean = std::accumulate(withoutEachGroup.begin(), withoutEachGroup.end(), 0.0) / groups;
    double variance = 0;
    for (const double value : withoutEachGroup) {
        variance += (value - mean) * (value - mean) * (groups - 1) / groups;
    }
    const double spread = share * (1 - share);
    // Groups that all fare alike do not show how much their members depend on each other, so assume the worst.
    const bool varies = variance > 1e-20 && spread > 0;
    const double trials = varies ? std::min(spread / variance, evidence.tracks) : evidence.groups;

    const double pull = std::pow(studentCritical(0.05, groups - 1), 2) / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * spread + pull * pull / 4) / (1 + pull);
    return {share, Interval{std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)}};
}

void Tally::add(const Outcome& outcome) {
    if (outcome.weight == 0) {
        return;
    }
    for (Count* count : {&all_, &groups_[outcome.group]}) {
        count->correctWeight += outcome.isRight() ? outcome.weight : 0;
        count->weight += outcome.weight;
        ++count->trials;
    }
    trackWeights_.emplace(outcome.track, outcome.weight);
}

Evidence Tally::evidence() const {
    EffectiveSize groups;
    for (const auto& [group, count] : groups_) {
        groups.add(count.weight / count.trials);
    }
    EffectiveSize tracks;
    for (const auto& [track, weight] : trackWeights_) {
        tracks.add(weight);
    }
    return {groups.getValue(), tracks.getValue()};
}

std::optional<Estimate> Tally::share() const {
    if (all_.trials == 0) {
        return std::nullopt;
    }
    std::vector<double> without;
    without.reserve(groups_.size());
    for (const auto& [group, count] : groups_) {
        const double remainingWeight = all_.weight - count.weight;
        without.push_back(remainingWeight > 0 ? (all_.correctWeight - count.correctWeight) / remainingWeight : 0);
    }
    return estimateShare(all_.correctWeight / all_.weight, without, evidence());
}

} // namespace bellbird
