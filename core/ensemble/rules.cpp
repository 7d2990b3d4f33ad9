#include "core/ensemble/rules.h"

#include "core/base/text.h"
#include "core/learn/probability.h"
#include "core/numeric/median.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bellbird {

namespace {

using Outputs = std::span<const std::span<const double>>;

double sumOf(std::span<const double> values) {
    return std::ranges::fold_left(values, 0.0, std::plus());
}

/// For each class, a summary of the probabilities that the members give it.
template <class Summary>
std::vector<double> summarise(Outputs outputs, Summary summary) {
    std::vector<double> scores(outputs.front().size());
    std::vector<double> opinions(outputs.size());
    for (size_t label = 0; label < scores.size(); ++label) {
        std::ranges::transform(outputs, opinions.begin(), [&](const auto& output) { return output[label]; });
        scores[label] = summary(opinions);
    }
    return scores;
}

std::vector<double> scoresUnder(CombinationRule rule, Outputs outputs, std::span<const double> weights) {
    if (rule == CombinationRule::Average) {
        return summarise(outputs, sumOf);
    }
    if (rule == CombinationRule::Maximum) {
        return summarise(outputs, std::ranges::max);
    }
    if (rule == CombinationRule::Median) {
        const std::vector<double> medians = summarise(outputs, medianOf);
        return sumOf(medians) > 0 ? medians : summarise(outputs, sumOf);
    }
    std::vector<double> votes(outputs.front().size());
    for (size_t member = 0; member < outputs.size(); ++member) {
        votes[mostProbable(outputs[member])] += weights[member];
    }
    return votes;
}

} // namespace

QString ruleId(CombinationRule rule) {
    constexpr std::array ids{"MAJ", "AVG", "MAX", "MED", "SWV", "RSWV", "BWWV", "QBWWV", "WMV"};
    return ids.at(std::to_underlying(rule));
}

QString ruleTitle(CombinationRule rule) {
    const std::array titles{Text::tr("Majority vote"),
                            Text::tr("Average of probabilities"),
                            Text::tr("Maximum of probabilities"),
                            Text::tr("Median of probabilities"),
                            Text::tr("Simple weighted vote"),
                            Text::tr("Rescaled simple weighted vote"),
                            Text::tr("Best-worst weighted vote"),
                            Text::tr("Quadratic best-worst weighted vote"),
                            Text::tr("Weighted majority vote")};
    return titles.at(std::to_underlying(rule));
}

std::vector<double> ruleWeights(CombinationRule rule, std::span<const double> accuracies, size_t classes,
                                size_t trials) {
    const auto [worst, best] = std::ranges::minmax(accuracies);
    const auto weightOf = [&](double accuracy) {
        const double standing = best > worst ? (accuracy - worst) / (best - worst) : 1;
        // A perfect record is taken for half an error, which keeps its weight finite.
        const double modest = std::min(accuracy, 1 - 0.5 / std::max<size_t>(trials, 1));
        switch (rule) {
        case CombinationRule::SimpleWeighted: return accuracy;
        case CombinationRule::RescaledWeighted:
            return accuracy * classes > 1 ? (accuracy * classes - 1) / (classes - 1) : 0;
        case CombinationRule::BestWorst: return standing;
        case CombinationRule::QuadraticBestWorst: return standing * standing;
        case CombinationRule::WeightedMajority: return modest > 0.5 ? std::log(modest / (1 - modest)) : 0;
        default: return 1.0;
        }
    };
    std::vector<double> weights(accuracies.size());
    std::ranges::transform(accuracies, weights.begin(), weightOf);
    if (sumOf(weights) == 0) {
        std::ranges::fill(weights, 1.0);
    }
    return weights;
}

std::vector<double> combine(CombinationRule rule, Outputs outputs, std::span<const double> weights) {
    std::vector<double> scores = scoresUnder(rule, outputs, weights);
    scaleToSumOne(scores);
    return scores;
}

size_t mostProbable(std::span<const double> probabilities) {
    return std::ranges::max_element(probabilities) - probabilities.begin();
}

} // namespace bellbird
