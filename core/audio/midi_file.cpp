#include "core/audio/midi_file.h"

#include "core/audio/decode.h"
#include "core/audio/file_range.h"
#include "core/audio/midi_percussion.h"
#include "core/base/error.h"
#include "core/base/files.h"

#include <algorithm>
#include <array>

namespace bellbird {

namespace fs = std::filesystem;
using namespace midi;

namespace {

constexpr size_t chunkHeadSize = 8;
constexpr size_t headerSize = chunkHeadSize + 6;
constexpr size_t macBinarySize = 128;
constexpr size_t riffHeadSize = 12;
constexpr size_t mostTracks = 0xFFFF;

std::string_view after(std::string_view bytes, size_t count) {
    return bytes.substr(std::min(count, bytes.size()));
}

bool isRiffMidi(std::string_view bytes) {
    return bytes.starts_with("RIFF") && after(bytes, chunkHeadSize).starts_with("RMID");
}

/// The Standard MIDI File inside a RIFF or MacBinary wrapper, or the bytes themselves.
std::string_view unwrap(std::string_view bytes) {
    if (!isRiffMidi(bytes)) {
        const bool macBinary = bytes.starts_with('\0') && after(bytes, macBinarySize).starts_with("MThd");
        return macBinary ? after(bytes, macBinarySize) : bytes;
    }
    for (bytes = after(bytes, riffHeadSize); bytes.size() >= chunkHeadSize;) {
        const size_t size = parseLittleEndian(bytes, 4, 4);
        if (bytes.starts_with("data")) {
            return bytes.substr(chunkHeadSize, size);
        }
        bytes = after(bytes, chunkHeadSize + size + size % 2);
    }
    return {};
}

/// How long a tick is: a fraction of a quarter note or, with SMPTE timing, of a second.
struct Division {
    double ticks = 0;
    bool perSecond = false;
};

Division divisionOf(uint32_t field) {
    if (field < 0x8000) {
        return {static_cast<double>(field), false};
    }
    const int frames = 0x100 - static_cast<int>(field >> 8);
    return {(frames == 29 ? 30 / 1.001 : frames) * (field & 0xFF), true};
}

class TempoMap {
public:
    struct Moment {
        double seconds = 0;
        double beats = 0;
    };

    TempoMap(Division division, std::vector<TempoChange> changes) : division_(division), stretches_{{0, defaultTempo}} {
        std::ranges::stable_sort(changes, {}, &TempoChange::tick);
        for (const auto& [tick, tempo] : changes) {
            stretches_.push_back({tick, tempo, at(tick)});
        }
    }

    Moment at(uint64_t tick) const {
        const Stretch& stretch = *std::prev(std::ranges::upper_bound(stretches_, tick, {}, &Stretch::tick));
        const double secondsPerBeat = stretch.tempo / 1e6;
        const double whole = tick / division_.ticks;
        const double since = (tick - stretch.tick) / division_.ticks;
        return division_.perSecond ? Moment{whole, stretch.start.beats + since / secondsPerBeat}
                                   : Moment{stretch.start.seconds + since * secondsPerBeat, whole};
    }

private:
    struct Stretch {
        uint64_t tick;
        uint32_t tempo;
        Moment start;
    };
    Division division_;
    std::vector<Stretch> stretches_;
};

/// All of a file's tracks on one line of ticks.
struct Sequence {
    /// Format 2: each track is a piece of its own, and starts when the one before ends.
    bool tracksInTurn = false;
    std::vector<TickedNote> notes;
    std::vector<TempoChange> tempoChanges;
    /// By track.
    std::vector<std::vector<SetupEvent>> setupEvents;
    size_t tracks = 0;
    uint64_t nextStart = 0;
    bool damaged = false;

