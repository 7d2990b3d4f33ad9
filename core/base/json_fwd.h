#pragma once

#include <nlohmann/json_fwd.hpp>

namespace bellbird {

using Json = nlohmann::ordered_json;

} // namespace bellbird
