#pragma once

#include "core/base/context.h"
#include "core/sparse/codes.h"
#include "core/sparse/frames.h"

namespace bellbird {

enum class AtomUpdate : uint8_t {
    /// One power step toward the leading singular pair (Rubinstein, Zibulevsky and Elad 2008).
    Approximate,
    /// The leading singular pair itself (Aharon, Elad and Bruckstein 2006), by power steps until they converge.
    Exact,
};

/// K-SVD's dictionary step: refits the atoms in the given order, each with its coefficients, to what the other
/// atoms leave of the frames that use it. Unused atoms stay. Returns each frame's product with the new atom of
/// each of its terms.
std::vector<float> updateAtoms(std::span<const Frame> frames, PaddedMatrix& atoms, Codes& codes,
                               std::span<const size_t> order, AtomUpdate method, const Context& context);

} // namespace bellbird
