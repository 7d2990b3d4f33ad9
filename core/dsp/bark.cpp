#include "core/dsp/bark.h"

#include "core/audio/mono_signal.h"
#include "core/dsp/hearing.h"
#include "core/dsp/precise_fft.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/dsp/bark.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

using bark::bands;

using DoubleTag = hn::CappedTag<double, blockLength>;
using Doubles = hn::Vec<DoubleTag>;
constexpr DoubleTag doubles;
constexpr size_t doubleLanes = hn::MaxLanes(doubles);

/// Between two contours, phon = slope * decibels + offset.
struct Stretch {
    double fromDecibels;
    double slope;
    double offset;
};

using PhonCurve = std::array<Stretch, contourPhons.size() - 1>;

struct Ear {
    std::array<double, bark::frameLength> window;
    std::array<size_t, bands + 1> firstBin;
    /// [masked band][masking band]
    std::array<std::array<double, bands>, bands> spread;
    std::array<PhonCurve, bands> curves;
};

/// A Hann window, scaled so that squared magnitudes are one-sided power densities at the listening level.
std::array<double, bark::frameLength> makeWindow() {
    constexpr double listeningGain = 0.0875 * 32768;
    std::array<double, bark::frameLength> window{};
    double energy = 0;
    for (size_t i = 0; i < window.size(); ++i) {
        window[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / (window.size() - 1));
        energy += window[i] * window[i];
    }
    for (double& weight : window) {
        weight *= listeningGain / std::sqrt(std::numbers::pi * energy);
    }
    return window;
}

PhonCurve makeCurve(double hertz) {
    const auto levels = contourLevels(hertz);
    PhonCurve curve{};
    for (size_t j = 0; j < curve.size(); ++j) {
        const double slope = (contourPhons[j + 1] - contourPhons[j]) / (levels[j + 1] - levels[j]);
        curve[j] = {levels[j], slope, contourPhons[j] - slope * levels[j]};
    }
    return curve;
}

Ear makeEar() {
    Ear ear{.window = makeWindow()};
    for (size_t band = 0; band < bands; ++band) {
        const double top = bark::edges[band + 1];
        const auto end = static_cast<size_t>(std::ceil(top * bark::frameLength / analysisRate));
        ear.firstBin[band + 1] = std::min(end, bark::frameLength / 2 + 1);
        ear.curves[band] = makeCurve(top);
        for (size_t masker = 0; masker < bands; ++masker) {
            ear.spread[band][masker] = maskingSpread(static_cast<double>(band) - static_cast<double>(masker));
        }
    }
    return ear;
}

HWY_INLINE double sumOfSquares(const double* values, size_t count) {
    Doubles sum = hn::Zero(doubles);
    for (size_t i = 0; i < count; i += doubleLanes) {
        const Doubles some = hn::LoadN(doubles, values + i, count - i);
        sum = hn::MulAdd(some, some, sum);
    }
    return hn::ReduceSum(doubles, sum);
}

/// Writes the frame's power in band b to power[b * doubleLanes].
HWY_INLINE void measureBands(const Ear& ear, const double* frame, PreciseFft& fft, double* power) {
    double* windowed = fft.input().data();
    for (size_t i = 0; i < bark::frameLength; i += doubleLanes) {
        hn::Store(hn::Mul(hn::LoadU(doubles, frame + i), hn::LoadU(doubles, &ear.window[i])), doubles, windowed + i);
    }
    const auto* parts = reinterpret_cast<const double*>(fft.transform().data());
    for (size_t band = 0; band < bands; ++band) {
        power[band * doubleLanes] =
            sumOfSquares(parts + 2 * ear.firstBin[band], 2 * (ear.firstBin[band + 1] - ear.firstBin[band]));
    }
    power[0] -= parts[0] * parts[0] / 2; // 0 Hz has no mirror image to count
}

HWY_INLINE Doubles constant(double value) {
    return hn::Set(doubles, value);
}

HWY_INLINE Doubles phonOf(Doubles power, const PhonCurve& curve) {
    const Doubles decibels =
        hn::Mul(hn::Log(doubles, hn::Max(power, constant(1))), constant(10 * std::numbers::log10e));
    Doubles phon = constant(contourPhons.front());
    for (const Stretch& stretch : curve) {
        phon = hn::IfThenElse(hn::Gt(decibels, constant(stretch.fromDecibels)),
                              hn::MulAdd(decibels, constant(stretch.slope), constant(stretch.offset)), phon);
    }
    return phon;
}

/// 2 ^ ((phon - 40) / 10) from 40 phon up, and (phon / 40) ^ 2.642 below.
HWY_INLINE Doubles soneOf(Doubles phon) {
    const Doubles loud = hn::Mul(hn::Sub(phon, constant(40)), constant(std::numbers::ln2 / 10));
    const Doubles soft = hn::Mul(hn::Log(doubles, hn::Mul(phon, constant(1.0 / 40))), constant(2.642));
    return hn::Exp(doubles, hn::IfThenElse(hn::Ge(phon, constant(40)), loud, soft));
}

/// A vector's lanes are successive frames.
void fillLoudness(std::span<const double> samples, bark::Loudness& loudness) {
    static const Ear ear = makeEar();
    PreciseFft fft(bark::frameLength);
    HWY_ALIGN std::array<double, bands * doubleLanes> power{};
    for (size_t first = 0; first < loudness.frames; first += doubleLanes) {
        for (size_t lane = 0; lane < std::min(doubleLanes, loudness.frames - first); ++lane) {
            measureBands(ear, &samples[(first + lane) * bark::hop], fft, &power[lane]);
        }
        for (size_t band = 0; band < bands; ++band) {
            Doubles masked = hn::Zero(doubles);
            for (size_t masker = 0; masker < bands; ++masker) {
                masked = hn::MulAdd(hn::Load(doubles, &power[masker * doubleLanes]), constant(ear.spread[band][masker]),
                                    masked);
            }
            hn::StoreU(masked, doubles, &loudness.values[band * loudness.stride + first]);
        }
    }
    // Two short passes keep more of the long chains of dependent operations in flight than one would.
    for (size_t band = 0; band < bands; ++band) {
        double* values = &loudness.values[band * loudness.stride];
        for (size_t first = 0; first < loudness.frames; first += doubleLanes) {
            hn::StoreU(phonOf(hn::LoadU(doubles, values + first), ear.curves[band]), doubles, values + first);
        }
        for (size_t first = 0; first < loudness.frames; first += doubleLanes) {
            hn::StoreU(soneOf(hn::LoadU(doubles, values + first)), doubles, values + first);
        }
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(fillLoudness);

bark::Loudness bark::loudness(std::span<const double> samples) {
    const size_t frames = (samples.size() - frameLength) / hop + 1;
    const size_t stride = roundUp(frames, blockLength);
    Loudness result{frames, stride, std::vector<double>(bands * stride)};
    HWY_DYNAMIC_DISPATCH(fillLoudness)(samples, result);
    return result;
}

} // namespace bellbird
#endif
