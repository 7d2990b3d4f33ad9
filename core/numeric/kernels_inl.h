// The building blocks of Bellbird's Highway kernels. Highway includes this once per instruction set.
#if defined(BELLBIRD_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BELLBIRD_KERNELS_INL_H
#undef BELLBIRD_KERNELS_INL_H
#else
#define BELLBIRD_KERNELS_INL_H
#endif

#include "core/numeric/padded_matrix.h"
#include "core/numeric/panels.h"

#include <hwy/highway.h>

#include <array>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, blockLength>;
using Floats = hn::Vec<FloatTag>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Ints = hn::Vec<IntTag>;
inline constexpr FloatTag floats;
inline constexpr IntTag ints;
inline constexpr size_t lanes = hn::MaxLanes(floats);

HWY_INLINE Floats loadFloats(const float* values) {
    return hn::LoadU(floats, values);
}

HWY_INLINE Floats loadFloats(const int16_t* values) {
    return hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(hn::Rebind<int16_t, IntTag>(), values)));
}

HWY_INLINE Floats broadcast(const float* values, size_t index) {
    return hn::Set(floats, values[index]);
}

HWY_INLINE Ints broadcast(const int16_t* values, size_t pair) {
    int32_t both = 0;
    hwy::CopyBytes<sizeof both>(values + 2 * pair, &both);
    return hn::Set(ints, both);
}

HWY_INLINE Floats addProduct(Floats a, Floats b, Floats sum) {
    return hn::MulAdd(a, b, sum);
}

/// Each lane holds a pair of 16-bit integers, and gains both their products.
HWY_INLINE Ints addProduct(Ints a, Ints b, Ints sum) {
    const hn::Repartition<int16_t, IntTag> halves;
    if constexpr (HWY_ARCH_X86) { // one instruction with VNNI; on x86 the second sum is never used
        Ints unused = hn::Zero(ints);
        return hn::ReorderWidenMulAccumulate(ints, hn::BitCast(halves, a), hn::BitCast(halves, b), sum, unused);
    }
    return hn::Add(sum, hn::WidenMulPairwiseAdd(ints, hn::BitCast(halves, a), hn::BitCast(halves, b)));
}

/// `length` is a whole number of blocks.
template <class Element>
HWY_INLINE float dot(const Element* HWY_RESTRICT a, const float* HWY_RESTRICT b, size_t length) {
    Floats even = hn::Zero(floats);
    Floats odd = even;
    size_t i = 0;
    for (; i + 2 * lanes <= length; i += 2 * lanes) {
        even = hn::MulAdd(loadFloats(a + i), loadFloats(b + i), even);
        odd = hn::MulAdd(loadFloats(a + i + lanes), loadFloats(b + i + lanes), odd);
    }
    if (i < length) {
        even = hn::MulAdd(loadFloats(a + i), loadFloats(b + i), even);
    }
    return hn::ReduceSum(floats, hn::Add(even, odd));
}

/// sum += weight * values. `length` is a whole number of blocks.
template <class Element>
HWY_INLINE void addScaled(float* HWY_RESTRICT sum, float weight, const Element* HWY_RESTRICT values, size_t length) {
    const Floats weights = hn::Set(floats, weight);
    for (size_t i = 0; i < length; i += lanes) {
        hn::StoreU(hn::MulAdd(weights, loadFloats(values + i), loadFloats(sum + i)), floats, sum + i);
    }
}

struct SumOfProducts {
    template <class Vector>
    static HWY_INLINE Vector add(Vector a, Vector b, Vector sum) {
        return addProduct(a, b, sum);
    }
};

/// Multiplies `tileRows` rows by the two vectors at `panel` over `depth` steps, and hands each row's sums to
/// finish(row, left, right). Another `Sum` adds up something other than products.
template <class Sum = SumOfProducts, class Tag, class Element, class Finish>
HWY_INLINE void multiplyTile(Tag tag, const std::array<const Element*, tileRows>& rows,
                             const hn::TFromD<Tag>* HWY_RESTRICT panel, size_t depth, Finish finish) {
    [&]<size_t... row>(std::index_sequence<row...>) HWY_ATTR {
        std::array<hn::Vec<Tag>, tileRows> left{(static_cast<void>(row), hn::Zero(tag))...};
        std::array<hn::Vec<Tag>, tileRows> right = left;
        for (size_t step = 0; step < depth; ++step, panel += panelWidth) {
            const auto first = hn::Load(tag, panel);
            const auto second = hn::Load(tag, panel + lanes);
            ((left[row] = Sum::add(broadcast(rows[row], step), first, left[row]),
              right[row] = Sum::add(broadcast(rows[row], step), second, right[row])),
             ...);
        }
        (finish(row, left[row], right[row]), ...);
    }(std::make_index_sequence<tileRows>());
}

} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
