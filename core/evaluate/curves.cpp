#include "core/evaluate/curves.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bellbird {

std::optional<RocCurve> rocCurve(std::vector<Rating> ratings) {
    constexpr double leastStep = 0.001;
    double positives = 0;
    double negatives = 0;
    std::ranges::sort(ratings, std::greater(), &Rating::score);
    for (const Rating& rating : ratings) {
        (rating.positive ? positives : negatives) += rating.weight;
    }
    if (positives == 0 || negatives == 0) {
        return std::nullopt;
    }
    RocCurve curve{.points = {{0, 0, HUGE_VAL}}};
    RocCurve::Point last = curve.points.back();
    double hits = 0;
    double falseAlarms = 0;
    for (size_t taken = 1; taken <= ratings.size(); ++taken) {
        const Rating& rating = ratings[taken - 1];
        (rating.positive ? hits : falseAlarms) += rating.weight;
        if (taken < ratings.size() && ratings[taken].score == rating.score) {
            continue;
        }
        const RocCurve::Point point{falseAlarms / negatives, hits / positives, rating.score};
        curve.area += (point.falseRate - last.falseRate) * (point.trueRate + last.trueRate) / 2;
        const RocCurve::Point kept = curve.points.back();
        if (point.falseRate - kept.falseRate + point.trueRate - kept.trueRate >= leastStep || taken == ratings.size()) {
            curve.points.push_back(point);
        }
        last = point;
    }
    return curve;
}

Calibration calibrationOf(std::span<const Outcome> outcomes, std::span<const double> confidences) {
    constexpr size_t bins = 10;
    std::array<Tally, bins> tallies;
    std::array<double, bins> sums{};
    double totalWeight = 0;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        const auto bin = static_cast<size_t>(std::clamp<double>(std::ceil(confidences[index] * bins), 1, bins)) - 1;
        tallies[bin].add(outcomes[index]);
        sums[bin] += confidences[index] * outcomes[index].weight;
        totalWeight += outcomes[index].weight;
    }
    Calibration calibration;
    for (size_t bin = 0; bin < bins; ++bin) {
        if (const std::optional<Estimate> accuracy = tallies[bin].share()) {
            const double weight = tallies[bin].getTotalWeight();
            calibration.bins.push_back(
                {{(bin + 0.0) / bins, (bin + 1.0) / bins}, tallies[bin].trials(), sums[bin] / weight, *accuracy});
            calibration.error += std::abs(accuracy->value * weight - sums[bin]) / totalWeight;
        }
    }
    return calibration;
}

} // namespace bellbird
