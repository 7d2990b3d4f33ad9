#include "tests/support/tones.h"

#include "core/audio/mono_signal.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bellbird::test {

std::vector<float> tonesOf(const Notes& notes, double seconds) {
    constexpr double fadeSamples = 200;
    std::vector<float> samples(seconds * analysisRate);
    for (const Note& note : notes) {
        const double turn = 2 * std::numbers::pi * 440 * std::exp2((note.pitch - 69) / 12.0) / analysisRate;
        const double amplitude = 0.1 * std::pow(note.velocity / 127.0, 2);
        const size_t first = note.seconds.start * analysisRate;
        const size_t length = note.seconds.length() * analysisRate;
        for (size_t i = 0; i < length && first + i < samples.size(); ++i) {
            const double fade = std::min(std::min(i, length - i) / fadeSamples, 1.0);
            for (int harmonic = 1; harmonic <= 8 && harmonic * turn < std::numbers::pi; ++harmonic) {
                samples[first + i] += amplitude * fade / harmonic * std::sin(harmonic * turn * i);
            }
        }
    }
    return samples;
}

} // namespace bellbird::test
