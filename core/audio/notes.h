#pragma once

#include <vector>

namespace bellbird {

/// Where no tempo is known, as in a transcription, a beat is this long: MIDI's default of 120 a minute.
inline constexpr double defaultSecondsPerBeat = 0.5;

struct TimeSpan {
    double start = 0;
    double end = 0;

    double length() const { return end - start; }
    bool operator==(const TimeSpan&) const = default;
};

struct Note {
    /// The MIDI number, 0 to 127; 60 is middle C.
    int pitch = 0;
    /// From 1 to 127.
    int velocity = 0;
    TimeSpan seconds;
    /// In quarter notes.
    TimeSpan beats;

    bool operator==(const Note&) const = default;
};

/// A piece's pitched notes, by onset and then by pitch. Each has a positive length.
using Notes = std::vector<Note>;

/// A note at the default tempo.
Note noteAt(int pitch, int velocity, TimeSpan seconds);

/// Puts notes in the order that `Notes` promises.
void sortNotes(Notes& notes);

/// When the last note ends; 0 without notes.
double endSeconds(const Notes& notes);

} // namespace bellbird
