#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bellbird {

/// A regular file, open for reading. Every failure is a FileError.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);

    /// Fills as much of `block` as the file has left, and says how much that was.
    size_t read(std::span<char> block);
    size_t size() const { return size_; }
    int descriptor() const;

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Close> file_;
    size_t size_ = 0;
};

/// The whole file. One of more than `limitMegabytes` is refused unread.
std::string readFile(const std::filesystem::path& path, size_t limitMegabytes);

/// Whether a write fails on an error that the file system defers until sync or close, as NFS and quotas do.
enum class SyncCheck : unsigned char {
    Enabled,
    /// For files that have a checksum and can be recomputed.
    Disabled,
};

/// Replaces the file whole or not at all, creating its directory if need be. Throws FileError, also if `path` is a
/// directory, device, FIFO or socket.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes,
                         SyncCheck syncCheck = SyncCheck::Enabled);

/// The same for a library that writes to a descriptor, which it must leave open. `write` returns why it failed, or
/// nothing.
void writeThroughDescriptor(const std::filesystem::path& path,
                            const std::function<std::optional<std::string>(int descriptor)>& write);

/// Throws the FileError that writing would, so that long work need not end in one.
void requireWritable(const std::filesystem::path& path);

/// Absolute, without "." or "..", and without a final slash, so that `filename` is that of a folder too.
std::filesystem::path plainPath(const std::filesystem::path& path);

/// The absolute path without symbolic links that a write to `path` reaches once its missing directories are created.
std::filesystem::path resolvePath(const std::filesystem::path& path);

/// The suffix in lower case, with its dot.
std::string lowerSuffix(const std::filesystem::path& path);

} // namespace bellbird
