#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// What an export holds: the column "ID", the subspace's features, one of the dataset's columns if given as the
/// group, any `further` ones of them, and "class" if there are labels.
FeatureTable labelledTable(const Dataset& dataset, const Subspace& subspace, std::optional<size_t> groupColumn = {},
                           std::span<const size_t> further = {});

/// Names the fold column "fold" if import would not recognise its name in a written file.
void renameFoldColumn(Dataset& dataset);

} // namespace bellbird
