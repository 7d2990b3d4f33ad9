#include "core/numeric/passes.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/passes.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

#include <hwy/contrib/algo/transform-inl.h>
#include <hwy/contrib/dot/dot-inl.h>
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

float sumProducts(std::span<const float> a, std::span<const float> b) {
    return hn::Dot::Compute<0>(floats, a.data(), b.data(), a.size());
}

/// Folds the values into each lane of a result with step(result, values). Lanes past the end see `filler`.
template <class Step>
HWY_INLINE Floats fold(std::span<const float> values, float filler, Step step) {
    Floats result = hn::Zero(floats);
    hn::Foreach(floats, values.data(), values.size(), hn::Set(floats, filler),
                [&](FloatTag /*tag*/, Floats some) HWY_ATTR { result = step(result, some); });
    return result;
}

double findDeviation(std::span<const float> values) {
    // A float's sum stalls after some millions of terms, so stretches are summed apart.
    const auto meanOf = [&](float filler, auto step) HWY_ATTR {
        constexpr size_t stretch = 256;
        double sum = 0;
        for (size_t first = 0; first < values.size(); first += stretch) {
            sum += hn::ReduceSum(floats,
                                 fold(values.subspan(first, std::min(stretch, values.size() - first)), filler, step));
        }
        return sum / static_cast<double>(values.size());
    };
    const auto mean =
        static_cast<float>(meanOf(0, [](Floats sum, Floats some) HWY_ATTR { return hn::Add(sum, some); }));
    return std::sqrt(meanOf(mean, [mean](Floats sum, Floats some) HWY_ATTR {
        const Floats gap = hn::Sub(some, hn::Set(floats, mean));
        return hn::MulAdd(gap, gap, sum);
    }));
}

void fillLogarithms(std::span<const float> values, float offset, float least, float* logs) {
    hn::Transform1(floats, logs, values.size(), values.data(), [=](FloatTag tag, Floats /*old*/, Floats some) HWY_ATTR {
        return hn::Log(tag, hn::Max(hn::Add(some, hn::Set(tag, offset)), hn::Set(tag, least)));
    });
}

void fillMagnitudes(const float* parts, std::span<float> magnitudes) {
    const auto of = [](Floats first, Floats second) HWY_ATTR {
        const Floats real = hn::ConcatEven(floats, second, first);
        const Floats imaginary = hn::ConcatOdd(floats, second, first);
        return hn::Sqrt(hn::MulAdd(real, real, hn::Mul(imaginary, imaginary)));
    };
    size_t done = 0;
    for (; done + lanes <= magnitudes.size(); done += lanes, parts += 2 * lanes) {
        hn::StoreU(of(loadFloats(parts), loadFloats(parts + lanes)), floats, &magnitudes[done]);
    }
    const size_t left = magnitudes.size() - done;
    const size_t inFirst = std::min(2 * left, lanes);
    hn::StoreN(of(hn::LoadN(floats, parts, inFirst), hn::LoadN(floats, parts + inFirst, 2 * left - inFirst)), floats,
               magnitudes.data() + done, left);
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(sumProducts);
HWY_EXPORT(findDeviation);
HWY_EXPORT(fillLogarithms);
HWY_EXPORT(fillMagnitudes);

float sumOfProducts(std::span<const float> a, std::span<const float> b) {
    return HWY_DYNAMIC_DISPATCH(sumProducts)(a, b);
}

double standardDeviation(std::span<const float> values) {
    return values.empty() ? 0 : HWY_DYNAMIC_DISPATCH(findDeviation)(values);
}

void takeLogarithms(std::span<const float> values, float offset, float least, float* logs) {
    HWY_DYNAMIC_DISPATCH(fillLogarithms)(values, offset, least, logs);
}

void takeMagnitudes(std::span<const std::complex<float>> values, float* magnitudes) {
    HWY_DYNAMIC_DISPATCH(fillMagnitudes)(reinterpret_cast<const float*>(values.data()), {magnitudes, values.size()});
}

} // namespace bellbird
#endif
