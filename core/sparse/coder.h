#pragma once

#include "core/base/context.h"
#include "core/sparse/atom_search.h"
#include "core/sparse/batch_omp.h"

#include <variant>

namespace bellbird {

/// Codes frames against a dictionary: by the atom search at sparsity 1, where OMP is no more than that, and by
/// Batch-OMP above. Immutable, so threads share it.
class Coder {
public:
    /// The rows of `atoms` have unit length, and outlive the coder.
    Coder(const PaddedMatrix& atoms, size_t sparsity);

    Codes encode(std::span<const Frame> frames, const Context& context) const;

private:
    size_t sparsity_;
    std::variant<AtomSearch, BatchOmp> method_;
};

} // namespace bellbird
