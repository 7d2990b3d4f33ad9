#pragma once

#include <filesystem>

namespace bellbird {

/// An exclusive advisory lock on a directory, held until destruction. The kernel releases it if the process is
/// killed, so a lock file that is left behind blocks nothing.
class DirectoryLock {
public:
    /// `directory` must exist. Throws FileError, without waiting, if another process holds the lock.
    explicit DirectoryLock(const std::filesystem::path& directory);
    DirectoryLock(const DirectoryLock&) = delete;
    DirectoryLock& operator=(const DirectoryLock&) = delete;
    ~DirectoryLock();

private:
    std::filesystem::path lockFile_;
    int descriptor_ = -1;
};

} // namespace bellbird
