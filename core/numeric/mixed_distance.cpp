#include "core/numeric/mixed_distance.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/mixed_distance.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

float sumGaps(Metric metric, std::span<const float> a, std::span<const float> b, std::span<const float> nominal) {
    const Floats one = hn::Set(floats, 1);
    Floats sum = hn::Zero(floats);
    for (size_t i = 0; i < a.size(); i += lanes) {
        const Floats first = loadFloats(&a[i]);
        const Floats second = loadFloats(&b[i]);
        Floats gap = hn::AbsDiff(first, second);
        if (const auto missing = hn::IsNaN(gap); !hn::AllFalse(floats, missing)) {
            const Floats known = hn::IfThenElse(hn::IsNaN(first), second, first);
            const Floats widest = hn::IfThenElse(hn::IsNaN(known), one, hn::Max(known, hn::Sub(one, known)));
            gap = hn::IfThenElse(missing, widest, gap);
        }
        // Labels differ by at least 1, and so does a missing one from any.
        gap = hn::IfThenElse(hn::Eq(loadFloats(&nominal[i]), hn::Zero(floats)), gap, hn::Min(gap, one));
        sum = hn::MulAdd(gap, metric == Metric::Euclidean ? gap : one, sum);
    }
    return hn::ReduceSum(floats, sum);
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(sumGaps);

float mixedDistance(Metric metric, std::span<const float> a, std::span<const float> b, std::span<const float> nominal) {
    const float sum = HWY_DYNAMIC_DISPATCH(sumGaps)(metric, a, b, nominal);
    return metric == Metric::Euclidean ? std::sqrt(sum) : sum;
}

} // namespace bellbird
#endif
