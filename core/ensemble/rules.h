#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bellbird {

/// How an ensemble combines its members' outputs. The last five weigh each member's vote by its accuracy
/// (Moreno-Seco et al. 2006; Kuncheva 2004).
enum class CombinationRule : uint8_t {
    Majority,
    Average,
    Maximum,
    Median,
    SimpleWeighted,
    RescaledWeighted,
    BestWorst,
    QuadraticBestWorst,
    WeightedMajority,
};

inline constexpr std::array combinationRules{CombinationRule::Majority,        CombinationRule::Average,
                                             CombinationRule::Maximum,         CombinationRule::Median,
                                             CombinationRule::SimpleWeighted,  CombinationRule::RescaledWeighted,
                                             CombinationRule::BestWorst,       CombinationRule::QuadraticBestWorst,
                                             CombinationRule::WeightedMajority};

/// "QBWWV".
QString ruleId(CombinationRule rule);
/// "Quadratic best-worst weighted vote".
QString ruleTitle(CombinationRule rule);

/// The weight of each member, from its accuracy over `trials` held-out predictions among `classes` classes.
/// All are 1 under an unweighted rule, and where the rule would give nobody a say.
std::vector<double> ruleWeights(CombinationRule rule, std::span<const double> accuracies, size_t classes,
                                size_t trials);

/// The classes' scores, scaled to sum to 1, from each member's class probabilities and its weight.
std::vector<double> combine(CombinationRule rule, std::span<const std::span<const double>> outputs,
                            std::span<const double> weights);

/// Of tied classes, the first.
size_t mostProbable(std::span<const double> probabilities);

} // namespace bellbird
