#pragma once

#include "core/base/files.h"

#include <bit>
#include <cstdint>

namespace bellbird {

inline constexpr std::string_view npyMagic = "\x93NUMPY";

/// The layout of the array in a .npy file, as described in numpy.lib.format.
struct NpyHeader {
    enum class Kind : uint8_t { Signed, Unsigned, Float, Bytes, Unicode };

    Kind kind = Kind::Float;
    size_t itemBytes = 0;
    std::endian byteOrder = std::endian::little;
    bool fortranOrder = false;
    /// At least one dimension, none of them 0.
    std::vector<size_t> shape;
    /// The product of all dimensions but the first.
    size_t columnCount = 1;

    size_t rowCount() const { return shape.front(); }
    bool isText() const { return kind == Kind::Bytes || kind == Kind::Unicode; }
};

/// Reads the header and leaves `file` at the first item. The declared size matches the file's. Throws FileError.
NpyHeader readNpyHeader(InputFile& file, const std::filesystem::path& path);

} // namespace bellbird
