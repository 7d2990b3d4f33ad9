#pragma once

#include "core/base/context.h"
#include "core/dsp/transform.h"

#include <vector>

namespace bellbird {

/// A transform of a whole recording, for looking at: levels in dB of full scale, column by column.
struct Sonogram {
    static constexpr float floorDecibels = -100;

    size_t bins = 0;
    /// The time at which column 0 begins.
    double startSeconds = 0;
    double secondsPerColumn = 0;
    std::vector<float> decibels;

    size_t columns() const { return decibels.size() / bins; }
};

/// Frames are merged by their peaks as far as needed to give at most `mostColumns`.
Sonogram makeSonogram(Signal signal, TransformKind kind, size_t mostColumns, const Context& context);

} // namespace bellbird
