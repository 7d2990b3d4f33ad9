#include "core/base/files.h"

#include "core/base/error.h"

#include <QSaveFile>

#include <cerrno>
#include <unistd.h>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

QString lastSystemError() {
    return QString::fromStdString(std::generic_category().message(errno));
}

[[noreturn]] void failToWrite(const fs::path& path, const QString& reason) {
    throw FileError(path, Text::tr("cannot be written: %1").arg(reason));
}

void openForSaving(QSaveFile& file, const fs::path& path) {
    std::error_code reportedByOpen;
    // QSaveFile resolves ".." in a link's target lexically, which can reach a different file than the kernel does.
    const fs::path target = fs::is_symlink(path, reportedByOpen) ? resolvePath(path) : path;
    if (toPath(toText(target)) != target) { // Qt would write under another name
        failToWrite(path, Text::tr("the name is not valid UTF-8"));
    }
    fs::create_directories(target.parent_path(), reportedByOpen);
    if (const fs::file_status status = fs::status(target, reportedByOpen);
        fs::exists(status) && !fs::is_regular_file(status)) {
        failToWrite(path, fs::is_directory(status) ? Text::tr("it is a directory")
                                                   : Text::tr("it is a device, FIFO or socket, not a regular file"));
    }
    file.setFileName(toText(target));
    if (!file.open(QIODevice::WriteOnly)) {
        failToWrite(path, file.errorString());
    }
}

/// QSaveFile::commit ignores the results of its own sync and close.
void requireSynced(QSaveFile& file, const fs::path& path) {
    if (!file.flush()) {
        failToWrite(path, file.errorString());
    }
    // EINVAL means that the file system has no sync operation.
    if (::fsync(file.handle()) != 0 && errno != EINVAL) {
        failToWrite(path, lastSystemError());
    }
    // Closing any descriptor of the file reports the errors that are deferred until close.
    if (::close(::dup(file.handle())) != 0) {
        failToWrite(path, lastSystemError());
    }
}

void commitFile(QSaveFile& file, const fs::path& path, SyncCheck syncCheck) {
    if (syncCheck == SyncCheck::Enabled) {
        requireSynced(file, path);
    }
    if (!file.commit()) {
        failToWrite(path, file.errorString());
    }
}

} // namespace

InputFile::InputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_type type = fs::status(path_, error).type();
    if (type == fs::file_type::not_found) {
        throw FileError(path_, Text::tr("no such file"));
    }
    if (!error && type != fs::file_type::regular) { // opening a pipe would block
        throw FileError(path_, Text::tr("not a regular file"));
    }
    file_.reset(std::fopen(path_.c_str(), "rb"));
    if (!file_) {
        throw FileError(path_, Text::tr("cannot be opened: %1").arg(lastSystemError()));
    }
    size_ = fs::file_size(path_, error);
}

size_t InputFile::read(std::span<char> block) {
    const size_t count = std::fread(block.data(), 1, block.size(), file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw FileError(path_, Text::tr("cannot be read: %1").arg(lastSystemError()));
    }
    return count;
}

int InputFile::descriptor() const {
    return fileno(file_.get());
}

std::string readFile(const fs::path& path, size_t limitMegabytes) {
    InputFile file(path);
    if (file.size() > limitMegabytes << 20) {
        throw FileError(path, Text::tr("larger than %1 MB, the limit for this kind of file").arg(limitMegabytes));
    }
    std::string bytes(file.size(), '\0');
    bytes.resize(file.read(bytes));
    return bytes;
}

void writeFileAtomically(const fs::path& path, std::string_view bytes, SyncCheck syncCheck) {
    QSaveFile file;
    openForSaving(file, path);
    if (std::cmp_not_equal(file.write(bytes.data(), bytes.size()), bytes.size())) {
        failToWrite(path, file.errorString());
    }
    commitFile(file, path, syncCheck);
}

void writeThroughDescriptor(const fs::path& path, const std::function<std::optional<std::string>(int)>& write) {
    QSaveFile file;
    openForSaving(file, path);
    if (const auto failure = write(file.handle())) {
        failToWrite(path, QString::fromStdString(*failure));
    }
    commitFile(file, path, SyncCheck::Enabled);
}

void requireWritable(const fs::path& path) {
    QSaveFile neverCommitted;
    openForSaving(neverCommitted, path);
}

fs::path plainPath(const fs::path& path) {
    const fs::path whole = fs::absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

fs::path resolvePath(const fs::path& path) {
    // By component, because weakly_canonical resolves no link that follows a missing directory and "..".
    fs::path resolved;
    for (const fs::path& component : fs::absolute(path)) {
        resolved /= component;
        std::error_code error;
        if (fs::path canonical = fs::weakly_canonical(resolved, error); !error) {
            resolved = std::move(canonical);
        }
    }
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

std::string lowerSuffix(const fs::path& path) {
    return toText(path.extension()).toLower().toStdString();
}

} // namespace bellbird
