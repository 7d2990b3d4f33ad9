#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

/// Specific loudness in the critical bands of hearing (Pampalk 2001; Lidy and Rauber 2005).
namespace bellbird::bark {

inline constexpr size_t bands = 24;
/// In Hz: band b runs from edges[b] up to edges[b + 1].
inline constexpr std::array<double, bands + 1> edges{0,    100,  200,  300,  400,  510,   630,  770,  920,
                                                     1080, 1270, 1480, 1720, 2000, 2320,  2700, 3150, 3700,
                                                     4400, 5300, 6400, 7700, 9500, 12000, 15500};

inline constexpr size_t frameLength = 512;
inline constexpr size_t hop = frameLength / 2;

/// In sone, band by band.
struct Loudness {
    size_t frames = 0;
    size_t stride = 0;
    std::vector<double> values;

    std::span<double> band(size_t index) { return std::span(values).subspan(index * stride, frames); }
};

/// The loudness of each whole frame of at least `frameLength` samples at the analysis rate: Bark-band power,
/// spread by masking, then taken through decibels and phon to sone.
Loudness loudness(std::span<const double> samples);

} // namespace bellbird::bark
