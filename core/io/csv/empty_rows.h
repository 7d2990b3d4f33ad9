#pragma once

#include "core/base/context.h"

#include <filesystem>
#include <vector>

namespace bellbird {

/// For each row below the header of a CSV table, or of a table that converts to one, whether all its cells are empty.
/// Blank lines and comments are not rows. Throws FileError.
std::vector<bool> findEmptyRows(const std::filesystem::path& path, const Context& context);

} // namespace bellbird
