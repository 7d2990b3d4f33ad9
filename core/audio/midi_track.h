#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The inside of a Standard MIDI File, for its reader and writer.
namespace bellbird::midi {

inline constexpr size_t channelCount = 16;
/// Channel 10, counted from 0.
inline constexpr uint8_t percussionChannel = 9;
/// In microseconds a quarter note.
inline constexpr uint32_t defaultTempo = 500'000;

/// Status bytes. Those below `SystemExclusive` carry a channel in their lower half.
enum Status : uint8_t {
    NoteOff = 0x80,
    NoteOn = 0x90,
    Controller = 0xB0,
    Program = 0xC0,
    ChannelPressure = 0xD0,
    SystemExclusive = 0xF0,
    TimeCode = 0xF1,
    SongPosition = 0xF2,
    SongSelect = 0xF3,
    Escape = 0xF7,
    Meta = 0xFF,
};

enum MetaType : uint8_t { EndOfTrack = 0x2F, SetTempo = 0x51 };

struct KeyEvent {
    enum class Kind : uint8_t { Press, Release, ReleaseAll };

    uint64_t tick;
    Kind kind;
    uint8_t channel;
    uint8_t pitch;
    uint8_t velocity;
};

struct TempoChange {
    uint64_t tick;
    uint32_t tempo;
};

/// A message that may assign a channel to percussion or to a pitched instrument.
struct SetupEvent {
    enum class Kind : uint8_t { Reset, XgReset, PartMode, BankSelect, ProgramChange };

    uint64_t tick = 0;
    Kind kind = Kind::Reset;
    uint8_t channel = 0;
    /// The part mode, which is 0 for a pitched instrument, or the bank's most significant byte.
    uint8_t value = 0;
};

struct Track {
    enum class Ending : uint8_t {
        Marked,
        /// The bytes end after a whole event, but not an end-of-track event.
        Unmarked,
        /// An event is incomplete or makes no sense.
        Broken,
    };

    std::vector<KeyEvent> keys;
    std::vector<TempoChange> tempoChanges;
    std::vector<SetupEvent> setupEvents;
    uint64_t lastTick = 0;
    size_t bytesRead = 0;
    Ending ending = Ending::Unmarked;
};

/// Reads a track chunk's events as far as they make sense.
Track readTrack(std::string_view bytes);

struct TickedNote {
    uint64_t start;
    uint64_t end;
    uint8_t channel;
    uint8_t pitch;
    uint8_t velocity;
};

/// Pairs each press with a release, the oldest first. Where a key has fewer releases than presses, that would shift
/// all its later notes, so there a press ends the note before it. What is never ended lasts to the track's end.
std::vector<TickedNote> pairKeys(const Track& track);

} // namespace bellbird::midi
