#pragma once

#include <array>

namespace bellbird {

/// The loudness levels, in phon, of the tabulated equal-loudness contours.
inline constexpr std::array<double, 6> contourPhons{3, 20, 40, 60, 80, 100};

/// The level in dB that each contour has at a frequency from 31.62 Hz to 15.5 kHz.
std::array<double, contourPhons.size()> contourLevels(double hertz);

/// The share of a band's power that masks the band `distance` Bark above it (Schroeder, Atal and Hall 1979).
double maskingSpread(double distance);

} // namespace bellbird
