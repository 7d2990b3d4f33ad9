#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bellbird {

/// One atom's part in a frame. An unused term has no atom.
struct Term {
    static constexpr int32_t noAtom = -1;

    int32_t atom = noAtom;
    float coefficient = 0;

    bool isUsed() const { return atom != noAtom; }
    bool operator==(const Term&) const = default;
};

/// The sparse codes of a sequence of frames: `sparsity` terms each, in the order chosen, unused ones last.
struct Codes {
    size_t sparsity = 1;
    std::vector<Term> terms;

    size_t frames() const { return terms.size() / sparsity; }
    std::span<const Term> of(size_t frame) const { return std::span(terms).subspan(frame * sparsity, sparsity); }
};

} // namespace bellbird
