#pragma once

#include "core/numeric/product_table.h"
#include "core/sparse/codes.h"
#include "core/sparse/frames.h"

namespace bellbird {

inline constexpr size_t greatestSparsity = 32;

/// Orthogonal matching pursuit from precomputed products (Rubinstein, Zibulevsky and Elad 2008).
/// Immutable, so threads share it.
class BatchOmp {
public:
    /// The rows of `atoms` have unit length.
    BatchOmp(const PaddedMatrix& atoms, size_t sparsity);

    /// Writes `sparsity` terms a frame. It stops early where a frame is explained or no independent atom is left.
    void encode(std::span<const Frame> frames, std::span<Term> terms) const;

private:
    void pursue(std::span<const float> products, float energy, std::span<float> remaining, std::span<Term> terms) const;

    size_t dimension_;
    size_t sparsity_;
    ProductTable atoms_;
    PaddedMatrix gram_;
};

} // namespace bellbird
