#include "core/dsp/fft.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/dsp/fft.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

void applyWindow(const float* samples, std::span<const float> window, float* out) {
    for (size_t i = 0; i < window.size(); i += lanes) {
        const size_t left = window.size() - i;
        hn::Store(hn::Mul(hn::LoadN(floats, samples + i, left), hn::LoadN(floats, &window[i], left)), floats, out + i);
    }
}

HWY_INLINE Floats squaredLength(Floats x, Floats y) {
    return hn::MulAdd(x, x, hn::Mul(y, y));
}

/// Bins k and half - k of the real spectrum are E + T and the conjugate of E - T, where E is the even samples'
/// spectrum and T is the odd samples', turned by -2 pi k / size.
void partAndSquare(const float* both, std::span<const float> cosines, const float* sines, float* power) {
    const size_t half = 2 * cosines.size();
    for (size_t index = 0; index < cosines.size(); index += lanes) {
        const size_t low = index + 1;
        const size_t high = half - index - lanes;
        Floats real;
        Floats imaginary;
        Floats mirroredReal;
        Floats mirroredImaginary;
        hn::LoadInterleaved2(floats, both + 2 * low, real, imaginary);
        hn::LoadInterleaved2(floats, both + 2 * high, mirroredReal, mirroredImaginary);
        mirroredReal = hn::Reverse(floats, mirroredReal);
        mirroredImaginary = hn::Reverse(floats, mirroredImaginary);

        const Floats evenReal = hn::Add(real, mirroredReal);
        const Floats evenImaginary = hn::Sub(imaginary, mirroredImaginary);
        const Floats oddReal = hn::Add(imaginary, mirroredImaginary);
        const Floats oddImaginary = hn::Sub(mirroredReal, real);
        const Floats cosine = loadFloats(&cosines[index]);
        const Floats sine = loadFloats(sines + index);
        const Floats turnedReal = hn::MulAdd(cosine, oddReal, hn::Mul(sine, oddImaginary));
        const Floats turnedImaginary = hn::NegMulAdd(sine, oddReal, hn::Mul(cosine, oddImaginary));

        const Floats lowPower = squaredLength(hn::Add(evenReal, turnedReal), hn::Add(evenImaginary, turnedImaginary));
        const Floats highPower = squaredLength(hn::Sub(evenReal, turnedReal), hn::Sub(evenImaginary, turnedImaginary));
        hn::StoreU(lowPower, floats, power + low);
        hn::StoreU(hn::Reverse(floats, highPower), floats, power + high);
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(applyWindow);
HWY_EXPORT(partAndSquare);

PowerSpectrum::PowerSpectrum(std::span<const float> window, size_t size)
    : fft_(ComplexFft::Direction::Forward, size / 2), power_(size / 2 + 1) {
    std::ranges::transform(window, std::back_inserter(window_), [](float weight) { return weight / 2; });
    for (size_t bin = 1; bin <= size / 4; ++bin) {
        const double angle = 2 * std::numbers::pi * bin / size;
        cosines_.push_back(static_cast<float>(std::cos(angle)));
        sines_.push_back(static_cast<float>(std::sin(angle)));
    }
}

std::span<float> PowerSpectrum::of(const float* samples) {
    HWY_DYNAMIC_DISPATCH(applyWindow)(samples, window_, reinterpret_cast<float*>(fft_.input().data()));
    const std::span<const Complex> both = fft_.transform();
    HWY_DYNAMIC_DISPATCH(partAndSquare)
    (reinterpret_cast<const float*>(both.data()), cosines_, sines_.data(), power_.data());
    const float lowest = 2 * (both.front().real() + both.front().imag());
    const float highest = 2 * (both.front().real() - both.front().imag());
    power_.front() = lowest * lowest;
    power_.back() = highest * highest;
    return power_;
}

std::vector<float> hannWindow(size_t length) {
    std::vector<float> window(length);
    for (size_t i = 0; i < length; ++i) {
        window[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / (length - 1));
    }
    return window;
}

} // namespace bellbird
#endif
