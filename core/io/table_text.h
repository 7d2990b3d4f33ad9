#pragma once

#include "core/io/text_file.h"

namespace bellbird {

/// Opens a table as text, identifying its format by content. An Excel workbook, JSON Lines or an M3U playlist is read
/// as the equivalent CSV text. Returns null for a NumPy array, which only `readTable` reads. Throws FileError, which
/// names the format if it is unsupported.
std::unique_ptr<TextReader> openTableText(const std::filesystem::path& path);

} // namespace bellbird
