#include "core/dsp/transform.h"

#include "core/dsp/cqt.h"
#include "core/dsp/spectrogram.h"
#include "core/numeric/array_view.h"

#include <numbers>

namespace bellbird {

void Transform::toDecibelsAboveFloor(std::span<float> frame, float depth) const {
    const float floor = fullScale * std::pow(10.0F, -depth / decibelsPerDecade);
    auto values = arrayOf(frame);
    values = (1 + values * (1 / floor)).log() * (decibelsPerDecade * std::numbers::log10e_v<float>);
}

void Transform::toDecibels(std::span<float> frame, float floorDecibels) const {
    toDecibelsAboveFloor(frame, -floorDecibels);
    arrayOf(frame) += floorDecibels;
}

const Transform& transformOf(TransformKind kind) {
    static constexpr Transform power{.bins = spectrogram::bins,
                                     .hop = spectrogram::hop,
                                     .frameCount = spectrogram::frameCount,
                                     .compute = spectrogram::compute,
                                     .fullScale = spectrogram::fullScalePower,
                                     .decibelsPerDecade = 10,
                                     .startHops = 0.5};
    static constexpr Transform constantQ{.bins = cqt::bins,
                                         .hop = cqt::hop,
                                         .frameCount = cqt::frameCount,
                                         .compute = cqt::compute,
                                         .fullScale = cqt::fullScaleMagnitude,
                                         .decibelsPerDecade = 20,
                                         .startHops = -0.5};
    return kind == TransformKind::Cqt ? constantQ : power;
}

} // namespace bellbird
