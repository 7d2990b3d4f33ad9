#pragma once

#include "core/dsp/complex_fft.h"

#include <vector>

namespace bellbird {

/// The power spectrum of real blocks of one size. Each thread needs its own.
/// Even and odd samples go through one complex transform of half the size, and are parted while they are squared:
/// FFTW's real transform takes longer to part them than to transform them.
class PowerSpectrum {
public:
    /// The window is padded with zeros to `size`, a multiple of 64.
    PowerSpectrum(std::span<const float> window, size_t size);

    /// |X[k]|^2 for k = 0 ... size / 2 of the windowed samples; valid until the next call.
    std::span<float> of(const float* samples);

private:
    ComplexFft fft_;
    /// Halved, which parting would otherwise do.
    hwy::AlignedVector<float> window_;
    /// Of 2 pi k / size, for k = 1 ... size / 4.
    hwy::AlignedVector<float> cosines_;
    hwy::AlignedVector<float> sines_;
    hwy::AlignedVector<float> power_;
};

/// The symmetric Hann window.
std::vector<float> hannWindow(size_t length);

} // namespace bellbird
