#pragma once

#include "core/base/context.h"
#include "core/numeric/padded_matrix.h"

namespace bellbird {

/// Fixed vectors, laid out for taking their inner products with many rows. Immutable, so threads share it.
class ProductTable {
public:
    /// `count` rows, `stride` values apart; they may overlap. Past `length` they are taken as zero.
    struct Rows {
        const float* first;
        size_t count;
        size_t stride;
        size_t length;
    };

    explicit ProductTable(const Rows& vectors);
    explicit ProductTable(const PaddedMatrix& vectors);

    /// Room for the products of this many rows: element (r, v) is row r times vector v.
    PaddedMatrix makeProducts(size_t rows) const;
    void multiply(const Rows& rows, PaddedMatrix& products, size_t firstRow = 0) const;
    /// As `multiply`, but sums absolute differences. The rows are as long as the vectors.
    void manhattanDistances(const Rows& rows, PaddedMatrix& distances) const;
    /// The products of the vectors with each other. Takes the matrix that the table was made from.
    PaddedMatrix gram(const PaddedMatrix& vectors, const Context& context) const;
    /// Each vector's product with itself, rounded just as `multiply` rounds it; then zeros up to a whole panel.
    std::vector<float> squaredLengths() const;

private:
    size_t count_;
    size_t depth_;
    hwy::AlignedVector<float> panels_;
};

ProductTable::Rows rowsOf(const PaddedMatrix& matrix, size_t begin, size_t end);

/// The inner products of all rows with each other.
PaddedMatrix gramMatrix(const PaddedMatrix& vectors);

} // namespace bellbird
