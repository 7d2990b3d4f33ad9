#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// The subspaces of `top`, each continued with the columns of the same names in the subspace that suits it best in
/// each of those `below`. Nominal values match by name. A column that one of them lacks is missing there.
std::vector<Subspace> stackSubspaces(const Dataset& top, std::span<const Dataset> below);

/// Throws FileError unless the feature files of `test` have every feature of those of `training`.
void requireSameFeatures(const Dataset& training, const Dataset& test);

} // namespace bellbird
