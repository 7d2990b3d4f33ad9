#pragma once

#include "core/io/text_file.h"

namespace bellbird {

/// Whether text that starts with `preview`, in a file with the lower-case `suffix`, has one JSON object per line.
bool isJsonLines(std::string_view preview, std::string_view suffix);

/// One row per object and one column per key, in order of first appearance. A nested key is named "outer.inner" and an
/// element of an array of numbers "key_0"; an array of strings is one cell, joined with "; ". Throws FileError.
ConvertedTable convertJsonLines(TextReader& reader);

} // namespace bellbird
