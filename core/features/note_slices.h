#pragma once

#include "core/audio/notes.h"

#include <array>
#include <cstdint>
#include <functional>

namespace bellbird {

inline constexpr int pitchClassCount = 12;

/// Times in beats this close are the same: far above rounding errors, and far below any MIDI file's tick.
inline constexpr double beatTolerance = 1e-7;

/// The semitones from `from` up to the next pitch of `to`'s class: 0 to 11.
constexpr int semitonesUp(int from, int to) {
    return ((to - from) % pitchClassCount + pitchClassCount) % pitchClassCount;
}

/// A count for each pitch class, from C.
using PitchClassCounts = std::array<int64_t, pitchClassCount>;

/// A stretch in which no note starts or ends.
struct NoteSlice {
    TimeSpan seconds;
    TimeSpan beats;
    int notes = 0;
    PitchClassCounts pitchClasses{};
};

/// Visits the slices from the first onset to the last offset in order, silent ones too.
void forEachSlice(const Notes& notes, const std::function<void(const NoteSlice&)>& visit);

} // namespace bellbird
