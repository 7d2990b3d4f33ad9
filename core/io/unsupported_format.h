#pragma once

#include <QString>

#include <optional>
#include <string_view>

// Names the file formats that Bellbird does not read. `suffix` is in lower case, with its dot.
namespace bellbird {

/// The name of the binary format of a file that starts with `prefix`; nothing if it may be text.
std::optional<QString> identifyUnsupportedBinary(std::string_view prefix, std::string_view suffix);

/// The name of the markup or serialisation format of text that starts with `preview`; nothing if it may be a table.
std::optional<QString> identifyUnsupportedText(std::string_view preview, std::string_view suffix);

} // namespace bellbird
