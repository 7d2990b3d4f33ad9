#include "core/sparse/frames.h"

#include "core/numeric/vectors.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sparse/frames.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

/// A shorter head makes the atom search's bounds cheaper, and leaves it more atoms to check.
constexpr float tailShare = 0.12F;

void splitIntoHeadAndTail(const int16_t* integers, Frame& frame) {
    constexpr float mostTailEnergy = (tailShare * integerUnit) * (tailShare * integerUnit);
    Floats squares = hn::Zero(floats);
    float tailEnergy = 0;
    size_t head = frame.length;
    for (; head > blockLength; head -= blockLength) {
        for (size_t i = head - blockLength; i < head; i += lanes) {
            const Floats values = loadFloats(integers + i);
            squares = hn::MulAdd(values, values, squares);
        }
        const float longerTailEnergy = hn::ReduceSum(floats, squares);
        if (longerTailEnergy > mostTailEnergy) {
            break;
        }
        tailEnergy = longerTailEnergy;
    }
    // Where the energy is spread wide, cutting a little off would save less than its loose bound costs.
    const bool worthSplitting = 2 * head <= frame.length;
    frame.head = worthSplitting ? head : frame.length;
    frame.tailNorm = worthSplitting ? static_cast<int16_t>(std::sqrt(tailEnergy) + 2) : int16_t{0};
}

/// Rounds `values`, which it changes, to `integers`, and describes the result at its given length.
Frame roundFrame(std::span<float> values, int16_t* integers) {
    constexpr float quietestPeak = 1e-30F;
    Floats peaks = hn::Zero(floats);
    for (size_t i = 0; i < values.size(); i += lanes) {
        peaks = hn::Max(peaks, hn::Abs(loadFloats(&values[i])));
    }
    const float peak = hn::ReduceMax(floats, peaks);
    if (peak < quietestPeak) {
        return {};
    }
    // Dividing by the peak first keeps the squares inside a float's range.
    for (size_t i = 0; i < values.size(); i += lanes) {
        hn::Store(hn::Mul(loadFloats(&values[i]), hn::Set(floats, 1 / peak)), floats, &values[i]);
    }
    const float factor = integerUnit / std::sqrt(dot(values.data(), values.data(), values.size()));

    Frame frame{.scale = peak / factor};
    Floats squares = hn::Zero(floats);
    size_t end = 0;
    for (size_t i = 0; i < values.size(); i += lanes) {
        const Ints rounded = hn::NearestInt(hn::Mul(loadFloats(&values[i]), hn::Set(floats, factor)));
        const hn::Rebind<int16_t, IntTag> shorts;
        hn::StoreU(hn::DemoteTo(shorts, rounded), shorts, integers + i);
        squares = hn::MulAdd(hn::ConvertTo(floats, rounded), hn::ConvertTo(floats, rounded), squares);
        end = hn::AllTrue(ints, hn::Eq(rounded, hn::Zero(ints))) ? end : i + lanes;
    }
    frame.energy = hn::ReduceSum(floats, squares); // of the integers; the caller scales it
    frame.length = roundUp(end, blockLength);
    splitIntoHeadAndTail(integers, frame);
    return frame;
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(roundFrame);

void Frame::copyTo(std::span<float> padded) const {
    std::ranges::fill(padded, 0.0F);
    addScaled(padded, scale, integers());
}

Frames::Builder::Builder(size_t dimension, size_t expectedCount, Length length)
    : length_(length), scratch_(1, dimension), rounded_(scratch_.stride()) {
    integers_.reserve(expectedCount * scratch_.stride());
    frames_.reserve(expectedCount);
}

void Frames::Builder::add(std::span<const float> values) {
    std::ranges::copy(values, scratch_.row(0).begin());
    Frame frame = HWY_DYNAMIC_DISPATCH(roundFrame)(scratch_.paddedRow(0), rounded_.data());
    if (length_ == Length::Unit && !frame.isZero()) {
        frame.scale = 1 / std::sqrt(frame.energy);
        frame.energy = 1;
    } else {
        frame.energy *= frame.scale * frame.scale;
    }
    integers_.append_range(std::span(rounded_).first(frame.length));
    frames_.push_back(frame);
}

Frames Frames::Builder::finish() && {
    integers_.shrink_to_fit();
    return {std::move(integers_), std::move(frames_)};
}

Frames::Frames(std::vector<int16_t> integers, std::vector<Frame> frames)
    : integers_(std::move(integers)), frames_(std::move(frames)) {
    const int16_t* next = integers_.data();
    for (Frame& frame : frames_) {
        frame.data = next;
        next += frame.length;
    }
}

Frames Frames::copyOf(std::span<const Frame> frames) {
    std::vector<int16_t> integers;
    integers.reserve(
        std::ranges::fold_left(frames, size_t{0}, [](size_t sum, const Frame& frame) { return sum + frame.length; }));
    for (const Frame& frame : frames) {
        integers.append_range(frame.integers());
    }
    return {std::move(integers), {frames.begin(), frames.end()}};
}

} // namespace bellbird
#endif
