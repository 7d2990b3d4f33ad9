#pragma once

#include "core/numeric/padded_matrix.h"

#include <array>
#include <vector>

namespace bellbird {

/// A small convolutional network that reads PitchBands and says which pitches sound. Every pitch has the same
/// weights. It was trained on synthetic sound alone, by tools/note_network. Each thread needs its own.
class NoteNetwork {
public:
    /// From PitchBands::lowestPitch: E1 to D♯7.
    static constexpr size_t pitches = 72;
    /// A verdict rests on this many frames before and after its own.
    static constexpr ptrdiff_t framesBefore = 7;
    static constexpr ptrdiff_t framesAfter = 4;

    /// Log odds that a note of one pitch sounds in a frame, and that it starts there.
    struct Verdict {
        float sounding;
        float starting;
    };

    NoteNetwork();

    /// Takes the next frame, and judges the one `framesAfter` before it.
    std::array<Verdict, pitches> push(std::span<const float> bands);

private:
    /// The latest frames of the input and of each layer's output, as rings of rows.
    std::vector<PaddedMatrix> history_;
    size_t frame_ = 0;
};

} // namespace bellbird
