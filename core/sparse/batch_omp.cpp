#include "core/sparse/batch_omp.h"

#include "core/numeric/panels.h"
#include "core/numeric/vectors.h"

#include <Eigen/Core>

#include <algorithm>

namespace bellbird {

namespace {

// Both lie just above what single-precision products can tell from zero.
constexpr double leastExplainedShare = 1e-10;
constexpr double leastIndependence = 1e-5;

constexpr int most = greatestSparsity;
using SmallVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, most>;

} // namespace

BatchOmp::BatchOmp(const PaddedMatrix& atoms, size_t sparsity)
    : dimension_(atoms.columns()), sparsity_(sparsity), atoms_(atoms), gram_(gramMatrix(atoms)) {}

void BatchOmp::encode(std::span<const Frame> frames, std::span<Term> terms) const {
    constexpr size_t batch = 16 * tileRows;
    PaddedMatrix values(batch, dimension_);
    PaddedMatrix products = atoms_.makeProducts(batch);
    PaddedMatrix remaining = atoms_.makeProducts(1);
    std::ranges::fill(terms, Term());
    for (size_t first = 0; first < frames.size(); first += batch) {
        const size_t count = std::min(batch, frames.size() - first);
        size_t longest = 0;
        for (size_t row = 0; row < count; ++row) {
            frames[first + row].copyTo(values.paddedRow(row));
            longest = std::max<size_t>(longest, frames[first + row].length);
        }
        atoms_.multiply({values.row(0).data(), count, values.stride(), longest}, products);
        for (size_t row = 0; row < count; ++row) {
            pursue(products.row(row), frames[first + row].energy, remaining.row(0),
                   terms.subspan((first + row) * sparsity_, sparsity_));
        }
    }
}

void BatchOmp::pursue(std::span<const float> products, float energy, std::span<float> remaining,
                      std::span<Term> terms) const {
    Eigen::Matrix<double, most, most> cholesky;
    Eigen::Matrix<double, most, 1> chosenProducts;
    for (Eigen::Index count = 0; count < std::ssize(terms); ++count) {
        const auto chosen = terms.first(count);
        std::ranges::copy(products, remaining.begin());
        for (const Term& term : chosen) {
            addScaled(remaining, -term.coefficient, gram_.row(term.atom));
        }
        const size_t atom = indexOfLargest(remaining);
        if (std::pow(remaining[atom], 2) <= leastExplainedShare * energy) {
            return;
        }

        SmallVector overlap(count);
        for (Eigen::Index i = 0; i < count; ++i) {
            overlap[i] = gram_.row(chosen[i].atom)[atom];
        }
        cholesky.topLeftCorner(count, count).triangularView<Eigen::Lower>().solveInPlace(overlap);
        const double independence = 1 - overlap.squaredNorm();
        if (independence <= leastIndependence) { // also catches an atom chosen before, and its duplicates
            return;
        }
        cholesky.row(count).head(count) = overlap;
        cholesky(count, count) = std::sqrt(independence);
        chosenProducts[count] = products[atom];
        terms[count].atom = static_cast<int32_t>(atom);

        const auto factor = cholesky.topLeftCorner(count + 1, count + 1);
        SmallVector coefficients = chosenProducts.head(count + 1);
        factor.triangularView<Eigen::Lower>().solveInPlace(coefficients);
        factor.transpose().triangularView<Eigen::Upper>().solveInPlace(coefficients);
        for (Eigen::Index i = 0; i <= count; ++i) {
            terms[i].coefficient = static_cast<float>(coefficients[i]);
        }
    }
}

} // namespace bellbird
