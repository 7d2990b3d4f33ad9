#pragma once

#include "core/features/feature_sets.h"

namespace bellbird {

/// RP, RH, SSD, MVD, TRH and TSSD.
Extractor rhythmExtractor();

/// The same six of each third of a recording (Lidy et al. 2010).
Extractor thirdsExtractor();

} // namespace bellbird
