#pragma once

#include "core/audio/mono_signal.h"
#include "core/dsp/frame_sink.h"

#include <cstdint>

namespace bellbird {

enum class TransformKind : uint8_t { Spectrogram, Cqt };

/// What callers need to treat the time-frequency transforms alike.
struct Transform {
    size_t bins;
    size_t hop;
    size_t (*frameCount)(size_t samples);
    void (*compute)(Signal signal, const FrameSink& sink);
    /// The value of a full-scale sine in its bin.
    float fullScale;
    /// 10 for powers, 20 for magnitudes.
    float decibelsPerDecade;
    /// Where the hop around the first frame's centre begins, in hops from the signal's start.
    double startHops;

    /// Turns a frame into decibels above a floor that lies `depth` dB under full scale. Zero stays zero.
    void toDecibelsAboveFloor(std::span<float> frame, float depth) const;
    /// The same on a scale where full scale is 0 dB, and zero becomes the negative `floorDecibels`.
    void toDecibels(std::span<float> frame, float floorDecibels) const;
};

const Transform& transformOf(TransformKind kind);

} // namespace bellbird
