#include "core/audio/midi_percussion.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace bellbird::midi {

namespace {

using namespace std::string_view_literals;
using Kind = SetupEvent::Kind;

enum Manufacturer : uint8_t { Roland = 0x41, Yamaha = 0x43, UniversalNonRealTime = 0x7E };
enum Bank : uint8_t { Gm2Rhythm = 120, Gm2Melody = 121, XgEffectKits = 126, XgDrumKits = 127 };

/// `body` is a Data Set command: the model, the command, three address bytes and the value.
std::optional<SetupEvent> parseGsMessage(std::string_view body, uint64_t tick) {
    if (body.starts_with("\x42\x12\x40\x00\x7F"sv) || body.starts_with("\x42\x12\x00\x00\x7F"sv)) {
        return SetupEvent{.tick = tick, .kind = Kind::Reset}; // GS Reset or System Mode Set
    }
    if (body.size() < 6 || !body.starts_with("\x42\x12\x40") || (body[3] & 0xF0) != 0x10 || body[4] != 0x15) {
        return std::nullopt;
    }
    // Use For Rhythm Part. GS numbers its parts in the order of channels 10, 1 to 9, 11 to 16.
    constexpr std::array<uint8_t, channelCount> channels{9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15};
    return SetupEvent{.tick = tick,
                      .kind = Kind::PartMode,
                      .channel = channels[body[3] & 0x0F],
                      .value = static_cast<uint8_t>(body[5])};
}

/// `body` is a parameter change: the model, three address bytes and the value.
std::optional<SetupEvent> parseXgMessage(std::string_view body, uint64_t tick) {
    if (body.starts_with("\x4C\x00\x00\x7E"sv) || body.starts_with("\x4C\x00\x00\x7F"sv)) {
        return SetupEvent{.tick = tick, .kind = Kind::XgReset}; // XG System On or All Parameter Reset
    }
    if (body.size() < 5 || !body.starts_with("\x4C\x08") || static_cast<uint8_t>(body[2]) >= channelCount ||
        body[3] != 0x07) {
        return std::nullopt;
    }
    return SetupEvent{.tick = tick,
                      .kind = Kind::PartMode,
                      .channel = static_cast<uint8_t>(body[2]),
                      .value = static_cast<uint8_t>(body[4])};
}

bool isReset(const SetupEvent& event) {
    return event.kind == Kind::Reset || event.kind == Kind::XgReset;
}

/// The events of all tracks by time. Tracks have no order within a tick, so there one track's reset does not undo
/// another track's setup.
std::vector<SetupEvent> mergeTracks(const std::vector<std::vector<SetupEvent>>& tracks) {
    std::vector<SetupEvent> merged;
    std::vector<SetupEvent> afterResets;
    const auto haveSameTick = [](const SetupEvent& first, const SetupEvent& second) {
        return first.tick == second.tick;
    };
    for (const std::vector<SetupEvent>& track : tracks) {
        for (const auto simultaneous : track | std::views::chunk_by(haveSameTick)) {
            const auto resetEnd = std::ranges::find_if(simultaneous | std::views::reverse, isReset).base();
            merged.insert(merged.end(), simultaneous.begin(), resetEnd);
            afterResets.insert(afterResets.end(), resetEnd, simultaneous.end());
        }
    }
    merged.append_range(afterResets);
    std::ranges::stable_sort(merged, {}, &SetupEvent::tick);
    return merged;
}

struct SynthesizerState {
    std::bitset<channelCount> percussionChannels{1U << percussionChannel};
    /// Banks 126 and 127 hold drum kits only in XG; GS has pitched instruments there.
    bool isXg = false;
    /// Sequencers send bank 0 to every channel by default, so in XG it counts only once a program change selects it.
    std::bitset<channelCount> hasPendingMelodicBank;

    void apply(const SetupEvent& event) {
        switch (event.kind) {
        case Kind::Reset:
        case Kind::XgReset: *this = {.isXg = event.kind == Kind::XgReset}; break;
        case Kind::PartMode: assignChannel(event.channel, event.value != 0); break;
        case Kind::BankSelect: selectBank(event.channel, event.value); break;
        case Kind::ProgramChange:
            assignChannel(event.channel, percussionChannels[event.channel] && !hasPendingMelodicBank[event.channel]);
            break;
        }
    }

    void assignChannel(uint8_t channel, bool isPercussion) {
        percussionChannels[channel] = isPercussion;
        hasPendingMelodicBank[channel] = false;
    }

    void selectBank(uint8_t channel, uint8_t bank) {
        if (bank == Gm2Rhythm || bank == Gm2Melody || (isXg && (bank == XgEffectKits || bank == XgDrumKits))) {
            assignChannel(channel, bank != Gm2Melody);
        } else {
            hasPendingMelodicBank[channel] = isXg;
        }
    }
};

} // namespace

std::optional<SetupEvent> parseSystemExclusive(std::string_view message, uint64_t tick) {
    if (message.size() < 4) {
        return std::nullopt;
    }
    const std::string_view body = message.substr(2); // after the manufacturer and the device number
    switch (message.front()) {
    case Roland: return parseGsMessage(body, tick);
    case Yamaha: return parseXgMessage(body, tick);
    case UniversalNonRealTime: // GM System On, GM System Off and GM2 System On
        return body[0] == 0x09 ? std::optional(SetupEvent{.tick = tick, .kind = Kind::Reset}) : std::nullopt;
    default: return std::nullopt;
    }
}

PercussionMap::PercussionMap(const std::vector<std::vector<SetupEvent>>& tracks) {
    SynthesizerState state;
    assignments_.push_back({.percussionChannels = state.percussionChannels});
    for (const SetupEvent& event : mergeTracks(tracks)) {
        state.apply(event);
        if (state.percussionChannels != assignments_.back().percussionChannels) {
            assignments_.push_back({.startTick = event.tick, .percussionChannels = state.percussionChannels});
        }
    }
}

bool PercussionMap::isPercussion(uint8_t channel, uint64_t tick) const {
    return std::prev(std::ranges::upper_bound(assignments_, tick, {}, &Assignment::startTick))
        ->percussionChannels[channel];
}

} // namespace bellbird::midi
