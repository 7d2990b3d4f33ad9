#include "core/audio/midi_file.h"
#include "core/audio/midi_track.h"
#include "core/base/files.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace bellbird {

using namespace midi;

namespace {

constexpr uint32_t ticksPerBeat = 960;
constexpr uint8_t releaseVelocity = 64;

struct Message {
    uint32_t tick;
    uint8_t status;
    uint8_t pitch;
    uint8_t velocity;
};

uint32_t tickAt(double seconds) {
    return std::lround(seconds / defaultSecondsPerBeat * ticksPerBeat);
}

void appendBigEndian(std::string& bytes, uint32_t value, int size) {
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(value >> shift);
    }
}

void appendQuantity(std::string& bytes, uint32_t value) {
    for (int shift = 21; shift > 0; shift -= 7) {
        if (value >> shift != 0) {
            bytes += static_cast<char>(0x80 | value >> shift);
        }
    }
    bytes += static_cast<char>(value & 0x7F);
}

/// Notes of one pitch that overlap go to different channels, or nobody could tell which release is whose.
std::vector<Message> messagesOf(const Notes& notes) {
    std::vector<std::array<uint32_t, channelCount - 1>> busyUntil(128);
    std::vector<Message> messages;
    for (const Note& note : notes) {
        const uint32_t start = tickAt(note.seconds.start);
        const uint32_t end = std::max(start + 1, tickAt(note.seconds.end));
        auto& voices = busyUntil.at(note.pitch);
        const auto freeFrom = [&](uint32_t tick) { return std::max(tick, start); };
        const auto voice = std::ranges::min_element(voices, {}, freeFrom) - voices.begin();
        voices[voice] = end;
        const auto channel = std::cmp_less(voice, percussionChannel) ? voice : voice + 1;
        messages.emplace_back(start, NoteOn | channel, note.pitch, note.velocity);
        messages.emplace_back(end, NoteOff | channel, note.pitch, releaseVelocity);
    }
    std::ranges::stable_sort(messages, {}, [](const Message& one) { return std::pair(one.tick, one.status); });
    return messages;
}

} // namespace

void writeMidiFile(const std::filesystem::path& path, const Notes& notes) {
    std::string track;
    const auto append = [&](uint32_t delay, std::initializer_list<uint8_t> event) {
        appendQuantity(track, delay);
        track.append(event.begin(), event.end());
    };
    append(0, {Meta, SetTempo, 3});
    appendBigEndian(track, defaultTempo, 3);
    uint32_t now = 0;
    for (const auto& [tick, status, pitch, velocity] : messagesOf(notes)) {
        append(tick - now, {status, pitch, velocity});
        now = tick;
    }
    append(0, {Meta, EndOfTrack, 0});

    std::string bytes = "MThd";
    appendBigEndian(bytes, 6, 4);
    for (const uint32_t formatTracksAndDivision : {0U, 1U, ticksPerBeat}) {
        appendBigEndian(bytes, formatTracksAndDivision, 2);
    }
    bytes += "MTrk";
    appendBigEndian(bytes, track.size(), 4);
    writeFileAtomically(path, bytes + track);
}

} // namespace bellbird
