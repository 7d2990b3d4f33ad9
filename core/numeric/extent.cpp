#include "core/numeric/extent.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/extent.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

Extent findExtent(std::span<const float> values) {
    const Floats first = hn::Set(floats, values.front());
    Floats least = first;
    Floats most = first;
    auto invalid = hn::IsNaN(first);
    for (size_t i = 0; i < values.size(); i += lanes) {
        const size_t left = values.size() - i;
        const Floats some = left >= lanes ? loadFloats(&values[i]) : hn::LoadNOr(first, floats, &values[i], left);
        least = hn::Min(least, some);
        most = hn::Max(most, some);
        invalid = hn::Or(invalid, hn::IsNaN(some));
    }
    if (!hn::AllFalse(floats, invalid)) {
        return {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::quiet_NaN()};
    }
    return {hn::ReduceMin(floats, least), hn::ReduceMax(floats, most)};
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(findExtent);

Extent extentOf(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(findExtent)(values);
}

} // namespace bellbird
#endif