    void add(const Track& track) {
        for (TickedNote note : pairKeys(track)) {
            note.start += nextStart;
            note.end += nextStart;
            notes.push_back(note);
        }
        for (SetupEvent& event : setupEvents.emplace_back(track.setupEvents)) {
            event.tick += nextStart;
        }
        if (tracksInTurn) {
            tempoChanges.push_back({nextStart, defaultTempo});
        }
        for (const auto& [tick, tempo] : track.tempoChanges) {
            tempoChanges.push_back({nextStart + tick, tempo});
        }
        nextStart += tracksInTurn ? track.lastTick : 0;
        ++tracks;
    }
};

size_t declaredSize(std::string_view chunk) {
    return chunkHeadSize + parseBigEndian(chunk, 4, 4);
}

bool startsWithChunk(std::string_view bytes) {
    const auto printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
    return bytes.size() >= chunkHeadSize &&
           (bytes.starts_with("MTrk") ||
            (std::ranges::all_of(bytes.substr(0, 4), printable) && declaredSize(bytes) <= bytes.size()));
}

/// Adds the track that `bytes` start with, and returns what follows it.
std::string_view takeTrack(std::string_view bytes, Sequence& sequence) {
    const size_t size = declaredSize(bytes);
    const Track track = readTrack(after(bytes.substr(0, size), chunkHeadSize));
    sequence.add(track);
    const std::string_view rest = after(bytes, size);
    const bool sizeIsRight = size == bytes.size() || startsWithChunk(rest);
    if (track.ending == Track::Ending::Broken || (track.ending == Track::Ending::Unmarked && !sizeIsRight)) {
        sequence.damaged = true;
    }
    const std::string_view unread = after(bytes, chunkHeadSize + track.bytesRead);
    return sizeIsRight && !unread.starts_with("MTrk") ? rest : unread;
}

void readChunks(std::string_view bytes, Sequence& sequence, const fs::path& path) {
    while (!bytes.empty() && sequence.tracks < mostTracks) {
        if (!startsWithChunk(bytes)) { // padding, or the rest of a chunk of the wrong size
            bytes = after(bytes, bytes.find("MTrk", 1));
        } else if (bytes.starts_with("MTrk")) {
            bytes = takeTrack(bytes, sequence);
        } else if (bytes.starts_with("MThd")) { // another file, left over behind this one
            return;
        } else {
            bytes = after(bytes, declaredSize(bytes));
        }
        if (sequence.notes.size() > mostMidiNotes) {
            throw FileError(path, Text::tr("more notes than the limit of %L1").arg(mostMidiNotes));
        }
    }
}

Notes pitchedNotes(const Sequence& sequence, Division division) {
    const TempoMap map(division, sequence.tempoChanges);
    const PercussionMap percussion(sequence.setupEvents);
    Notes notes;
    for (const TickedNote& note : sequence.notes) {
        const auto start = map.at(note.start);
        const auto end = map.at(note.end);
        if (!percussion.isPercussion(note.channel, note.start) && start.seconds < end.seconds &&
            start.beats < end.beats) {
            notes.push_back({note.pitch, note.velocity, {start.seconds, end.seconds}, {start.beats, end.beats}});
        }
    }
    sortNotes(notes);
    return notes;
}

QString whyWithoutNotes(const Sequence& sequence) {
    if (sequence.damaged) {
        return Text::tr("cut short or damaged before its first note");
    }
    const PercussionMap percussion(sequence.setupEvents);
    const auto isDrum = [&](const TickedNote& note) { return percussion.isPercussion(note.channel, note.start); };
    return std::ranges::any_of(sequence.notes, isDrum) ? Text::tr("it holds only percussion, which has no pitch")
                                                       : Text::tr("it holds no notes");
}

} // namespace

QString MidiPiece::damageReport() const {
    return damaged ? damageReportFor(seconds()) : QString();
}

MidiPiece readMidiFile(const fs::path& path) {
    const std::string content = readFile(path, largestMidiMegabytes);
    const std::string_view bytes = unwrap(content);
    if (!bytes.starts_with("MThd")) {
        throw FileError(path, content.empty() ? Text::tr("the file is empty") : Text::tr("not a Standard MIDI File"));
    }
    if (bytes.size() < headerSize || declaredSize(bytes) < headerSize) {
        throw FileError(path, Text::tr("its MIDI header is cut short"));
    }
    const auto field = [&](size_t index) { return parseBigEndian(bytes, chunkHeadSize + 2 * index, 2); };
    if (field(0) > 2) {
        throw FileError(path, Text::tr("MIDI format %1 is unknown; there are formats 0, 1 and 2").arg(field(0)));
    }
    const Division division = divisionOf(field(2));
    if (division.ticks == 0) {
        throw FileError(path, Text::tr("its MIDI header gives no unit of time"));
    }
    Sequence sequence{.tracksInTurn = field(0) == 2};
    readChunks(after(bytes, declaredSize(bytes)), sequence, path);
    sequence.damaged = sequence.damaged || sequence.tracks < field(1);

    MidiPiece piece{pitchedNotes(sequence, division), sequence.damaged};
    if (piece.notes.empty()) {
        throw FileError(path, whyWithoutNotes(sequence));
    }
    requireWithinLimit(piece.seconds(), path);
    return piece;
}

bool isMidiFile(const fs::path& path) {
    std::array<char, macBinarySize + chunkHeadSize> block{};
    try {
        const std::string_view start(block.data(), InputFile(path).read(block));
        return isRiffMidi(start) || unwrap(start).starts_with("MThd");
    } catch (const FileError&) {
        return false;
    }
}

std::span<const std::string_view> midiSuffixes() {
    static constexpr auto suffixes = std::to_array<std::string_view>({".mid", ".midi", ".kar", ".rmi", ".smf"});
    return suffixes;
}

bool hasMidiSuffix(const fs::path& path) {
    return std::ranges::contains(midiSuffixes(), lowerSuffix(path));
}

} // namespace bellbird
