#include "core/sparse/atom_search.h"

#include "core/numeric/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sparse/atom_search.cpp"
#include <hwy/foreach_target.h>

#include "core/sparse/ceilings_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

/// Tries the atom with the highest ceiling first, then those that could still beat the best.
Term settle(const PaddedMatrix& atoms, const IntegerAtoms& integers, const Frame& frame, const int32_t* ceilings,
            int32_t highest, int32_t* candidates) {
    int32_t favourite = 0;
    for (intptr_t lane = -1; lane < 0;) {
        lane = hn::FindFirstTrue(ints, hn::Eq(hn::Load(ints, ceilings + favourite), hn::Set(ints, highest)));
        favourite += lane < 0 ? lanes : lane;
    }
    Term best{favourite, fullProduct(frame, atoms, favourite)};
    int32_t needed = integers.ceilingNeeded(best.coefficient);

    size_t count = 0;
    for (size_t atom = 0; atom < integers.width; atom += lanes) {
        const auto reaches = hn::Ge(hn::Load(ints, ceilings + atom), hn::Set(ints, needed));
        if (!hn::AllFalse(ints, reaches)) {
            count += hn::CompressStore(hn::Iota(ints, atom), reaches, ints, candidates + count);
        }
    }
    for (const int32_t atom : std::span(candidates, count)) {
        if (atom == favourite || ceilings[atom] < needed || std::cmp_greater_equal(atom, atoms.rows())) {
            continue;
        }
        if (const Term term{atom, fullProduct(frame, atoms, atom)}; beats(term, best)) {
            best = term;
            needed = integers.ceilingNeeded(term.coefficient);
        }
    }
    return {best.atom, best.coefficient * frame.scale};
}

void searchAtoms(const PaddedMatrix& atoms, const IntegerAtoms& integers, std::span<const Frame> frames,
                 std::span<Term> best) {
    constexpr size_t lookAhead = 2;
    hwy::AlignedVector<int32_t> ceilings(tileRows * integers.width);
    std::vector<int32_t> candidates(integers.width + lanes);
    const auto search = [&](const Tile& tile) HWY_ATTR {
        const auto highest = computeCeilings(integers, 0, integers.width, frames, tile, ceilings.data());
        for (size_t row = 0; row < tile.count; ++row) {
            best[tile.members[row]] =
                settle(atoms, integers, frames[tile.members[row]], &ceilings[row * integers.width],
                       hn::ReduceMax(ints, highest[row]), candidates.data());
        }
    };
    TileMaker tiles(integers);
    for (uint32_t index = 0; index < frames.size(); ++index) {
        prefetch(frames[std::min(index + lookAhead, frames.size() - 1)].integers());
        if (frames[index].isZero()) {
            best[index] = {};
        } else {
            tiles.add(frames[index], index, search);
        }
    }
    tiles.flush(search);
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(searchAtoms);

void AtomSearch::find(std::span<const Frame> frames, std::span<Term> best) const {
    HWY_DYNAMIC_DISPATCH(searchAtoms)(*atoms_, integers_, frames, best);
}

} // namespace bellbird
#endif
