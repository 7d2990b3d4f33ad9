#include "core/features/note_network.h"

#include "core/features/note_network_weights.h"
#include "core/features/pitch_bands.h"

#include <algorithm>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/note_network.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

static_assert(NoteNetwork::pitches % tileRows == 0);

/// For each pitch, out = max(least, start + inputs * weights). A pitch's inputs begin `stride` after those of the one
/// below it. `start` may be `out`.
void addTap(const float* inputs, size_t stride, std::span<const float> weights, const float* start, float least,
            float* out) {
    const Floats floor = hn::Set(floats, least);
    for (size_t column = 0; column < panelWidth; column += 2 * lanes) {
        for (size_t first = 0; first < NoteNetwork::pitches; first += tileRows) {
            std::array<const float*, tileRows> tile{};
            for (size_t row = 0; row < tileRows; ++row) {
                tile[row] = inputs + (first + row) * stride;
            }
            multiplyTile(floats, tile, &weights[column], weights.size() / panelWidth,
                         [&](size_t row, Floats left, Floats right) HWY_ATTR {
                             const size_t at = (first + row) * panelWidth + column;
                             hn::Store(hn::Max(floor, hn::Add(left, loadFloats(start + at))), floats, out + at);
                             hn::Store(hn::Max(floor, hn::Add(right, loadFloats(start + at + lanes))), floats,
                                       out + at + lanes);
                         });
        }
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(addTap);

namespace {

/// The first layer sees this stretch of the spectrum around each pitch: its harmonics, and the notes of which it may
/// be one. Every row of the history has zeros for the semitones beyond either end.
constexpr int semitonesBelow = 24;
constexpr size_t semitonesSeen = 64;
constexpr size_t paddedSemitones = NoteNetwork::pitches + semitonesSeen - 1;
constexpr float unbounded = std::numeric_limits<float>::lowest();

/// One place in the output of the layer before.
struct Tap {
    size_t framesAgo;
    int semitonesUp;
};

struct Layer {
    std::vector<Tap> taps;
    /// The values for each semitone of its input, and how many a tap reads.
    size_t stride = panelWidth;
    size_t depth = panelWidth;
    size_t outputs = panelWidth;
    float least = 0;
    /// A row of `panelWidth` for each input of each tap, and for each pitch.
    hwy::AlignedVector<float> weights;
    hwy::AlignedVector<float> biases;

    /// Returns the stored weights that are left.
    std::span<const int16_t> load(std::span<const int16_t> stored) {
        const size_t inputs = taps.size() * depth;
        const auto at = [&](size_t row, size_t column) { return stored[row * outputs + column] / 256.0F; };
        weights.resize(inputs * panelWidth);
        biases.resize(NoteNetwork::pitches * panelWidth);
        for (size_t column = 0; column < outputs; ++column) {
            for (size_t row = 0; row < inputs; ++row) {
                weights[row * panelWidth + column] = at(row, column);
            }
            for (size_t pitch = 0; pitch < NoteNetwork::pitches; ++pitch) {
                const float height = 2.0F * pitch / (NoteNetwork::pitches - 1) - 1;
                biases[pitch * panelWidth + column] = at(inputs, column) + height * at(inputs + 1, column);
            }
        }
        return stored.subspan((inputs + 2) * outputs);
    }
};

const std::vector<Layer>& layers() {
    static const std::vector<Layer> loaded = [] {
        std::vector<Layer> all{
            {{{0, -semitonesBelow}}, PitchBands::perSemitone, semitonesSeen * PitchBands::perSemitone},
            {{{2, 0}, {1, 0}, {0, 0}}},
            {{{0, -24}, {0, -19}, {0, -12}, {0, 0}, {0, 12}}},
            {{{9, 0}, {6, 0}, {3, 0}, {0, 0}}},
            {.taps = {{0, 0}}, .outputs = 2, .least = unbounded},
        };
        std::span<const int16_t> stored = noteNetworkWeights;
        for (Layer& layer : all) {
            stored = layer.load(stored);
        }
        return all;
    }();
    return loaded;
}

float* placeIn(PaddedMatrix& ring, size_t frame, Tap tap = {}) {
    const size_t stride = ring.columns() / paddedSemitones;
    return &ring.row((frame + ring.rows() - tap.framesAgo) % ring.rows())[(semitonesBelow + tap.semitonesUp) * stride];
}

} // namespace

NoteNetwork::NoteNetwork() {
    for (const Layer& layer : layers()) {
        history_.emplace_back(layer.taps.front().framesAgo + 1, paddedSemitones * layer.stride);
    }
    history_.emplace_back(1, paddedSemitones * panelWidth);
}

std::array<NoteNetwork::Verdict, NoteNetwork::pitches> NoteNetwork::push(std::span<const float> bands) {
    ++frame_;
    std::ranges::copy(bands, placeIn(history_.front(), frame_));
    for (size_t index = 0; index < layers().size(); ++index) {
        const Layer& layer = layers()[index];
        const size_t tapSize = layer.depth * panelWidth;
        float* out = placeIn(history_[index + 1], frame_);
        for (size_t tap = 0; tap < layer.taps.size(); ++tap) {
            const float* inputs = placeIn(history_[index], frame_, layer.taps[tap]);
            const float* start = tap == 0 ? layer.biases.data() : out;
            const float least = tap + 1 == layer.taps.size() ? layer.least : unbounded;
            const std::span<const float> weights(&layer.weights[tap * tapSize], tapSize);
            HWY_DYNAMIC_DISPATCH(addTap)(inputs, layer.stride, weights, start, least, out);
        }
    }
    const float* odds = placeIn(history_.back(), frame_);
    std::array<Verdict, pitches> verdicts{};
    for (size_t pitch = 0; pitch < pitches; ++pitch) {
        verdicts[pitch] = {odds[pitch * panelWidth], odds[pitch * panelWidth + 1]};
    }
    return verdicts;
}

} // namespace bellbird
#endif
