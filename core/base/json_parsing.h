#pragma once

#include "core/base/json_fwd.h"

#include <string>
#include <string_view>

namespace bellbird {

/// For text from outside. Throws Json::parse_error, or Inconsistent if it nests absurdly deep.
Json parseJson(std::string_view text);
/// The same for CBOR as `Json::to_cbor` writes it.
Json parseCbor(std::string_view bytes);

/// The text in a field of the outermost object, or none. Nothing after it is read, so the rest may be long or damaged.
std::string textOfField(std::string_view json, std::string_view key);

} // namespace bellbird
