#pragma once

#include "core/base/context.h"
#include "core/dataset/dataset.h"
#include "core/dsp/fingerprint.h"

#include <map>

namespace bellbird {

/// Finds the contents that are one recording. Only those that meet in an index of their moments are compared, so
/// the work grows with the length of the collection and not with its pairs. Of very many copies, each is linked
/// to a few others.
std::vector<SharedSound> findRepeats(const std::map<Digest, Fingerprint>& fingerprints, const Context& context);

} // namespace bellbird
