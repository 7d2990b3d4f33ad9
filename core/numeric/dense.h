#pragma once

#include "core/base/context.h"

#include <Eigen/Core>

// Eigen's matrices, with the large products done by the run-time kernels: Eigen's own know only the oldest processors.
namespace bellbird {

using Matrix = Eigen::MatrixXf;
using MatrixView = Eigen::Ref<const Matrix>;

/// The product of each column of `a` with each of `b`, which is a' b. A column of the result does not depend on the
/// other columns of `b`.
Matrix crossProducts(const MatrixView& a, const MatrixView& b);

/// Replaces a positive definite matrix by the lower triangular M whose M' M is its inverse. Says whether it was
/// positive definite to a float's precision.
bool invertCholeskyFactor(Matrix& matrix, const Context& context);

struct PrincipalAxes {
    /// Unit columns, by falling variance.
    Matrix axes;
    Eigen::ArrayXf variances;
};

/// At most `count` axes of centred points, one in each column, by subspace iteration (Halko, Martinsson and Tropp
/// 2011). Axes without variance are left out, but one always remains.
PrincipalAxes principalAxes(const MatrixView& points, Eigen::Index count, const Context& context);

} // namespace bellbird
