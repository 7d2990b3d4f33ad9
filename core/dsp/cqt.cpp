#include "core/dsp/cqt.h"

#include "core/audio/resampler.h"
#include "core/numeric/product_table.h"

#include <array>
#include <cmath>
#include <numbers>

namespace bellbird::cqt {

namespace {

constexpr double tau = 2 * std::numbers::pi;

// The top octave ends near 1 kHz, so a quarter of the rate holds it, and its atoms are a quarter as long.
constexpr size_t decimation = 4;
constexpr size_t octaveHop = hop / decimation;

/// In samples at the analysis rate.
double atomLength(size_t bin) {
    const double quality = 1 / (std::exp2(1.0 / binsPerOctave) - 1);
    return std::round(quality * analysisRate / frequency(bin));
}

size_t halfSpan() {
    return static_cast<size_t>(std::ceil(atomLength(bins - binsPerOctave) / 2 / decimation));
}

/// The square root of the four-term Blackman-Harris window, for a position from 0 to 1.
double window(double position) {
    if (position < 0 || position > 1) {
        return 0;
    }
    const double angle = tau * position;
    return std::sqrt(0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) -
                     0.01168 * std::cos(3 * angle));
}

/// The top octave's atoms, centred alike: real parts first, then imaginary parts.
ProductTable makeAtoms() {
    PaddedMatrix atoms(2 * binsPerOctave, 2 * halfSpan() + 1);
    for (size_t index = 0; index < binsPerOctave; ++index) {
        const size_t bin = bins - binsPerOctave + index;
        const double length = atomLength(bin);
        for (size_t tap = 0; tap < atoms.columns(); ++tap) {
            const double offset = (static_cast<double>(tap) - static_cast<double>(halfSpan())) * decimation;
            const double weight = window((offset + std::ceil(length / 2)) / (length - 1)) * decimation / length;
            const double phase = tau * frequency(bin) * offset / analysisRate;
            atoms.row(index)[tap] = weight * std::cos(phase);
            atoms.row(binsPerOctave + index)[tap] = weight * std::sin(phase);
        }
    }
    return ProductTable(atoms);
}

using OctaveFrame = std::array<float, binsPerOctave>;

std::vector<OctaveFrame> analyseOctave(std::span<const float> samples, size_t frames) {
    constexpr size_t batch = 96;
    static const ProductTable atoms = makeAtoms();
    const size_t span = 2 * halfSpan() + 1;
    std::vector<float> padded(std::max(frames * octaveHop, samples.size()) + span);
    std::ranges::copy(samples, padded.begin() + static_cast<ptrdiff_t>(halfSpan()));

    std::vector<OctaveFrame> magnitudes(frames);
    PaddedMatrix products = atoms.makeProducts(batch);
    for (size_t first = 0; first < frames; first += batch) {
        const size_t count = std::min(batch, frames - first);
        atoms.multiply({&padded[first * octaveHop], count, octaveHop, span}, products);
        for (size_t frame = 0; frame < count; ++frame) {
            const auto parts = products.row(frame);
            for (size_t bin = 0; bin < binsPerOctave; ++bin) {
                const float real = parts[bin];
                const float imaginary = parts[binsPerOctave + bin];
                magnitudes[first + frame][bin] = std::sqrt(real * real + imaginary * imaginary);
            }
        }
    }
    return magnitudes;
}

} // namespace

double frequency(double bin) {
    return 1046.5 * std::exp2((bin - (bins - 1)) / binsPerOctave);
}

void compute(Signal signal, const FrameSink& sink) {
    const size_t frames = frameCount(signal.size());
    std::array<std::vector<OctaveFrame>, octaves> fromTop;
    std::vector<float> samples = resample(signal, decimation, 1);
    for (size_t octave = 0; octave < octaves; ++octave) {
        if (octave > 0) {
            samples = resample(samples, 2, 1);
        }
        fromTop[octave] = analyseOctave(samples, (frames >> octave) + 2);
    }

    std::array<float, bins> column{};
    for (size_t frame = 0; frame < frames; ++frame) {
        for (size_t octave = 0; octave < octaves; ++octave) {
            const size_t before = frame >> octave;
            const float along = static_cast<float>(frame - (before << octave)) / static_cast<float>(1U << octave);
            const OctaveFrame& from = fromTop[octave][before];
            const OctaveFrame& to = fromTop[octave][before + 1];
            float* out = &column[bins - (octave + 1) * binsPerOctave];
            for (size_t bin = 0; bin < binsPerOctave; ++bin) {
                out[bin] = from[bin] + along * (to[bin] - from[bin]);
            }
        }
        sink(column);
    }
}

} // namespace bellbird::cqt
