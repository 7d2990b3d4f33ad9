#pragma once

#include "core/audio/notes.h"

#include <QString>

namespace bellbird {

/// Counts and statistics of a piece's pitches, intervals, durations and silences, after Ponce de León & Iñesta
/// (2007) and Lidy et al. (2007). Time is in beats. What is undefined is 0, so a piece without notes is all zeros.
std::vector<float> symbolicDescriptors(const Notes& notes);

/// Column names, which are stable and not translated: "notes", "pitch_mean".
std::vector<QString> symbolicDescriptorNames();

} // namespace bellbird
