#pragma once

#include "core/sparse/codes.h"
#include "core/sparse/integer_atoms.h"

namespace bellbird {

/// Finds for each frame the atom with the greatest |atom . frame|, the lowest on ties, as an exhaustive search does.
/// Only the few atoms whose ceiling reaches the best product so far are multiplied in full.
/// Immutable, so threads share it.
class AtomSearch {
public:
    /// The rows of `atoms` have unit length, and outlive the search.
    explicit AtomSearch(const PaddedMatrix& atoms) : atoms_(&atoms), integers_(atoms) {}

    /// Zero frames get an unused term.
    void find(std::span<const Frame> frames, std::span<Term> best) const;

private:
    const PaddedMatrix* atoms_;
    IntegerAtoms integers_;
};

} // namespace bellbird
