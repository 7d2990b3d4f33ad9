#pragma once

#include "core/sparse/frames.h"

#include <cmath>

namespace bellbird {

/// Atoms rounded to 16 bits, for bounding their products with frames cheaply.
///
/// An atom's *ceiling* for a frame is the magnitude of their integer product over the frame's head, plus the product
/// of their tails' lengths. By Cauchy-Schwarz, the full product is at most the ceiling plus `slack`.
struct IntegerAtoms {
    /// The rows of `atoms` have unit length.
    explicit IntegerAtoms(const PaddedMatrix& atoms);

    /// The lowest ceiling that an atom can have whose full product with a frame's integers is this.
    int32_t ceilingNeeded(float product) const { return static_cast<int32_t>(std::abs(product) * integerUnit) - slack; }

    /// The number of atoms, rounded up to whole panels.
    size_t width;
    /// Each word of a panel holds two neighbouring values, so an atom has this many.
    size_t pairs;
    hwy::AlignedVector<int32_t> panels;
    /// For each head length in blocks, every atom's tail length, rounded up.
    hwy::AlignedVector<int32_t> tailNorms;
    int32_t slack = 0;
};

} // namespace bellbird
