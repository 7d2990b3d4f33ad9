#pragma once

#include <QByteArray>
#include <QString>

#include <filesystem>
#include <memory>

namespace bellbird {

/// A ZIP file that is open for reading. Every failure is a FileError.
class ZipArchive {
public:
    explicit ZipArchive(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    /// The uncompressed entry `name`, whose case is ignored. An entry above `limitMegabytes` is refused unread.
    QByteArray readEntry(const QString& name, size_t limitMegabytes);

private:
    std::filesystem::path path_;
    std::unique_ptr<void, int (*)(void*)> file_;
};

} // namespace bellbird
