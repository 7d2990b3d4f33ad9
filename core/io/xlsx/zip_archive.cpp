#include "core/io/xlsx/zip_archive.h"

#include "core/base/error.h"

#include <minizip/unzip.h>

#include <array>

namespace bellbird {

ZipArchive::ZipArchive(std::filesystem::path path) : path_(std::move(path)), file_(unzOpen64(path_.c_str()), unzClose) {
    if (!file_) {
        throw FileError(path_, Text::tr("the ZIP directory is missing or invalid; the file may be truncated"));
    }
}

QByteArray ZipArchive::readEntry(const QString& name, size_t limitMegabytes) {
    constexpr int ignoreCase = 2;
    unz_file_info64 information{};
    if (unzLocateFile(file_.get(), name.toUtf8().constData(), ignoreCase) != UNZ_OK ||
        unzGetCurrentFileInfo64(file_.get(), &information, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
        throw FileError(path_, Text::tr("the ZIP entry \"%1\" is missing; the file may be truncated").arg(name));
    }
    if (information.uncompressed_size > limitMegabytes << 20) {
        throw FileError(
            path_, Text::tr("the ZIP entry \"%1\" is larger than the limit of %2 MB").arg(name).arg(limitMegabytes));
    }
    QByteArray content;
    int count = -1;
    if (unzOpenCurrentFile(file_.get()) == UNZ_OK) {
        std::array<char, 65536> block{};
        do {
            count = unzReadCurrentFile(file_.get(), block.data(), block.size());
            content.append(block.data(), std::max(count, 0));
        } while (count > 0 && std::cmp_less_equal(content.size(), information.uncompressed_size));
        // Closing verifies the checksum.
        count = unzCloseCurrentFile(file_.get()) == UNZ_OK ? count : -1;
    }
    if (count != 0) {
        throw FileError(path_, Text::tr("the ZIP entry \"%1\" cannot be decompressed or fails its checksum").arg(name));
    }
    return content;
}

} // namespace bellbird
