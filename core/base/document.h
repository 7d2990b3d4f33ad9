#pragma once

#include "core/base/files.h"
#include "core/base/json_fwd.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

namespace bellbird {

/// A kind of stored file. Each starts with its format's name and version, and is written atomically.
struct DocumentFormat {
    enum class Encoding : uint8_t {
        JsonText,
        /// A signature line, a checksum, then CBOR.
        Binary,
    };

    std::string_view name;
    int version;
    Encoding encoding;
    size_t limitMegabytes;
};

void writeDocument(const std::filesystem::path& path, const DocumentFormat& format, Json content,
                   SyncCheck syncCheck = SyncCheck::Enabled);
/// What it writes for a format in JSON text.
std::string documentText(const DocumentFormat& format, Json content);

/// Hands the content to `read`. A file of another kind, from a newer release or damaged is a FileError;
/// so are missing or ill-typed fields and failed `expect`s inside `read`.
void readDocument(const std::filesystem::path& path, const DocumentFormat& format,
                  const std::function<void(const Json&)>& read);

/// Whether the file declares this format, of whatever version.
bool declaresFormat(const std::filesystem::path& path, const DocumentFormat& format);

} // namespace bellbird
