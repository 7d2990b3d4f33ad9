#pragma once

#include "core/audio/midi_track.h"

#include <bitset>
#include <optional>

namespace bellbird::midi {

/// The GM, GM2, GS or XG reset or part-mode change in a system-exclusive message, which starts after its 0xF0.
std::optional<SetupEvent> parseSystemExclusive(std::string_view message, uint64_t tick);

/// Which channels play percussion at which time. Channel 10 does until a message says otherwise.
class PercussionMap {
public:
    /// `tracks` has the setup events of each track, on one time line.
    explicit PercussionMap(const std::vector<std::vector<SetupEvent>>& tracks);

    /// After all setup events at `tick`.
    bool isPercussion(uint8_t channel, uint64_t tick) const;

private:
    struct Assignment {
        uint64_t startTick = 0;
        std::bitset<channelCount> percussionChannels;
    };
    std::vector<Assignment> assignments_;
};

} // namespace bellbird::midi
