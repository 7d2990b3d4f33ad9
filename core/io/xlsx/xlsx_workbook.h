#pragma once

#include "core/io/text_file.h"

namespace bellbird {

/// Whether a file that starts with `prefix` and has the lower-case `suffix` is an Office Open XML workbook.
bool isXlsxWorkbook(std::string_view prefix, std::string_view suffix);

/// The cells of the worksheet that holds the table. Throws FileError, which names the worksheets if several do.
ConvertedTable convertXlsxWorkbook(const std::filesystem::path& path);

} // namespace bellbird
