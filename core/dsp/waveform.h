#pragma once

#include "core/audio/mono_signal.h"
#include "core/dsp/peak_pyramid.h"
#include "core/numeric/extent.h"

namespace bellbird {

/// The samples of a recording of any length, kept for drawing at any zoom. Once finished, any thread may read.
class Waveform {
public:
    /// All but the last piece must be whole blocks.
    static constexpr size_t block = 64;
    void append(Signal samples);
    void finish() { blocks_.finish(); }

    size_t size() const;
    double seconds() const { return static_cast<double>(size()) / analysisRate; }
    /// The greatest magnitude.
    float peak() const { return peak_; }
    /// Those of these samples that exist, to three digits.
    std::vector<float> samples(size_t first, size_t count) const;
    /// The range of the samples in each of `count` even parts of a stretch of time.
    std::vector<Extent> extents(double fromSeconds, double toSeconds, size_t count) const;

private:
    Spool samples_;
    /// The negated least sample of each block, and the greatest.
    PeakPyramid<float> blocks_{2};
    float peak_ = 0;
};

} // namespace bellbird
