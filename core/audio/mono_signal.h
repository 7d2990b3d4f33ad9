#pragma once

#include <span>

namespace bellbird {

/// Every recording is analysed in mono at this rate, in Hz.
inline constexpr int analysisRate = 22050;

/// Mono samples at the analysis rate, with full scale at 1.
using Signal = std::span<const float>;

} // namespace bellbird
