#pragma once

#include "core/methods/pipeline.h"

namespace bellbird {

/// What a pipeline says of the sound around one stretch of a recording.
struct Moment {
    double fromSeconds = 0;
    double toSeconds = 0;
    /// None where it is silent.
    std::optional<Analysis> analysis;
};

/// Moments that follow each other from the recording's start to its end: one every three seconds, but at most 200.
std::vector<Moment> followRecording(const Pipeline& pipeline, Signal signal, const Context& context);

/// The analysis of the last stretch of a sound that is still coming in; none if its last second is silent.
std::optional<Analysis> analyseLatest(const Pipeline& pipeline, Signal signal, const Context& context);

} // namespace bellbird
