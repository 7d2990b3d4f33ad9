#pragma once

#include "core/features/feature_sets.h"

namespace bellbird {

/// The global descriptors, the chord frequencies and the two kinds of n-grams.
Extractor noteExtractor();

} // namespace bellbird
