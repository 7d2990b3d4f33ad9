#pragma once

#include "core/features/texture/series.h"

// The rhythm. Each takes the logarithms of the mel bands.
namespace bellbird::texture {

/// The highest and lowest autocorrelation of six bands' onsets, in ranges of lag up to 8 s.
Description beat(const Series& logMel);
/// The onsets of four bands, correlated with each other over two beats of the estimated tempo.
Description groove(const Series& logMel);
/// The scale transform of the onsets' autocorrelation, which does not change with the tempo.
Description metre(const Series& logMel);
/// How strongly each of twelve bands' loudness pulses at 60 rates, up to 10 Hz.
Description fluctuation(const Series& logMel);

} // namespace bellbird::texture
