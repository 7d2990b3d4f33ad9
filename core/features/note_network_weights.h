#pragma once

#include <array>
#include <cstdint>

namespace bellbird {

/// In 256ths, layer by layer: a row for each input, then the bias, then the bias's slope over the register.
extern const std::array<int16_t, 20804> noteNetworkWeights;

} // namespace bellbird
