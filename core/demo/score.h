#pragma once

#include <cstdint>
#include <vector>

namespace bellbird::demo {

enum class Instrument : uint8_t {
    Piano,
    ElectricPiano,
    Guitar,
    DrivenGuitar,
    Strings,
    Organ,
    Flute,
    Synth,
    Bass,
    Kick,
    Snare,
    Hat,
    Ride
};

struct Note {
    Instrument instrument;
    /// In seconds.
    double start;
    double length;
    /// A MIDI note number; drums have none.
    double pitch;
    double loudness;
};

struct Score {
    std::vector<Note> notes;
    double seconds = 0;
    /// Around 1; more gives stronger overtones.
    double brightness = 1;
    double reverberation = 0;
};

} // namespace bellbird::demo
