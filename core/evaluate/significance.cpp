#include "core/evaluate/significance.h"

#include "core/base/indices.h"
#include "core/evaluate/distributions.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace bellbird {

namespace {

/// Differences of shares that are equal may still differ by this.
constexpr double rounding = 1e-12;

} // namespace

std::optional<TTest> correctedTTest(const std::vector<double>& differences, double testToTraining,
                                    std::vector<FoldSize> sizes) {
    const size_t folds = differences.size();
    if (folds < 2) {
        return std::nullopt;
    }
    sizes.resize(folds);
    FoldSize total{0, 0};
    double mean = 0;
    double precisionWeightedMean = 0;
    for (const auto [difference, size] : std::views::zip(differences, sizes)) {
        total.weight += size.weight;
        total.effectiveSize += size.effectiveSize;
        mean += size.weight * difference;
        precisionWeightedMean += size.effectiveSize * difference;
    }
    mean /= total.weight;
    precisionWeightedMean /= total.effectiveSize;

    // Weighted least squares: a fold's difference has the variance trackVariance / effectiveSize.
    double trackVariance = 0;
    double varianceFactor = 0;
    for (const auto [difference, size] : std::views::zip(differences, sizes)) {
        trackVariance += size.effectiveSize * std::pow(difference - precisionWeightedMean, 2) / (folds - 1);
        varianceFactor += std::pow(size.weight / total.weight, 2) / size.effectiveSize;
    }
    const double standardError = std::sqrt(trackVariance * varianceFactor * (1 + folds * testToTraining));
    if (standardError < rounding && std::abs(mean) >= rounding) {
        return std::nullopt;
    }
    const double t = standardError < rounding ? 0 : mean / standardError;
    return TTest{t, folds - 1, studentTails(t, folds - 1)};
}

double mcNemarTest(std::span<const double> leads) {
    double wins = 0;
    double losses = 0;
    double squares = 0;
    for (const double lead : leads) {
        (lead > 0 ? wins : losses) += std::abs(lead);
        squares += lead * lead;
    }
    if (squares < rounding) {
        return 1;
    }
    const double unit = squares / (wins + losses);
    return fairCoinTails(wins / unit, losses / unit);
}

std::vector<double> holmAdjusted(std::span<const double> pValues) {
    std::vector<size_t> order = indicesBelow(pValues.size());
    std::ranges::sort(order, {}, [&](size_t test) { return pValues[test]; });
    std::vector<double> adjusted(pValues.size());
    double highest = 0;
    for (size_t left = order.size(); const size_t test : order) {
        highest = std::max(highest, std::min(1.0, pValues[test] * left--));
        adjusted[test] = highest;
    }
    return adjusted;
}

} // namespace bellbird
