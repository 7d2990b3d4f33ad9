#include "core/numeric/vectors.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/vectors.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

template <class Element>
float dotOf(std::span<const float> a, std::span<const Element> b) {
    return dot(b.data(), a.data(), b.size());
}

template <class Element>
void addScaledTo(std::span<float> sum, float weight, std::span<const Element> values) {
    addScaled(sum.data(), weight, values.data(), values.size());
}

size_t findLargest(std::span<const float> values) {
    Floats largest = hn::Zero(floats);
    for (size_t i = 0; i < values.size(); i += lanes) {
        largest = hn::Max(largest, hn::Abs(loadFloats(&values[i])));
    }
    largest = hn::MaxOfLanes(floats, largest);
    for (size_t i = 0; i < values.size(); i += lanes) {
        if (const intptr_t lane = hn::FindFirstTrue(floats, hn::Eq(hn::Abs(loadFloats(&values[i])), largest));
            lane >= 0) {
            return i + lane;
        }
    }
    return 0;
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT_T(dotOfFloats, dotOf<float>);
HWY_EXPORT_T(dotOfIntegers, dotOf<int16_t>);
HWY_EXPORT_T(addScaledFloats, addScaledTo<float>);
HWY_EXPORT_T(addScaledIntegers, addScaledTo<int16_t>);
HWY_EXPORT(findLargest);

float dot(std::span<const float> a, std::span<const float> b) {
    return HWY_DYNAMIC_DISPATCH_T(dotOfFloats)(a, b);
}

float dot(std::span<const float> a, std::span<const int16_t> b) {
    return HWY_DYNAMIC_DISPATCH_T(dotOfIntegers)(a, b);
}

void addScaled(std::span<float> sum, float weight, std::span<const float> values) {
    HWY_DYNAMIC_DISPATCH_T(addScaledFloats)(sum, weight, values);
}

void addScaled(std::span<float> sum, float weight, std::span<const int16_t> values) {
    HWY_DYNAMIC_DISPATCH_T(addScaledIntegers)(sum, weight, values);
}

bool normalise(std::span<float> values) {
    const float energy = dot(values, values);
    if (!std::isnormal(energy)) {
        return false;
    }
    const float factor = 1 / std::sqrt(energy);
    for (float& value : values) {
        value *= factor;
    }
    return true;
}

size_t indexOfLargest(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(findLargest)(values);
}

} // namespace bellbird
#endif
