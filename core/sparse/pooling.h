#pragma once

#include "core/numeric/histogram.h"
#include "core/sparse/codes.h"

namespace bellbird {

/// The frames in a texture window of about this many seconds: 213 for 5 s of spectrogram.
size_t framesPerWindow(double seconds, size_t hop);

/// Sums the magnitudes of one song's codes over each whole window. Windows of silence are left out.
/// A song that yields no window gets one from all its sounding frames, scaled to a window's length.
std::vector<Histogram> poolWindows(const Codes& codes, size_t atoms, size_t windowFrames);

} // namespace bellbird
