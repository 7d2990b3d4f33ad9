#pragma once

#include "core/audio/notes.h"

#include <QString>

#include <filesystem>
#include <span>
#include <string_view>

namespace bellbird {

inline constexpr size_t largestMidiMegabytes = 16;
inline constexpr size_t mostMidiNotes = 1'000'000;

/// The notes of all of a Standard MIDI File's tracks, percussion aside.
struct MidiPiece {
    Notes notes;
    /// Part of the file could not be read; `notes` has the rest.
    bool damaged = false;

    double seconds() const { return endSeconds(notes); }
    /// For the user; empty if the file is whole.
    QString damageReport() const;
};

/// Throws FileError, with the reason, for a file that is unreadable, past the limits or without pitched notes.
MidiPiece readMidiFile(const std::filesystem::path& path);

/// Writes the notes' times in seconds at the default tempo, atomically. Throws FileError.
void writeMidiFile(const std::filesystem::path& path, const Notes& notes);

/// Whether the file starts like a MIDI file, whatever its name. One that cannot be read does not.
bool isMidiFile(const std::filesystem::path& path);

/// Whether the name ends like a MIDI file's. Only folder scans ask: reading goes by content.
bool hasMidiSuffix(const std::filesystem::path& path);
/// The suffixes that `hasMidiSuffix` knows, with their dots.
std::span<const std::string_view> midiSuffixes();

} // namespace bellbird
