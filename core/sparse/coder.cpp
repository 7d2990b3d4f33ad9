#include "core/sparse/coder.h"

#include "core/base/parallel.h"

namespace bellbird {

namespace {

std::variant<AtomSearch, BatchOmp> methodFor(const PaddedMatrix& atoms, size_t sparsity) {
    if (sparsity == 1) {
        return AtomSearch(atoms);
    }
    return BatchOmp(atoms, sparsity);
}

} // namespace

Coder::Coder(const PaddedMatrix& atoms, size_t sparsity) : sparsity_(sparsity), method_(methodFor(atoms, sparsity)) {}

Codes Coder::encode(std::span<const Frame> frames, const Context& context) const {
    constexpr size_t framesPerTask = 3072;
    Codes codes{sparsity_, std::vector<Term>(frames.size() * sparsity_)};
    parallelChunks(frames.size(), framesPerTask, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        const auto part = frames.subspan(begin, end - begin);
        const auto terms = std::span(codes.terms).subspan(begin * sparsity_, part.size() * sparsity_);
        if (const auto* search = std::get_if<AtomSearch>(&method_)) {
            search->find(part, terms);
        } else {
            std::get<BatchOmp>(method_).encode(part, terms);
        }
    });
    return codes;
}

} // namespace bellbird
