#pragma once

#include "core/audio/notes.h"

#include <QString>

#include <cstdint>

namespace bellbird {

enum class ChordKind : uint8_t {
    Major,
    MajorSeventh,
    DominantSeventh,
    SuspendedSeventh,
    SharpFifthSeventh,
    FlatFifthSeventh,
    /// Minor triads are of this kind too.
    MinorSeventh,
    HalfDiminished,
    Diminished,
};

inline constexpr size_t chordKindCount = 9;

/// A stretch of a piece under one harmony.
struct Chord {
    TimeSpan seconds;
    /// The pitch class: 0 is C.
    int root = 0;
    ChordKind kind = ChordKind::Major;
    /// The kind's seventh sounds. This matters only to the name.
    bool hasSeventh = false;

    /// As on a lead sheet: "C", "Am", "Am7", "F♯7sus4".
    QString name() const;
    bool operator==(const Chord&) const = default;
};

/// Segments and labels a piece with the HarmAn search of Pardo & Birmingham (2002). The chords are in order and do
/// not overlap.
std::vector<Chord> findChords(const Notes& notes);

/// Each kind's share of the chords, in the order of ChordKind; all zeros without chords.
std::vector<float> chordFrequencies(const std::vector<Chord>& chords);

/// Column names, which are stable and not translated: "maj", "min7".
std::vector<QString> chordFrequencyNames();

} // namespace bellbird
