#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// The columns that name the recording from which several instances were cut: those with a name such as "song_id"
/// or "src_file", and ID columns whose values are part of the instances' own IDs.
std::vector<size_t> findSourceColumns(const Dataset& dataset);

} // namespace bellbird
