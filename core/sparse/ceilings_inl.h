// The kernel that the atom search and the atom tracker share. Highway includes this once per instruction set.
#if defined(BELLBIRD_CEILINGS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BELLBIRD_CEILINGS_INL_H
#undef BELLBIRD_CEILINGS_INL_H
#else
#define BELLBIRD_CEILINGS_INL_H
#endif

#include "core/numeric/kernels_inl.h"
#include "core/sparse/codes.h"
#include "core/sparse/integer_atoms.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {

/// Up to a tile of frames with equal heads, by their indices.
struct Tile {
    std::array<uint32_t, tileRows> members;
    size_t count = 0;
};

/// Sorts frames into tiles, by the length of their heads.
class TileMaker {
public:
    explicit TileMaker(const IntegerAtoms& atoms) : byHead_(2 * atoms.pairs / blockLength + 1) {}

    template <class Use>
    HWY_INLINE void add(const Frame& frame, uint32_t index, Use use) {
        Tile& tile = byHead_[frame.head / blockLength];
        tile.members[tile.count++] = index;
        if (tile.count == tileRows) {
            use(tile);
            tile.count = 0;
        }
    }

    template <class Use>
    void flush(Use use) {
        for (Tile& tile : byHead_) {
            if (tile.count > 0) {
                use(tile);
                tile.count = 0;
            }
        }
    }

private:
    std::vector<Tile> byHead_;
};

/// Writes the ceilings of `count` atoms from `first`, both in whole panels, to a row of `count` for each frame of
/// the tile. Returns each row's highest, lane by lane.
HWY_INLINE std::array<Ints, tileRows> computeCeilings(const IntegerAtoms& atoms, size_t first, size_t count,
                                                      std::span<const Frame> frames, const Tile& tile,
                                                      int32_t* HWY_RESTRICT ceilings) {
    std::array<const int16_t*, tileRows> rows{};
    std::array<int32_t, tileRows> tails{};
    std::array<Ints, tileRows> highest;
    for (size_t row = 0; row < tileRows; ++row) {
        const Frame& frame = frames[tile.members[std::min(row, tile.count - 1)]];
        rows[row] = frame.data;
        tails[row] = frame.tailNorm;
        highest[row] = hn::Zero(ints);
    }
    const size_t head = frames[tile.members[0]].head;
    const int32_t* atomTails = &atoms.tailNorms[head / blockLength * atoms.width + first];
    for (size_t atom = 0; atom < count; atom += 2 * lanes) {
        multiplyTile(ints, rows, &atoms.panels[panelOffset(first + atom, 0, atoms.pairs)], head / 2,
                     [&](size_t row, Ints left, Ints right) HWY_ATTR {
                         const Ints tail = hn::Set(ints, tails[row]);
                         left = addProduct(tail, hn::Load(ints, atomTails + atom), hn::Abs(left));
                         right = addProduct(tail, hn::Load(ints, atomTails + atom + lanes), hn::Abs(right));
                         hn::Store(left, ints, ceilings + row * count + atom);
                         hn::Store(right, ints, ceilings + row * count + atom + lanes);
                         highest[row] = hn::Max(highest[row], hn::Max(left, right));
                     });
    }
    return highest;
}

/// The product of an atom with a frame's integers.
HWY_INLINE float fullProduct(const Frame& frame, const PaddedMatrix& atoms, size_t atom) {
    return dot(frame.data, atoms.paddedRow(atom).data(), frame.length);
}

/// Whether a term is a better choice than another: greater in magnitude, or equal with a lower index.
HWY_INLINE bool beats(Term term, Term other) {
    const float lead = std::abs(term.coefficient) - std::abs(other.coefficient);
    return lead > 0 || (lead == 0 && term.atom < other.atom);
}

} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
