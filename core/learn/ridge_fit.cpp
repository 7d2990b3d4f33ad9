#include "core/learn/ridge_fit.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace bellbird {

using Eigen::Index;

namespace {

/// What each row would score had its group been left out. The system's inverse is factor' factor.
Matrix heldOutScores(const Matrix& factor, const Matrix& weights, const Examples& examples, const Context& context) {
    Matrix scores = ridgeTargets(examples);
    const auto groups = rowsSharing(examples.groups);
    parallelFor(groups.size(), [&](size_t group) {
        const std::vector<Index>& rows = groups[group];
        const Matrix columns = factor(Eigen::placeholders::all, rows);
        Matrix block = crossProducts(columns, columns);
        if (invertCholeskyFactor(block, context)) {
            const Matrix own = weights(rows, Eigen::placeholders::all);
            scores(rows, Eigen::placeholders::all) -= crossProducts(block, crossProducts(block.transpose(), own));
        } else {
            scores(rows, Eigen::placeholders::all).setZero();
        }
    });
    return scores;
}

} // namespace

Matrix ridgeTargets(const Examples& examples) {
    Matrix targets = Matrix::Constant(examples.rows(), examples.classes(), -1.0F / examples.classes());
    for (Index row = 0; row < targets.rows(); ++row) {
        ++targets(row, examples.labels[row]);
    }
    return targets;
}

std::vector<double> ridgesToTry(std::optional<double> ridge) {
    return ridge ? std::vector{*ridge} : std::vector{0.05, 0.25, 1.25};
}

Matrix fitRidge(const Matrix& kernel, const Examples& examples, std::optional<double> ridge, const Context& context) {
    const Matrix targets = ridgeTargets(examples);
    const ScoredRows known{examples.labels, examples.weights, examples.tracks};
    Matrix weights;
    double leastLoss = HUGE_VAL;
    for (const double tried : ridgesToTry(ridge)) {
        Matrix factor = kernel;
        for (Index row = 0; row < factor.rows(); ++row) {
            factor(row, row) += static_cast<float>(std::clamp(tried / examples.weights[row], leastRidgePerWeight, 1e9));
        }
        if (!invertCholeskyFactor(factor, context)) {
            continue;
        }
        // The factor comes second, since crossProducts copies its first matrix.
        const Matrix solution = crossProducts(factor.triangularView<Eigen::Lower>() * targets, factor).transpose();
        const auto [sharpness, loss] = calibrateScores(heldOutScores(factor, solution, examples, context), known);
        if (loss >= leastLoss) {
            break;
        }
        leastLoss = loss;
        weights = sharpness * solution;
    }
    if (weights.size() == 0) {
        throw Error(Text::tr("kernel ridge regression needs a greater ridge for this data"));
    }
    return weights;
}

} // namespace bellbird
