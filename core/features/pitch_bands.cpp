#include "core/features/pitch_bands.h"

#include "core/base/parallel.h"
#include "core/dsp/fft.h"
#include "core/numeric/padded_matrix.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

// The note network was trained on exactly these values: tools/note_network/train.py has the same constants.
namespace bellbird {

namespace {

constexpr size_t bandCount = PitchBands::semitones * PitchBands::perSemitone;
constexpr size_t nearbyFrames = 43;
/// A pause is not turned up by more than 40 dB, or its hum would become notes.
constexpr float quietestLevel = 1e-4F;
constexpr float dynamicRange = 1e5F;
constexpr float logScale = 1.0F / 8;

/// Triangular bands on one window's spectrum. Each reaches its neighbours' centres, and at least the next bins.
class SemitoneBank {
public:
    SemitoneBank(size_t length, size_t size, int perSemitone, size_t firstPlace)
        : window_(hannWindow(length)), size_(size) {
        for (float& weight : window_) {
            weight *= 4.0F / length; // a full-scale sine has power 1
        }
        const int middle = perSemitone / 2;
        for (size_t semitone = 0; semitone < PitchBands::semitones; ++semitone) {
            for (int band = 0; band < perSemitone; ++band) {
                const double pitch = PitchBands::lowestPitch + semitone + (band - middle) * 1.0 / perSemitone;
                const double centre = 440 * std::exp2((pitch - 69) / 12) * size / analysisRate;
                const double reach = std::max(centre * (std::exp2(1.0 / 12 / perSemitone) - 1), 1.0);
                addBand(semitone * PitchBands::perSemitone + firstPlace + band, centre, reach);
            }
        }
    }

    PowerSpectrum makeSpectrum() const { return {window_, size_}; }

    /// Sets this bank's places in `power` from the samples around `centre`.
    void measure(Signal signal, size_t centre, PowerSpectrum& spectrum, std::span<float> power) const {
        const size_t half = window_.size() / 2;
        const bool inside = centre >= half && centre + half <= signal.size();
        const std::span<const float> bins =
            spectrum.of(inside ? &signal[centre - half] : padded(signal, centre).data());
        const Eigen::Array4f* weights = weights_.data();
        for (const Band& band : bands_) {
            Eigen::Array4f sum = Eigen::Array4f::Zero();
            for (size_t bin = band.firstBin; bin < band.endBin; bin += 4) {
                sum += *weights++ * Eigen::Array4f::Map(&bins[bin]);
            }
            power[band.place] = sum.sum();
        }
    }

private:
    struct Band {
        size_t place;
        size_t firstBin;
        size_t endBin;
    };

    void addBand(size_t place, double centre, double reach) {
        const Band band{place, static_cast<size_t>(centre - reach + 1), static_cast<size_t>(centre + reach + 1)};
        for (size_t bin = band.firstBin; bin < band.endBin; bin += 4) {
            const Eigen::Array4d distance = (Eigen::Array4d(0, 1, 2, 3) + (bin - centre)).abs();
            weights_.emplace_back((1 - distance / reach).max(0).cast<float>());
        }
        bands_.push_back(band);
    }

    std::vector<float> padded(Signal signal, size_t centre) const {
        const size_t half = window_.size() / 2;
        const size_t before = std::min(half, centre);
        const size_t after = std::min(half, signal.size() - centre);
        std::vector<float> samples(window_.size());
        std::ranges::copy(signal.subspan(centre - before, before + after), &samples[half - before]);
        return samples;
    }

    std::vector<float> window_;
    size_t size_;
    std::vector<Band> bands_;
    /// Band after band, four bins at a time.
    std::vector<Eigen::Array4f> weights_;
};

} // namespace

PitchBands::PitchBands(Signal signal) : signal_(signal), levels_(roundUp(signal.size(), hop) / hop) {
    constexpr size_t framesAtOnce = 4096;
    std::vector<float> variances(levels_.size());
    parallelChunks(variances.size(), framesAtOnce, [&](size_t begin, size_t end) {
        for (size_t frame = begin; frame < end; ++frame) {
            const auto block = Eigen::ArrayXf::Map(&signal[frame * hop], std::min(hop, signal.size() - frame * hop));
            const auto centred = block - block[0]; // so that a constant has no variance at all
            variances[frame] = (centred - centred.mean()).square().mean();
        }
    });
    const float floor = variances.empty() ? 0 : quietestLevel * std::ranges::max(variances);
    for (size_t frame = 0; frame < levels_.size(); ++frame) {
        const size_t first = frame - std::min(frame, nearbyFrames);
        const size_t end = std::min(frame + nearbyFrames + 1, variances.size());
        levels_[frame] = std::max(floor, Eigen::ArrayXf::Map(&variances[first], end - first).maxCoeff());
    }
}

void PitchBands::compute(ptrdiff_t first, ptrdiff_t last, const std::function<void(const Frame&)>& visit) const {
    static const SemitoneBank longBank(3072, 4096, 3, 0);
    static const SemitoneBank shortBank(1024, 1024, 1, 3);
    PowerSpectrum longSpectrum = longBank.makeSpectrum();
    PowerSpectrum shortSpectrum = shortBank.makeSpectrum();
    Eigen::ArrayXf power(bandCount);
    Eigen::ArrayXf values(bandCount);
    for (ptrdiff_t frame = first; frame < last; ++frame) {
        if (frame >= 0 && frame < std::ssize(levels_) && std::isnormal(levels_[frame])) {
            longBank.measure(signal_, frame * hop, longSpectrum, {power.data(), bandCount});
            shortBank.measure(signal_, frame * hop, shortSpectrum, {power.data(), bandCount});
            values = (1 + power / levels_[frame] * dynamicRange).log() * logScale;
        } else {
            values = power.setZero();
        }
        visit({{values.data(), bandCount}, {power.data(), bandCount}});
    }
}

} // namespace bellbird
