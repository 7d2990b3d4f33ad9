#pragma once

#include <hwy/aligned_allocator.h>

#include <span>

namespace bellbird {

/// Kernels work through vectors in blocks of this many values.
inline constexpr size_t blockLength = 16;

constexpr size_t roundUp(size_t count, size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// Rows of floats, each aligned and followed by zeros up to a whole block, so kernels need no remainder loop.
class PaddedMatrix {
public:
    PaddedMatrix() = default;
    PaddedMatrix(size_t rows, size_t columns)
        : rows_(rows), columns_(columns), stride_(roundUp(columns, blockLength)), values_(rows * stride_) {}

    size_t rows() const { return rows_; }
    size_t columns() const { return columns_; }
    size_t stride() const { return stride_; }

    std::span<float> row(size_t index) { return paddedRow(index).first(columns_); }
    std::span<const float> row(size_t index) const { return paddedRow(index).first(columns_); }
    std::span<float> paddedRow(size_t index) { return {values_.data() + index * stride_, stride_}; }
    std::span<const float> paddedRow(size_t index) const { return {values_.data() + index * stride_, stride_}; }

    bool operator==(const PaddedMatrix& other) const { return columns_ == other.columns_ && values_ == other.values_; }

private:
    size_t rows_ = 0;
    size_t columns_ = 0;
    size_t stride_ = 0;
    hwy::AlignedVector<float> values_;
};

} // namespace bellbird
