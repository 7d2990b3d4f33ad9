#include "core/numeric/product_table.h"

#include "core/base/parallel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/product_table.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

struct SumOfGaps {
    static HWY_INLINE Floats add(Floats a, Floats b, Floats sum) { return hn::Add(sum, hn::AbsDiff(a, b)); }
};

/// Fills the first `columns` of each row of `products`, whose rows are `width` apart.
template <class Sum>
void sumPanels(const float* panels, size_t depth, const ProductTable::Rows& rows, float* products, size_t width,
               size_t columns) {
    const size_t length = std::min(rows.length, depth);
    for (size_t column = 0; column < columns; column += 2 * lanes) {
        for (size_t first = 0; first < rows.count; first += tileRows) {
            // A last, partial tile repeats its final row.
            const auto rowIndex = [&](size_t row) { return std::min(first + row, rows.count - 1); };
            std::array<const float*, tileRows> tile{};
            for (size_t row = 0; row < tileRows; ++row) {
                tile[row] = rows.first + rowIndex(row) * rows.stride;
            }
            multiplyTile<Sum>(floats, tile, panels + panelOffset(column, 0, depth), length,
                              [&](size_t row, Floats left, Floats right) HWY_ATTR {
                                  float* out = products + rowIndex(row) * width + column;
                                  hn::Store(left, floats, out);
                                  hn::Store(right, floats, out + lanes);
                              });
        }
    }
}

void multiplyPanels(const float* panels, size_t depth, const ProductTable::Rows& rows, float* products, size_t width,
                    size_t columns) {
    sumPanels<SumOfProducts>(panels, depth, rows, products, width, columns);
}

void subtractPanels(const float* panels, size_t depth, const ProductTable::Rows& rows, float* distances, size_t width) {
    sumPanels<SumOfGaps>(panels, depth, rows, distances, width, width);
}

void squarePanels(const float* panels, size_t depth, std::span<float> squares) {
    for (size_t index = 0; index < squares.size(); index += lanes) {
        Floats sum = hn::Zero(floats);
        for (size_t step = 0; step < depth; ++step) {
            const Floats values = loadFloats(panels + panelOffset(index, step, depth));
            sum = addProduct(values, values, sum);
        }
        hn::StoreU(sum, floats, &squares[index]);
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(multiplyPanels);
HWY_EXPORT(subtractPanels);
HWY_EXPORT(squarePanels);

ProductTable::ProductTable(const Rows& vectors)
    : count_(roundUp(vectors.count, panelWidth)), depth_(vectors.length), panels_(count_ * depth_) {
    // A stretch of a panel stays in the nearest cache until all its vectors are in.
    constexpr size_t stretch = 64;
    for (size_t first = 0; first < vectors.count; first += panelWidth) {
        for (size_t begin = 0; begin < depth_; begin += stretch) {
            for (size_t index = first; index < std::min(first + panelWidth, vectors.count); ++index) {
                const float* vector = vectors.first + index * vectors.stride;
                float* column = &panels_[panelOffset(index, 0, depth_)];
                for (size_t step = begin, end = std::min(begin + stretch, depth_); step < end; ++step) {
                    column[step * panelWidth] = vector[step];
                }
            }
        }
    }
}

ProductTable::ProductTable(const PaddedMatrix& vectors) : ProductTable(rowsOf(vectors, 0, vectors.rows())) {}

PaddedMatrix ProductTable::makeProducts(size_t rows) const {
    return {rows, count_};
}

void ProductTable::multiply(const Rows& rows, PaddedMatrix& products, size_t firstRow) const {
    HWY_DYNAMIC_DISPATCH(multiplyPanels)(panels_.data(), depth_, rows, products.row(firstRow).data(), count_, count_);
}

void ProductTable::manhattanDistances(const Rows& rows, PaddedMatrix& distances) const {
    HWY_DYNAMIC_DISPATCH(subtractPanels)(panels_.data(), depth_, rows, distances.row(0).data(), count_);
}

PaddedMatrix ProductTable::gram(const PaddedMatrix& vectors, const Context& context) const {
    PaddedMatrix gram = makeProducts(vectors.rows());
    // A band of rows is multiplied up to the diagonal, and mirrored into columns that no other band writes.
    parallelChunks(vectors.rows(), 3 * panelWidth, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        HWY_DYNAMIC_DISPATCH(multiplyPanels)(panels_.data(), depth_, rowsOf(vectors, begin, end),
                                             gram.row(begin).data(), count_, end);
        for (size_t column = 0; column < begin; ++column) {
            for (size_t row = begin; row < end; ++row) {
                gram.row(column)[row] = gram.row(row)[column];
            }
        }
    });
    return gram;
}

std::vector<float> ProductTable::squaredLengths() const {
    std::vector<float> squares(count_);
    HWY_DYNAMIC_DISPATCH(squarePanels)(panels_.data(), depth_, squares);
    return squares;
}

ProductTable::Rows rowsOf(const PaddedMatrix& matrix, size_t begin, size_t end) {
    return {matrix.row(begin).data(), end - begin, matrix.stride(), matrix.columns()};
}

PaddedMatrix gramMatrix(const PaddedMatrix& vectors) {
    return ProductTable(vectors).gram(vectors, Context());
}

} // namespace bellbird
#endif
