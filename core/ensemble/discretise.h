#pragma once

#include "core/learn/examples.h"

namespace bellbird {

/// A column whose values are a few bins, numbered from 0.
struct BinnedColumn {
    std::vector<uint32_t> bins;
    size_t count = 1;
};

/// A numeric feature is cut wherever that pays for its description (Fayyad and Irani 1993), and a nominal one keeps
/// its labels. The last bin is for missing values.
BinnedColumn discretise(const Examples& examples, size_t feature);

/// In bits, of the weights that fall in each cell.
double entropyOf(std::span<const double> cells);

} // namespace bellbird
