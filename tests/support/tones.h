#pragma once

#include "core/audio/notes.h"

namespace bellbird::test {

/// The notes as steady tones of eight harmonics, at the analysis rate. Velocity sets the amplitude by its square.
std::vector<float> tonesOf(const Notes& notes, double seconds);

} // namespace bellbird::test
