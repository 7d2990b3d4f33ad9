#pragma once

#include "core/io/table_file.h"

namespace bellbird {

/// Reads a NumPy array with one row per index of its first axis; further axes are flattened in C order. A vector of
/// integers is the column "label", and so is a vector of strings, unless these are IDs. Throws FileError.
TableFile readNpy(const std::filesystem::path& path, const Context& context);

} // namespace bellbird
