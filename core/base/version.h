#pragma once

#include <string_view>

namespace bellbird {

std::string_view version();

/// A digest of core's source code, so that no cached result outlives the code that made it.
std::string_view codeDigest();

} // namespace bellbird
