#include "core/audio/midi_track.h"

#include "core/audio/file_range.h"
#include "core/audio/midi_percussion.h"

#include <algorithm>
#include <bitset>
#include <deque>
#include <map>
#include <utility>

namespace bellbird::midi {

namespace {

enum ControllerNumber : uint8_t { BankSelect = 0, AllSoundOff = 120, AllNotesOff = 123 };

constexpr uint8_t largestData = 0x7F;

class BrokenEvent : public std::exception {};

size_t dataBytesOf(uint8_t status) {
    if (status < SystemExclusive) {
        const int kind = status & 0xF0;
        return kind == Program || kind == ChannelPressure ? 1 : 2;
    }
    if (status == SongPosition) {
        return 2;
    }
    return status == TimeCode || status == SongSelect ? 1 : 0;
}

class TrackReader {
public:
    explicit TrackReader(std::string_view bytes) : bytes_(bytes) {}

    Track read() && {
        try {
            while (at_ < bytes_.size() && track_.ending == Track::Ending::Unmarked) {
                tick_ += quantity();
                readEvent();
                track_.lastTick = tick_;
                track_.bytesRead = at_;
            }
        } catch (const BrokenEvent&) {
            track_.ending = Track::Ending::Broken;
        }
        return std::move(track_);
    }

private:
    std::string_view take(size_t count) {
        if (count > bytes_.size() - at_) {
            throw BrokenEvent();
        }
        at_ += count;
        return bytes_.substr(at_ - count, count);
    }

    uint8_t byte() { return take(1).front(); }

    /// Up to four bytes of seven bits each.
    uint32_t quantity() {
        uint32_t value = 0;
        for (int length = 0; length < 4; ++length) {
            const uint8_t next = byte();
            value = value << 7 | (next & largestData);
            if (next <= largestData) {
                return value;
            }
        }
        throw BrokenEvent();
    }

    void readEvent() {
        uint8_t status = byte();
        if (status <= largestData) {
            if (runningStatus_ == 0) {
                throw BrokenEvent();
            }
            status = runningStatus_;
            --at_;
        }
        if (status == Meta) {
            readMeta();
        } else if (status == SystemExclusive || status == Escape) {
            if (const auto event = parseSystemExclusive(take(quantity()), tick_)) {
                track_.setupEvents.push_back(*event);
            }
        } else if (status > SystemExclusive) {
            take(dataBytesOf(status));
        } else {
            // The standard lets meta and exclusive events cancel the running status, but files rely on it staying.
            runningStatus_ = status;
            readChannelMessage(status, take(dataBytesOf(status)));
        }
    }

    void readMeta() {
        const uint8_t type = byte();
        if (type == EndOfTrack) { // some writers leave out its length, which is always 0
            at_ += bytes_.substr(at_).starts_with('\0') ? 1 : 0;
            track_.ending = Track::Ending::Marked;
            return;
        }
        const std::string_view data = take(quantity());
        if (const uint32_t tempo = parseBigEndian(data, 0, 3); type == SetTempo && data.size() == 3 && tempo > 0) {
            track_.tempoChanges.push_back({tick_, tempo});
        }
    }

    void readChannelMessage(uint8_t status, std::string_view data) {
        using enum KeyEvent::Kind;
        const int kind = status & 0xF0;
        const uint8_t channel = status & 0x0F;
        const uint8_t number = data.front();
        const uint8_t value = std::min<uint8_t>(data.back(), largestData); // editors scale velocities past 127
        if (kind == NoteOn || kind == NoteOff) {
            if (number > largestData) {
                throw BrokenEvent();
            }
            track_.keys.push_back({tick_, kind == NoteOn && value > 0 ? Press : Release, channel, number, value});
        } else if (kind == Controller && (number == AllSoundOff || number == AllNotesOff)) {
            track_.keys.push_back({tick_, ReleaseAll, channel, 0, 0});
        } else if (kind == Controller && number == BankSelect) {
            track_.setupEvents.push_back({tick_, SetupEvent::Kind::BankSelect, channel, value});
        } else if (kind == Program) {
            track_.setupEvents.push_back({tick_, SetupEvent::Kind::ProgramChange, channel});
        }
    }

    std::string_view bytes_;
    size_t at_ = 0;
    uint64_t tick_ = 0;
    uint8_t runningStatus_ = 0;
    Track track_;
};

struct Key {
    /// Presses that no later release answers.
    size_t unanswered = 0;
    /// Indices of notes, the oldest first.
    std::deque<size_t> sounding;
    /// The last press ended a note, whose own release may follow at the same tick.
    bool struckAgain = false;

    void endOldest(std::vector<TickedNote>& notes, uint64_t tick) {
        notes[sounding.front()].end = tick;
        sounding.pop_front();
    }
    void endAll(std::vector<TickedNote>& notes, uint64_t tick) {
        while (!sounding.empty()) {
            endOldest(notes, tick);
        }
    }
    void press(std::vector<TickedNote>& notes, const TickedNote& note) {
        struckAgain = unanswered > 0 && !sounding.empty();
        if (struckAgain) {
            endAll(notes, note.start);
        }
        sounding.push_back(notes.size());
        notes.push_back(note);
    }
    void release(std::vector<TickedNote>& notes, uint64_t tick) {
        if (!sounding.empty() && (!struckAgain || notes[sounding.front()].start < tick)) {
            endOldest(notes, tick);
        }
    }
};

} // namespace

Track readTrack(std::string_view bytes) {
    return TrackReader(bytes).read();
}

std::vector<TickedNote> pairKeys(const Track& track) {
    using enum KeyEvent::Kind;
    std::map<uint8_t, std::map<uint8_t, Key>> channels;
    for (const KeyEvent& event : track.keys) {
        size_t& unanswered = channels[event.channel][event.pitch].unanswered;
        if (event.kind == Press) {
            ++unanswered;
        } else if (event.kind == Release && unanswered > 0) {
            --unanswered;
        }
    }
    std::vector<TickedNote> notes;
    std::bitset<channelCount> played;
    for (const auto& [tick, kind, channel, pitch, velocity] : track.keys) {
        if (kind == Press) {
            channels[channel][pitch].press(notes, {tick, track.lastTick, channel, pitch, velocity});
            played.set(channel);
        } else if (kind == Release) {
            channels[channel][pitch].release(notes, tick);
        } else if (played[channel]) {
            for (auto& [anyPitch, key] : channels[channel]) {
                key.endAll(notes, tick);
            }
            played.reset(channel);
        }
    }
    return notes;
}

} // namespace bellbird::midi
