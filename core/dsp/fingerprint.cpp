#include "core/dsp/fingerprint.h"

#include "core/dsp/fft.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace bellbird {

namespace {

constexpr size_t decimation = 4;
constexpr int taps = 32;
constexpr double lowRate = static_cast<double>(analysisRate) / decimation;
constexpr size_t frameLength = 1024;
constexpr size_t hop = 256;
/// A change is taken over many frames, so that it matters little where in a hop a copy begins.
constexpr int trendFrames = 14;
constexpr int bands = 33;
constexpr double lowestHertz = 200;
constexpr double highestHertz = 2000;
/// Bands below this share of their frame hold little but a codec's noise.
constexpr float floorShare = 3e-4F;
/// In natural logarithms of energy: 1.3 dB.
constexpr float clearChange = 0.3F;
constexpr float silentVariance = 1e-7F; // -70 dB

static_assert(Fingerprint::momentSeconds == hop / lowRate);

using Taps = Eigen::Matrix<float, taps, 1>;
using Slopes = Eigen::Array<float, bands - 1, 1>;
using Trend = Eigen::Matrix<float, trendFrames, 1>;

/// Cuts at half the low rate. A short filter will do, since only what lies above 3.5 kHz folds into the bands.
Taps lowPass() {
    const std::vector<float> window = hannWindow(taps + 2);
    Taps filter;
    for (int tap = 0; tap < taps; ++tap) {
        const double phase = std::numbers::pi * (tap - (taps - 1) / 2.0) / decimation;
        filter[tap] = window[tap + 1] * std::sin(phase) / phase;
    }
    return filter / filter.sum();
}

/// One period of a sine: the mean of the later frames less that of the earlier ones.
Trend trendWeights() {
    Trend weights;
    for (int frame = 0; frame < trendFrames; ++frame) {
        weights[frame] = -std::sin(2 * std::numbers::pi * (frame + 0.5) / trendFrames);
    }
    return 2 * weights / weights.lpNorm<1>();
}

std::array<size_t, bands + 1> bandEdges() {
    std::array<size_t, bands + 1> edges{};
    for (size_t edge = 0; edge < edges.size(); ++edge) {
        const double hertz = lowestHertz * std::pow(highestHertz / lowestHertz, static_cast<double>(edge) / bands);
        edges[edge] = std::lround(hertz * frameLength / lowRate);
    }
    return edges;
}

bool isSilent(Signal samples) {
    const Eigen::Map<const Eigen::ArrayXf> values(samples.data(), std::ssize(samples));
    return (values - values.mean()).square().mean() < silentVariance;
}

} // namespace

struct Fingerprinter::State {
    Taps filter = lowPass();
    Trend trend = trendWeights();
    std::array<size_t, bands + 1> edges = bandEdges();
    PowerSpectrum spectrum{hannWindow(frameLength), frameLength};
    /// What the filter and the frames still need.
    std::vector<float> input;
    std::vector<float> low;
    /// Of the latest frames, as a ring.
    std::array<Slopes, trendFrames> slopes;
    size_t frames = 0;
    size_t hops = 0;
    size_t silentHops = 0;
    std::vector<Fingerprint::Moment> moments;

    void addHop() {
        ++hops;
        silentHops += isSilent(std::span(input).first(hop * decimation)) ? 1 : 0;
        low.resize(low.size() + hop);
        const std::span made = std::span(low).last(hop);
        for (size_t at = 0; at < hop; ++at) {
            made[at] = filter.dot(Eigen::Map<const Taps>(&input[at * decimation]));
        }
        input.erase(input.begin(), input.begin() + hop * decimation);
        if (low.size() == frameLength) {
            addFrame();
            low.erase(low.begin(), low.begin() + hop);
        }
    }

    Slopes slopesOfFrame() {
        constexpr float faintest = 1e-4F; // the energy of a tone at about -88 dB
        const std::span<const float> power = spectrum.of(low.data());
        Eigen::Array<float, bands, 1> energy;
        for (int band = 0; band < bands; ++band) {
            energy[band] = Eigen::Map<const Eigen::ArrayXf>(&power[edges[band]], edges[band + 1] - edges[band]).sum();
        }
        const Eigen::Array<float, bands, 1> level = (energy + std::max(floorShare * energy.sum(), faintest)).log();
        return level.head<bands - 1>() - level.tail<bands - 1>();
    }

    void addFrame() {
        slopes[frames++ % trendFrames] = slopesOfFrame();
        if (frames < trendFrames) {
            return;
        }
        Slopes change = Slopes::Zero();
        for (int frame = 0; frame < trendFrames; ++frame) {
            change += trend[frame] * slopes[(frames + frame) % trendFrames];
        }
        Fingerprint::Moment moment;
        for (int slope = 0; slope < change.size(); ++slope) {
            moment.grows |= static_cast<uint32_t>(change[slope] > 0) << slope;
            moment.clear |= static_cast<uint32_t>(std::abs(change[slope]) > clearChange) << slope;
        }
        moments.push_back(moment);
    }
};

Fingerprinter::Fingerprinter() : state_(std::make_unique<State>()) {}

Fingerprinter::~Fingerprinter() = default;

void Fingerprinter::restart() {
    state_ = std::make_unique<State>();
}

void Fingerprinter::push(Signal block) {
    constexpr size_t needed = hop * decimation + taps;
    while (!block.empty()) {
        const size_t taken = std::min(block.size(), needed - state_->input.size());
        state_->input.append_range(block.first(taken));
        block = block.subspan(taken);
        if (state_->input.size() == needed) {
            state_->addHop();
        }
    }
}

Fingerprint Fingerprinter::finish() && {
    state_->moments.shrink_to_fit();
    return {std::move(state_->moments),
            static_cast<float>(state_->silentHops) / static_cast<float>(std::max<size_t>(state_->hops, 1))};
}

Fingerprint fingerprintOf(Signal signal) {
    Fingerprinter fingerprinter;
    fingerprinter.push(signal);
    return std::move(fingerprinter).finish();
}

} // namespace bellbird
