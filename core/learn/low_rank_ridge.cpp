#include "core/learn/low_rank_ridge.h"

#include "core/evaluate/folds.h"
#include "core/learn/items_at.h"
#include "core/learn/ridge_fit.h"

namespace bellbird {

using Eigen::Index;

namespace {

/// Least squares on Nyström's features, gathered a block of examples at a time.
class NormalEquations {
public:
    /// Sees the features of the rows from `first` on, one in each column.
    using Visitor = std::function<void(size_t first, const Matrix& features)>;

    NormalEquations(const Matrix& amongLandmarks, const LandmarkKernel& kernelOf, const Examples& examples,
                    double heaviest, const Context& context)
        : map_(amongLandmarks, context),
          kernelOf_(&kernelOf),
          examples_(&examples),
          heaviest_(heaviest),
          targets_(ridgeTargets(examples)),
          squares_(Matrix::Zero(amongLandmarks.rows(), amongLandmarks.rows())),
          sums_(Matrix::Zero(amongLandmarks.rows(), targets_.cols())) {}

    const NystromMap& map() const { return map_; }

    void add(std::span<const size_t> rows, const Context& context, const Visitor& visit = {}) {
        constexpr size_t rowsAtOnce = 1536;
        for (size_t first = 0; first < rows.size(); first += rowsAtOnce) {
            const auto some = rows.subspan(first, std::min(rowsAtOnce, rows.size() - first));
            Matrix features = map_.features((*kernelOf_)(some), context);
            if (visit) {
                visit(first, features);
            }
            Matrix targets(some.size(), targets_.cols());
            for (Index index = 0; const size_t row : some) {
                const auto root = static_cast<float>(std::sqrt(std::min(examples_->weights[row], heaviest_)));
                features.col(index) *= root;
                targets.row(index++) = root * targets_.row(row);
            }
            addOuterProducts(squares_, features, context);
            sums_ += crossProducts(features.transpose(), targets);
            context.advance(static_cast<double>(some.size()) / examples_->rows());
        }
    }

    /// The features' weights for the examples so far, with a column for each class.
    Matrix solve(double ridge, const Context& context) const {
        const Matrix factor = inverseFactorOf(squares_, static_cast<float>(ridge), context);
        // The factor comes second, since crossProducts copies its first matrix.
        const Matrix whitened = crossProducts(sums_, factor.transpose()).transpose();
        return crossProducts(whitened, factor).transpose();
    }

private:
    NystromMap map_;
    const LandmarkKernel* kernelOf_;
    const Examples* examples_;
    double heaviest_;
    Matrix targets_;
    Matrix squares_;
    Matrix sums_;
};

} // namespace

Matrix fitLowRankRidge(const Matrix& amongLandmarks, const LandmarkKernel& kernelOf, const Examples& examples,
                       std::optional<double> ridge, Seed seed, const Context& context) {
    std::vector<Membership> members(examples.rows());
    for (size_t row = 0; row < members.size(); ++row) {
        members[row] = {examples.labels[row], examples.groups[row]};
    }
    const std::vector<bool> isHeldOut = holdOut(members, 0.2, seed);
    std::vector<size_t> rest;
    std::vector<size_t> heldOut;
    for (size_t row = 0; row < members.size(); ++row) {
        (isHeldOut[row] ? heldOut : rest).push_back(row);
    }
    const ScoredRows known{itemsAt(examples.labels, heldOut), itemsAt(examples.weights, heldOut),
                           itemsAt(examples.tracks, heldOut)};

    const std::vector<double> ridges = ridgesToTry(ridge);
    NormalEquations equations(amongLandmarks, kernelOf, examples, ridges.front() / leastRidgePerWeight, context);
    equations.add(rest, context);
    const Index classes = examples.classes();
    Matrix trials(amongLandmarks.rows(), classes * ridges.size());
    for (size_t trial = 0; trial < ridges.size(); ++trial) {
        trials.middleCols(trial * classes, classes) = equations.solve(ridges[trial], context);
    }
    Matrix scores(heldOut.size(), trials.cols());
    equations.add(heldOut, context, [&](size_t first, const Matrix& features) {
        scores.middleRows(first, features.cols()) = crossProducts(features, trials);
    });

    Calibration best;
    double chosen = ridges.front();
    for (size_t trial = 0; trial < ridges.size(); ++trial) {
        if (const Calibration own = calibrateScores(scores.middleCols(trial * classes, classes), known);
            own.loss < best.loss) {
            best = own;
            chosen = ridges[trial];
        }
    }
    return equations.map().landmarkWeights(static_cast<float>(best.sharpness) * equations.solve(chosen, context));
}

} // namespace bellbird
