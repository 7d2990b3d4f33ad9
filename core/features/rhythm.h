#pragma once

#include "core/audio/mono_signal.h"
#include "core/base/context.h"
#include "core/dsp/bark.h"
#include "core/features/rhythm_statistics.h"

#include <vector>

/// The Rhythm Pattern family (Pampalk 2001; Lidy and Rauber 2005; Lidy et al. 2010), as rp_extract defines it.
namespace bellbird::rhythm {

inline constexpr size_t segmentLength = size_t{1} << 17;
inline constexpr double segmentSeconds = static_cast<double>(segmentLength) / analysisRate;
inline constexpr size_t modulations = 60;

/// In Hz, from 0.168 to 10.09.
constexpr double modulationFrequency(size_t index) {
    return static_cast<double>(index + 1) / segmentSeconds;
}

/// Each is a matrix, stored column by column.
struct Features {
    /// Bands by modulations.
    std::vector<double> rp;
    /// A value for each modulation.
    std::vector<double> rh;
    /// Bands by statistics.
    std::vector<double> ssd;
    /// Modulations by statistics over the bands.
    std::vector<double> mvd;
    /// The elements of RH, and of SSD, by statistics over the segments.
    std::vector<double> trh;
    std::vector<double> tssd;
};

/// All six sets from one pass. A signal shorter than a segment is analysed as one short segment.
Features extract(Signal signal, const Context& context = Context());

/// The steps of `extract`. A segment has from a frame to `segmentLength` samples, and no temporal sets.
Features describeSegment(std::span<const double> samples);
Features summarise(std::span<const Features> segments);

} // namespace bellbird::rhythm
