#pragma once

#include "core/audio/mono_signal.h"
#include "core/dsp/frame_sink.h"

/// The constant-Q transform of Schoerkhuber and Klapuri (2010).
namespace bellbird::cqt {

inline constexpr size_t binsPerOctave = 24;
inline constexpr size_t octaves = 4;
inline constexpr size_t bins = binsPerOctave * octaves;
inline constexpr size_t hop = 180;

/// The magnitude that a full-scale sine has in its bin: half the window's mean.
inline constexpr float fullScaleMagnitude = 0.243F;

/// In Hz: from 67.3 at bin 0 to 1046.5.
double frequency(double bin);

constexpr size_t frameCount(size_t samples) {
    return (samples + hop - 1) / hop;
}

/// Magnitudes; frame t is centred on sample t * hop. Each octave is computed at half the rate and twice the
/// hop of the one above, and interpolated linearly in time.
void compute(Signal signal, const FrameSink& sink);

} // namespace bellbird::cqt
