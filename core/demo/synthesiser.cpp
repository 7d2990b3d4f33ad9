#include "core/demo/synthesiser.h"

#include "core/audio/mono_signal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace bellbird::demo {

namespace {

constexpr double tau = 2 * std::numbers::pi;

/// A pitched sound as a sum of fading harmonics.
struct Tone {
    int harmonics;
    /// Harmonic n has the amplitude n^-rolloff, and even ones `evenLevel` of that.
    double rolloff;
    double evenLevel;
    /// Per second, for the fundamental and for each harmonic above it.
    double decay;
    double decayPerHarmonic;
    double attackSeconds;
    double releaseSeconds;
    double drive = 0;
};

/// A drum as a falling sine plus high-passed noise.
struct Drum {
    double fromHertz;
    double toHertz;
    double toneLevel;
    double toneDecay;
    double noiseLevel;
    double noiseDecay;
    /// From 0 for white noise to 1 for a hiss.
    double hiss;
};

// In the order of Instrument.
constexpr std::array tones{
    Tone{10, 1.4, 0.9, 1.2, 0.7, 0.004, 0.12}, Tone{5, 2.0, 0.7, 1.0, 1.6, 0.006, 0.15},
    Tone{12, 1.1, 0.8, 2.0, 1.1, 0.003, 0.10}, Tone{6, 1.0, 0.9, 0.8, 0.3, 0.004, 0.05, 3.5},
    Tone{10, 1.2, 0.9, 0.05, 0.0, 0.25, 0.40}, Tone{6, 0.9, 0.6, 0.0, 0.0, 0.012, 0.04},
    Tone{4, 2.4, 0.7, 0.2, 0.0, 0.05, 0.10},   Tone{12, 1.0, 0.5, 2.0, 1.6, 0.005, 0.06},
    Tone{5, 1.6, 1.0, 1.3, 1.5, 0.008, 0.06},
};
constexpr std::array drums{
    Drum{130, 48, 1.0, 13, 0.05, 120, 0},
    Drum{240, 180, 0.4, 28, 0.55, 20, 0.4},
    Drum{0, 0, 0, 1, 0.35, 65, 1},
    Drum{3100, 3100, 0.03, 9, 0.22, 9, 1},
};

void addTone(const Note& note, const Tone& tone, double brightness, std::span<float> out) {
    constexpr double highestHertz = 0.4 * analysisRate;
    const double hertz = 440 * std::exp2((note.pitch - 69) / 12);
    const auto length = std::min(out.size(), static_cast<size_t>((note.length + tone.releaseSeconds) * analysisRate));
    // Each harmonic is a damped oscillator: next = feedback * now - damping * before.
    struct Oscillator {
        double feedback, damping, now, before;
    };
    std::vector<Oscillator> oscillators;
    for (int harmonic = 1; harmonic <= tone.harmonics && harmonic * hertz < highestHertz; ++harmonic) {
        const double level = std::pow(harmonic, -tone.rolloff / brightness) * (harmonic % 2 == 0 ? tone.evenLevel : 1);
        const double angle = tau * harmonic * hertz / analysisRate;
        const double fade = std::exp(-(tone.decay + tone.decayPerHarmonic * (harmonic - 1)) / analysisRate);
        oscillators.push_back({2 * fade * std::cos(angle), fade * fade, level * std::sin(angle), 0});
    }
    for (size_t i = 0; i < length; ++i) {
        double sample = 0;
        for (Oscillator& one : oscillators) {
            sample += one.now;
            one.before = std::exchange(one.now, one.feedback * one.now - one.damping * one.before);
        }
        if (tone.drive > 0) {
            sample = tone.drive * sample / (1 + std::abs(tone.drive * sample));
        }
        const double time = static_cast<double>(i) / analysisRate;
        const double envelope =
            std::min(time / tone.attackSeconds, 1.0) * std::min(1 - (time - note.length) / tone.releaseSeconds, 1.0);
        out[i] += static_cast<float>(note.loudness * envelope * sample);
    }
}

void addDrum(const Note& note, const Drum& drum, std::span<float> out, Random& random) {
    constexpr double fallPerSecond = 35;
    constexpr double decayToSilence = 6;
    const double seconds =
        decayToSilence / (drum.toneLevel > 0 ? std::min(drum.toneDecay, drum.noiseDecay) : drum.noiseDecay);
    double phase = 0;
    double lastNoise = 0;
    for (size_t i = 0; i < std::min(out.size(), static_cast<size_t>(seconds * analysisRate)); ++i) {
        const double time = static_cast<double>(i) / analysisRate;
        phase +=
            tau * (drum.toHertz + (drum.fromHertz - drum.toHertz) * std::exp(-fallPerSecond * time)) / analysisRate;
        const double noise = random.uniform(-1, 1);
        const double hiss = noise - drum.hiss * std::exchange(lastNoise, noise);
        out[i] +=
            static_cast<float>(note.loudness * (drum.toneLevel * std::exp(-drum.toneDecay * time) * std::sin(phase) +
                                                drum.noiseLevel * std::exp(-drum.noiseDecay * time) * hiss));
    }
}

/// Damped comb filters side by side.
void addRoom(std::vector<float>& samples, double amount) {
    const std::vector<float> dry = samples;
    for (const size_t delay : {557, 691, 827, 1009, 1201}) {
        std::vector<float> line(delay);
        float dulled = 0;
        for (size_t i = 0; i < samples.size(); ++i) {
            float& slot = line[i % delay];
            samples[i] += static_cast<float>(amount / 5) * slot;
            dulled += 0.6F * (slot - dulled);
            slot = dry[i] + 0.75F * dulled;
        }
    }
}

} // namespace

std::vector<float> synthesise(const Score& score, Random& random) {
    constexpr float peakLevel = 0.8F;
    constexpr float fadeSamples = 0.8F * analysisRate;
    std::vector<float> samples(static_cast<size_t>(score.seconds * analysisRate));
    for (const Note& note : score.notes) {
        const auto out =
            std::span(samples).subspan(std::min(samples.size(), static_cast<size_t>(note.start * analysisRate)));
        const size_t instrument = std::to_underlying(note.instrument);
        if (instrument < tones.size()) {
            addTone(note, tones[instrument], score.brightness, out);
        } else {
            addDrum(note, drums[instrument - tones.size()], out, random);
        }
    }
    addRoom(samples, score.reverberation);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const float gain = peakLevel / std::max(-lowest, highest);
    for (size_t i = 0; i < samples.size(); ++i) {
        samples[i] *= gain * std::min(1.0F, static_cast<float>(samples.size() - i) / fadeSamples);
    }
    return samples;
}

} // namespace bellbird::demo
