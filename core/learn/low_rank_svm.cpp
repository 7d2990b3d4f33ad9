#include "core/learn/low_rank_svm.h"

#include "core/base/memory_budget.h"
#include "core/learn/items_at.h"
#include "core/learn/linear_solver.h"
#include "core/numeric/low_rank.h"
#include "core/numeric/vectors.h"

#include <numeric>

namespace bellbird {

namespace {

using RowList = std::vector<uint32_t>;

size_t sizeOf(const ScaledRows& rows, ClassPair pair) {
    return rows.classSize(pair.first) + rows.classSize(pair.second);
}

/// `count` evenly spaced rows of the pair, half from each class where both have enough.
RowList rowsOfPair(const ScaledRows& rows, ClassPair pair, size_t count) {
    const size_t seconds = std::min(count / 2, rows.classSize(pair.second));
    const size_t firsts = std::min(count - seconds, rows.classSize(pair.first));
    RowList chosen;
    for (const auto& [label, share] : {std::pair(pair.first, firsts), std::pair(pair.second, count - firsts)}) {
        for (size_t index = 0; index < share; ++index) {
            chosen.push_back(rows.classStart(label) + index * rows.classSize(label) / share);
        }
    }
    return chosen;
}

bool isLinear(const SvmKernel& kernel) {
    const auto* polynomial = std::get_if<PolynomialKernel>(&kernel);
    return polynomial != nullptr && polynomial->degree == 1;
}

size_t featureCount(const ScaledRows& rows, ClassPair pair, const SvmOptions& options) {
    constexpr size_t featureBytes = 512 * mebibyte;
    constexpr size_t fewestLandmarks = 256;
    const size_t fitting = std::max(featureBytes / sizeof(float) / sizeOf(rows, pair), fewestLandmarks);
    return isLinear(options.kernel) ? rows.vectors().columns() : std::min(options.mostRowsPerClass, fitting);
}

Matrix vectorsOf(const ScaledRows& rows, std::span<const uint32_t> chosen) {
    Matrix vectors(rows.vectors().columns(), chosen.size());
    for (size_t index = 0; index < chosen.size(); ++index) {
        std::ranges::copy(rows.vectors().row(chosen[index]), vectors.col(index).data());
    }
    return vectors;
}

/// A row for each landmark and a column for each of the others.
Matrix kernelValues(const ScaledRows& rows, const SvmKernel& kernel, std::span<const uint32_t> landmarks,
                    std::span<const uint32_t> others) {
    const std::vector<float> lengths = itemsAt(rows.squaredLengths(), landmarks);
    Matrix values = crossProducts(vectorsOf(rows, landmarks), vectorsOf(rows, others));
    for (size_t index = 0; index < others.size(); ++index) {
        applyKernel(kernel, rows.squaredLengths()[others[index]], lengths, {values.col(index).data(), lengths.size()});
    }
    return values;
}

/// The pair's rows as features less their mean, without which the descent would crawl.
class PairProblem final : public LinearRows {
public:
    /// `featuresOf` gives a column for each of some rows.
    PairProblem(const ScaledRows& rows, ClassPair pair, const SvmOptions& options,
                const std::function<Matrix(std::span<const uint32_t>)>& featuresOf)
        : members_(rowsOfPair(rows, pair, sizeOf(rows, pair))),
          features_(members_.size(), featureCount(rows, pair, options)),
          mean_(features_.stride()) {
        constexpr size_t rowsAtOnce = 1536;
        for (size_t first = 0; first < members_.size(); first += rowsAtOnce) {
            const Matrix some =
                featuresOf(std::span(members_).subspan(first, std::min(rowsAtOnce, members_.size() - first)));
            for (Eigen::Index index = 0; index < some.cols(); ++index) {
                std::copy_n(some.col(index).data(), some.rows(), features_.row(first + index).begin());
                addScaled(mean_, 1.0F / members_.size(), features_.paddedRow(first + index));
            }
        }
        for (uint32_t index = 0; const uint32_t row : members_) {
            addScaled(features_.paddedRow(index), -1, mean_);
            lengths_.push_back(dot(features_.paddedRow(index), features_.paddedRow(index)));
            examples_.push_back({index++, rows.labels()[row] == pair.first, options.cost * rows.weights()[row]});
        }
    }

    size_t weightCount() const override { return features_.stride(); }
    float squaredLength(size_t row) const override { return lengths_[row]; }
    float product(std::span<const float> weights, size_t row) const override {
        return dot(weights, features_.paddedRow(row));
    }
    void add(std::span<float> weights, float step, size_t row) const override {
        addScaled(weights, step, features_.paddedRow(row));
    }

    /// Landmarks miss part of the kernel's variance, and the machine then underfits. This raises C as if the features
    /// were stretched to make up for it, by no more than there are rows to a landmark.
    void makeUpVariance(double meanSelfKernel) {
        const double whole = meanSelfKernel - dot(mean_, mean_);
        const double kept = std::reduce(lengths_.begin(), lengths_.end(), 0.0) / lengths_.size();
        const double gain =
            std::clamp(whole / (kept + 1e-12), 1.0, static_cast<double>(members_.size()) / features_.columns());
        for (LinearExample& example : examples_) {
            example.bound *= gain;
        }
    }

    /// With its normal on the features as they were given.
    PairwiseSvm::Pair solve(std::span<const size_t> folds, const Context& context) const {
        LinearMachine machine = solveLinear(*this, examples_, context);
        PairwiseSvm::Pair solved{{{}, machine.bias - dot(machine.weights, mean_)}};
        solved.normal = std::move(machine.weights);
        solved.normal.resize(features_.columns());
        if (!folds.empty()) {
            solved.sigmoid = calibrate(heldOutDecisions(*this, examples_, itemsAt(folds, members_), context));
        }
        return solved;
    }

private:
    RowList members_;
    PaddedMatrix features_;
    std::vector<float> mean_;
    std::vector<float> lengths_;
    std::vector<LinearExample> examples_;
};

} // namespace

PairwiseSvm::Pair solveLowRank(const ScaledRows& rows, ClassPair pair, const SvmOptions& options,
                               std::span<const size_t> folds, const Context& context) {
    if (isLinear(options.kernel)) {
        return PairProblem(rows, pair, options, [&](auto some) { return vectorsOf(rows, some); }).solve(folds, context);
    }
    const RowList landmarks = rowsOfPair(rows, pair, featureCount(rows, pair, options));
    const Matrix amongLandmarks = kernelValues(rows, options.kernel, landmarks, landmarks);
    const NystromMap map(amongLandmarks, context);
    const auto featuresOf = [&](std::span<const uint32_t> some) {
        return map.features(kernelValues(rows, options.kernel, landmarks, some), context);
    };
    PairProblem problem(rows, pair, options, featuresOf);
    problem.makeUpVariance(amongLandmarks.diagonal().mean());
    PairwiseSvm::Pair solved = problem.solve(folds, context);
    const std::vector<float> normal = std::exchange(solved.normal, {});
    const Matrix weights = map.landmarkWeights(Matrix::Map(normal.data(), std::ssize(normal), 1));
    for (size_t index = 0; index < landmarks.size(); ++index) {
        solved.machine.supports.push_back({landmarks[index], weights(index, 0)});
    }
    return solved;
}

size_t lowRankBytes(const ScaledRows& rows, ClassPair pair, const SvmOptions& options) {
    const size_t features = featureCount(rows, pair, options);
    return sizeof(float) * features * (sizeOf(rows, pair) + (isLinear(options.kernel) ? 0 : 3 * features));
}

} // namespace bellbird
