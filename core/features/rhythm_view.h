#pragma once

#include "core/audio/mono_signal.h"
#include "core/base/context.h"

#include <vector>

namespace bellbird {

/// A recording's RP, RH and SSD with their axes, for looking at.
struct RhythmView {
    using Matrix = std::vector<std::vector<double>>;

    /// In Hz, one more than there are bands.
    std::vector<double> bandEdges;
    /// In Hz, evenly spaced; times 60 for beats per minute.
    std::vector<double> modulationFrequencies;
    /// Translated.
    std::vector<QString> statistics;

    /// [band][modulation]
    Matrix pattern;
    /// [modulation]
    std::vector<double> histogram;
    /// [band][statistic] of the loudness in sone.
    Matrix spectrum;
};

RhythmView makeRhythmView(Signal signal, const Context& context);

} // namespace bellbird
