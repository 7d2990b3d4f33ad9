#pragma once

#include "core/features/feature_sets.h"

namespace bellbird {

/// Timbre, dynamics and rhythm from the mel spectrum.
Extractor textureExtractor();
/// Harmony and melody from a spectrum in thirds of a semitone.
Extractor tonalExtractor();
/// The modulation of the bands' envelopes, up to the rates of roughness.
Extractor envelopeExtractor();

/// A set whose attributes are its ID and a number.
FeatureSet numberedSet(const QString& id, size_t size, const QString& title, const QString& help);

} // namespace bellbird
