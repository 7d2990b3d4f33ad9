#pragma once

#include "core/features/feature_sets.h"

/// The raw material of sparse codes: evenly spaced blocks of a log-mel spectrum, frame after frame.
namespace bellbird::patches {

inline constexpr size_t bands = 48;
inline constexpr size_t blockFrames = 32;
inline constexpr size_t blocks = 20;
inline constexpr size_t valueCount = blocks * blockFrames * bands;

Extractor extractor();

} // namespace bellbird::patches
