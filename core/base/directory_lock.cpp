#include "core/base/directory_lock.h"

#include "core/base/error.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

bool isOpenAs(const fs::path& path, int descriptor) {
    struct stat named{};
    struct stat opened{};
    return ::stat(path.c_str(), &named) == 0 && ::fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
}

} // namespace

// NFS shares locks on files between hosts, but not locks on directories. QLockFile cannot detect that a process on
// another host has died.
DirectoryLock::DirectoryLock(const fs::path& directory) : lockFile_(directory / ".bellbird-lock") {
    while (true) {
        descriptor_ = ::open(lockFile_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor_ < 0) {
            const std::string reason = std::generic_category().message(errno);
            throw FileError(lockFile_, Text::tr("cannot be written: %1").arg(QString::fromStdString(reason)));
        }
        // Any other error means that the file system has no locks.
        if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            ::close(descriptor_);
            throw FileError(directory, Text::tr("the directory is locked by another process that is writing to it"));
        }
        if (isOpenAs(lockFile_, descriptor_)) {
            return;
        }
        ::close(descriptor_); // The previous holder unlinked the file between open and flock.
    }
}

DirectoryLock::~DirectoryLock() {
    ::unlink(lockFile_.c_str());
    ::close(descriptor_);
}

} // namespace bellbird
