#pragma once

#include "core/audio/mono_signal.h"
#include "core/dsp/frame_sink.h"

namespace bellbird::spectrogram {

inline constexpr size_t frameLength = 1024;
inline constexpr size_t hop = 512;
inline constexpr size_t bins = frameLength / 2 + 1;

/// The power that a full-scale sine has in its bin.
inline constexpr float fullScalePower = 2.0F * (frameLength / 4.0F) * (frameLength / 4.0F);

constexpr size_t frameCount(size_t samples) {
    return samples < frameLength ? 0 : (samples - frameLength) / hop + 1;
}

/// The one-sided power of Hann-windowed frames, without padding.
void compute(Signal signal, const FrameSink& sink);

} // namespace bellbird::spectrogram
