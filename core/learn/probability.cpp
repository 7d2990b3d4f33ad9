#include "core/learn/probability.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace bellbird {

void scaleToSumOne(std::span<double> scores) {
    const double sum = std::ranges::fold_left(scores, 0.0, std::plus());
    for (double& score : scores) {
        score /= sum;
    }
}

void applySoftmax(std::span<double> scores) {
    const double highest = std::ranges::max(scores);
    for (double& score : scores) {
        score = std::exp(score - highest);
    }
    scaleToSumOne(scores);
}

double Sigmoid::operator()(double decision) const {
    return 1 / (1 + std::exp(-(slope * decision + offset)));
}

Sigmoid fitSigmoid(std::span<const Decision> decisions) {
    const double positives = std::ranges::count_if(decisions, &Decision::positive);
    const double negatives = static_cast<double>(decisions.size()) - positives;
    const auto target = [&](const Decision& decision) {
        return decision.positive ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
    };
    const auto crossEntropy = [&](const Sigmoid& sigmoid) {
        double sum = 0;
        for (const Decision& decision : decisions) {
            const double logit = sigmoid.slope * decision.value + sigmoid.offset;
            sum += std::max(logit, 0.0) + std::log1p(std::exp(-std::abs(logit))) - target(decision) * logit;
        }
        return sum;
    };

    Sigmoid best{0, std::log((positives + 1) / (negatives + 1))};
    double loss = crossEntropy(best);
    for (int iteration = 0; iteration < 100; ++iteration) {
        Eigen::Vector2d gradient = Eigen::Vector2d::Zero();
        Eigen::Matrix2d hessian = 1e-12 * Eigen::Matrix2d::Identity();
        for (const Decision& decision : decisions) {
            const Eigen::Vector2d input(decision.value, 1);
            const double probability = best(decision.value);
            gradient += (probability - target(decision)) * input;
            hessian += probability * (1 - probability) * input * input.transpose();
        }
        if (gradient.cwiseAbs().maxCoeff() < 1e-5) {
            break;
        }
        Eigen::Vector2d step = hessian.ldlt().solve(gradient);
        const double before = loss;
        for (int halving = 0; halving < 30 && loss == before; ++halving, step /= 2) {
            const Sigmoid trial{best.slope - step[0], best.offset - step[1]};
            if (const double trialLoss = crossEntropy(trial); trialLoss < loss) {
                best = trial;
                loss = trialLoss;
            }
        }
        if (loss == before) {
            break;
        }
    }
    return best;
}

Sigmoid calibrate(std::span<const Decision> heldOut) {
    constexpr Sigmoid uncalibrated{2, 0};
    const size_t positives = std::ranges::count_if(heldOut, &Decision::positive);
    if (positives == 0 || positives == heldOut.size()) {
        return uncalibrated;
    }
    const Sigmoid fitted = fitSigmoid(heldOut);
    return fitted.slope > 0 ? fitted : uncalibrated;
}

std::vector<double> couplePairs(std::span<const double> firstWins, size_t classes) {
    constexpr double leastProbability = 1e-7;
    const auto count = static_cast<Eigen::Index>(classes);
    // Minimising p'Qp with sum(p) = 1 gives p proportional to (Q + 11')^-1 1; adding 11' makes it definite.
    Eigen::MatrixXd system = Eigen::MatrixXd::Ones(count, count);
    size_t pair = 0;
    for (Eigen::Index i = 0; i < count; ++i) {
        for (Eigen::Index j = i + 1; j < count; ++j) {
            const double wins = std::clamp(firstWins[pair++], leastProbability, 1 - leastProbability);
            system(i, i) += (1 - wins) * (1 - wins);
            system(j, j) += wins * wins;
            system(i, j) = system(j, i) = 1 - wins * (1 - wins);
        }
    }
    Eigen::VectorXd probabilities = system.ldlt().solve(Eigen::VectorXd::Ones(count)).cwiseMax(0);
    probabilities /= probabilities.sum();
    return {probabilities.begin(), probabilities.end()};
}

std::vector<double> couplePairs(std::span<const double> firstWins, std::span<const size_t> present, size_t classes) {
    const std::vector<double> coupled = couplePairs(firstWins, present.size());
    std::vector<double> all(classes);
    for (size_t index = 0; index < present.size(); ++index) {
        all[present[index]] = coupled[index];
    }
    return all;
}

} // namespace bellbird
