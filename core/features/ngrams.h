#pragma once

#include "core/features/chords.h"

// Relative frequencies of short sequences. The vocabularies are fixed, so nothing is learnt from a collection, and
// they hold only differences of pitch, so the key does not matter. The names are stable and not translated.
namespace bellbird {

/// Sequences of one, two and three intervals in the piece's top line.
std::vector<float> intervalNgrams(const Notes& notes);
std::vector<QString> intervalNgramNames();

/// Sequences of two and three chords.
std::vector<float> chordNgrams(const std::vector<Chord>& chords);
std::vector<QString> chordNgramNames();

} // namespace bellbird
