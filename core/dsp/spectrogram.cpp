#include "core/dsp/spectrogram.h"

#include "core/dsp/fft.h"

#include <numbers>

namespace bellbird::spectrogram {

void compute(Signal signal, const FrameSink& sink) {
    // One-sided power doubles every bin but the ends; the window does the doubling.
    static const std::vector<float> window = [] {
        std::vector<float> scaled = hannWindow(frameLength);
        for (float& weight : scaled) {
            weight *= std::numbers::sqrt2_v<float>;
        }
        return scaled;
    }();
    PowerSpectrum spectrum(window, frameLength);
    for (size_t frame = 0; frame < frameCount(signal.size()); ++frame) {
        const std::span<float> power = spectrum.of(&signal[frame * hop]);
        power.front() /= 2;
        power.back() /= 2;
        sink(power);
    }
}

} // namespace bellbird::spectrogram
