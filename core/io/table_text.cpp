#include "core/io/table_text.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/io/jsonl/json_lines.h"
#include "core/io/m3u/m3u_playlist.h"
#include "core/io/numpy/npy_header.h"
#include "core/io/unsupported_format.h"
#include "core/io/xlsx/xlsx_workbook.h"

namespace bellbird {

namespace {

namespace fs = std::filesystem;

void rejectFormat(const fs::path& path, const std::optional<QString>& formatName) {
    if (formatName) {
        throw FileError(path, Text::tr("unsupported format: %1. Tables are read from CSV, ARFF, SOMLib, libsvm, Excel "
                                       ".xlsx, NumPy .npy, JSON Lines and M3U files")
                                  .arg(*formatName));
    }
}

} // namespace

std::unique_ptr<TextReader> openTableText(const fs::path& path) {
    constexpr size_t signatureBytes = 4096;
    const std::string prefix = readFilePrefix(path, signatureBytes);
    const std::string suffix = lowerSuffix(uncompressedName(path));
    if (prefix.starts_with(npyMagic)) {
        return nullptr;
    }
    if (isXlsxWorkbook(prefix, suffix)) {
        return std::make_unique<TextReader>(path, convertXlsxWorkbook(path));
    }
    rejectFormat(path, identifyUnsupportedBinary(prefix, suffix));

    auto reader = std::make_unique<TextReader>(path);
    if (isJsonLines(reader->preview(), suffix)) {
        return std::make_unique<TextReader>(path, convertJsonLines(*reader));
    }
    if (isM3uPlaylist(reader->preview(), suffix)) {
        return std::make_unique<TextReader>(path, convertM3uPlaylist(*reader));
    }
    rejectFormat(path, identifyUnsupportedText(reader->preview(), suffix));
    return reader;
}

} // namespace bellbird
