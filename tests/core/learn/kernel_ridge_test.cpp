#include "core/base/random.h"
#include "core/learn/probability.h"
#include "core/learn/ridge_fit.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"

namespace bellbird::test {
namespace {

Matrix gaussianMatrix(Eigen::Index rows, Eigen::Index columns, Seed seed = {}) {
    Random random(seed);
    Matrix matrix(rows, columns);
    std::ranges::generate(matrix.reshaped(), [&] { return random.gaussian(); });
    return matrix;
}

TEST(Dense, InvertsAPositiveDefiniteMatrixOfSeveralBandsAndRefusesAnother) {
    const Matrix points = gaussianMatrix(20, 70);
    Matrix square = points.transpose().lazyProduct(points);
    square.diagonal().array() += 2;
    onEveryInstructionSet([&] {
        Matrix factor = square;
        ASSERT_TRUE(invertCholeskyFactor(factor, Context()));
        EXPECT_TRUE(factor.isLowerTriangular());
        EXPECT_TRUE(crossProducts(crossProducts(factor, factor), square).isIdentity(1e-3));
    });
    square(69, 69) = -1;
    EXPECT_FALSE(invertCholeskyFactor(square, Context()));
}

TEST(Dense, FindsTheAxesOfGreatestVarianceAndNoneThatHasNone) {
    Matrix points = gaussianMatrix(60, 500);
    points.row(7) *= 10;
    points.row(40) *= 5;
    const auto [axes, variances] = principalAxes(points, 2, Context());
    EXPECT_GT(std::abs(axes(7, 0)), 0.99);
    EXPECT_GT(std::abs(axes(40, 1)), 0.98);
    EXPECT_NEAR(variances[0], 100, 15);
    EXPECT_EQ(principalAxes(points.leftCols(3), 10, Context()).axes.cols(), 3);
}

/// Groups of five nearly equal points, whose class shifts them by `separation`.
struct Groups {
    Groups(size_t count, float separation, Seed seed) : points(gaussianMatrix(4, 5 * count, seed) / 100) {
        const Matrix centres = gaussianMatrix(4, count, seed.derive("centres"));
        examples = {std::make_shared<ExampleSchema>(std::vector<InputFeature>(), std::vector<QString>{"a", "b"}),
                    InputRows(5 * count, 0)};
        for (size_t row = 0; row < 5 * count; ++row) {
            examples.labels.push_back(row / 5 % 2);
            examples.weights.push_back(1);
            examples.groups.push_back(row / 5);
            examples.tracks.push_back(row);
            points.col(row) += centres.col(row / 5);
            points(0, row) += separation * examples.labels.back();
        }
    }

    Matrix kernelWith(const Groups& other) const {
        const Matrix squares =
            (-2 * crossProducts(points, other.points)).rowwise() + other.points.colwise().squaredNorm();
        return (-0.3F * (squares.colwise() + points.colwise().squaredNorm().transpose())).array().exp();
    }

    Matrix points;
    Examples examples;
};

TEST(KernelRidge, IsAsSureAsItIsRightOnNewGroupsThoughItKnowsItsOwnByHeart) {
    for (const float separation : {0.0F, 1.5F, 4.0F}) {
        const Groups training(250, separation, {1});
        const Groups test(300, separation, {2});
        const Matrix weights = fitRidge(training.kernelWith(training), training.examples, 0.05, Context());
        const Matrix scores = crossProducts(weights, training.kernelWith(test));
        double confidence = 0;
        double accuracy = 0;
        for (Eigen::Index row = 0; row < scores.cols(); ++row) {
            std::array<double, 2> probabilities{scores(0, row), scores(1, row)};
            applySoftmax(probabilities);
            confidence += std::ranges::max(probabilities) / scores.cols();
            accuracy += probabilities[test.examples.labels[row]] > 0.5 ? 1.0 / scores.cols() : 0;
        }
        EXPECT_NEAR(confidence, accuracy, 0.1) << separation;
        EXPECT_EQ(accuracy > 0.85, separation > 2);
    }
}

} // namespace
} // namespace bellbird::test
