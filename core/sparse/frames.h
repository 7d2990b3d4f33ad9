#pragma once

#include "core/numeric/padded_matrix.h"

#include <cstdint>
#include <vector>

namespace bellbird {

/// Unit vectors are held as 16-bit integers of about this length, so that their products fit 32 bits.
inline constexpr float integerUnit = 32700;

/// A vector to be coded: `scale` times its integers, then zeros. A view of the Frames that made it.
struct Frame {
    const int16_t* data = nullptr;
    float scale = 0;
    /// The squared Euclidean length.
    float energy = 0;
    /// The integers stored, in whole blocks; none for a zero frame.
    uint16_t length = 0;
    /// The first `head` integers, in whole blocks, carry nearly all of the energy.
    uint16_t head = 0;
    /// At least the Euclidean length of the integers after the head.
    int16_t tailNorm = 0;

    std::span<const int16_t> integers() const { return {data, length}; }
    bool isZero() const { return length == 0; }
    /// Writes the values, and zeros to the end of `padded`.
    void copyTo(std::span<float> padded) const;
};

/// A sequence of frames at 16 bits a value, less trailing zeros: a third of the memory of floats for music.
class Frames {
public:
    enum class Length : uint8_t { Unit, AsGiven };

    /// Collects frames one at a time.
    class Builder {
    public:
        Builder(size_t dimension, size_t expectedCount, Length length);
        void add(std::span<const float> values);
        Frames finish() &&;

    private:
        Length length_;
        PaddedMatrix scratch_;
        std::vector<int16_t> rounded_;
        std::vector<int16_t> integers_;
        std::vector<Frame> frames_;
    };

    Frames() = default;
    Frames(Frames&&) = default;
    Frames& operator=(Frames&&) = default;

    std::span<const Frame> all() const { return frames_; }
    size_t bytes() const { return integers_.size() * sizeof(int16_t) + frames_.size() * sizeof(Frame); }

    /// A copy of the frames, which may be of several owners, that owns its values.
    static Frames copyOf(std::span<const Frame> frames);

private:
    Frames(std::vector<int16_t> integers, std::vector<Frame> frames);

    std::vector<int16_t> integers_;
    std::vector<Frame> frames_;
};

} // namespace bellbird
