#include "core/numeric/dense.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/numeric/product_table.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace bellbird {

using Eigen::Index;

namespace {

/// Gram-Schmidt, twice over. A column that adds no direction becomes zero.
void orthonormalise(Matrix& columns) {
    for (Index column = 0; column < columns.cols(); ++column) {
        auto own = columns.col(column);
        const float before = own.norm();
        for (int pass = 0; pass < 2; ++pass) {
            own -= columns.leftCols(column) * (columns.leftCols(column).transpose() * own).eval();
        }
        own *= own.norm() > 1e-5F * before ? 1 / own.norm() : 0;
    }
}

} // namespace

Matrix crossProducts(const MatrixView& a, const MatrixView& b) {
    constexpr size_t columnsPerTask = 192;
    Matrix result = Matrix::Zero(a.cols(), b.cols());
    if (a.size() == 0) {
        return result;
    }
    const auto columnsOf = [](const MatrixView& matrix, size_t begin, size_t end) {
        return ProductTable::Rows{matrix.col(begin).data(), end - begin, static_cast<size_t>(matrix.outerStride()),
                                  static_cast<size_t>(matrix.rows())};
    };
    const ProductTable table(columnsOf(a, 0, a.cols()));
    parallelChunks(b.cols(), columnsPerTask, [&](size_t begin, size_t end) {
        PaddedMatrix products = table.makeProducts(end - begin);
        table.multiply(columnsOf(b, begin, end), products);
        for (size_t column = begin; column < end; ++column) {
            std::copy_n(products.row(column - begin).data(), a.cols(), result.col(column).data());
        }
    });
    return result;
}

// Band by band, the rows above hold M to the left of the diagonal and the Cholesky factor to its right, so that one
// product eliminates both.
bool invertCholeskyFactor(Matrix& matrix, const Context& context) {
    constexpr Index bandRows = 64;
    for (Index first = 0; first < matrix.rows(); first += bandRows) {
        context.throwIfCancelled();
        const Index count = std::min(bandRows, matrix.rows() - first);
        Matrix band = matrix.middleRows(first, count);
        band.leftCols(first).setZero();
        band -= crossProducts(matrix.block(0, first, first, count), matrix.topRows(first));
        const Eigen::LLT<Matrix> diagonal(band.middleCols(first, count));
        if (diagonal.info() != Eigen::Success) {
            return false;
        }
        band.middleCols(first, count).setIdentity();
        const Matrix inverse = diagonal.matrixL().solve(Matrix::Identity(count, count));
        matrix.middleRows(first, count) = crossProducts(inverse.transpose(), band);
        matrix.block(0, first, first, count).setZero();
    }
    return true;
}

PrincipalAxes principalAxes(const MatrixView& points, Index count, const Context& context) {
    constexpr Index spare = 16;
    constexpr int iterations = 3;
    const Index size = std::min(count + spare, points.rows());
    Matrix basis = Matrix::Identity(points.rows(), size);
    if (size < points.rows()) {
        Random random({});
        std::ranges::generate(basis.reshaped(), [&] { return random.uniform(-1, 1); });
        const Matrix transposed = points.transpose();
        for (int iteration = 0; iteration < iterations; ++iteration) {
            context.throwIfCancelled();
            basis = crossProducts(crossProducts(basis, points).transpose(), transposed).transpose();
            orthonormalise(basis);
        }
    }
    const Matrix scores = crossProducts(basis, points).transpose();
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(crossProducts(scores, scores) / points.cols());
    const Eigen::ArrayXf variances = solver.eigenvalues().reverse();
    const Index kept = std::clamp<Index>((variances > 1e-6F * variances[0]).count(), 1, count);
    return {crossProducts(basis.transpose(), solver.eigenvectors().rowwise().reverse().leftCols(kept)),
            variances.head(kept).max(0)};
}

} // namespace bellbird
