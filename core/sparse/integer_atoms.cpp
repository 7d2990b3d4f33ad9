#include "core/sparse/integer_atoms.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sparse/integer_atoms.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

/// Rounds one atom into the panels, and returns the length of its rounding error.
float addAtom(std::span<const float> atom, size_t index, IntegerAtoms& out) {
    Floats squares = hn::Zero(floats);
    Floats errors = hn::Zero(floats);
    for (size_t block = atom.size() / blockLength; block-- > 0;) {
        std::array<int16_t, blockLength> integers{};
        for (size_t i = 0; i < blockLength; i += lanes) {
            const Floats scaled = hn::Mul(loadFloats(&atom[block * blockLength + i]), hn::Set(floats, integerUnit));
            const Ints rounded = hn::NearestInt(scaled);
            const Floats error = hn::Sub(scaled, hn::ConvertTo(floats, rounded));
            const hn::Rebind<int16_t, IntTag> shorts;
            hn::StoreU(hn::DemoteTo(shorts, rounded), shorts, &integers[i]);
            squares = hn::MulAdd(scaled, scaled, squares);
            errors = hn::MulAdd(error, error, errors);
        }
        const auto pairs = std::bit_cast<std::array<int32_t, blockLength / 2>>(integers);
        for (size_t pair = 0; pair < pairs.size(); ++pair) {
            out.panels[panelOffset(index, block * pairs.size() + pair, atom.size() / 2)] = pairs[pair];
        }
        out.tailNorms[block * out.width + index] = static_cast<int32_t>(std::sqrt(hn::ReduceSum(floats, squares)) + 2);
    }
    return std::sqrt(hn::ReduceSum(floats, errors));
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(addAtom);

IntegerAtoms::IntegerAtoms(const PaddedMatrix& atoms)
    : width(roundUp(atoms.rows(), panelWidth)),
      pairs(atoms.stride() / 2),
      panels(width * pairs),
      tailNorms(width * (atoms.stride() / blockLength + 1)) {
    float largestError = 0;
    for (size_t index = 0; index < atoms.rows(); ++index) {
        largestError = std::max(largestError, HWY_DYNAMIC_DISPATCH(addAtom)(atoms.paddedRow(index), index, *this));
    }
    // The added 1 covers the floats' own rounding, and no frame is longer than INT16_MAX.
    slack = static_cast<int32_t>((largestError + 1) * INT16_MAX);
}

} // namespace bellbird
#endif
