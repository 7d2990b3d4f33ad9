#pragma once

#include "core/base/files.h"

#include <cstdint>

namespace bellbird {

/// A range of an open file's bytes, presented as a file of its own. Offsets are relative to the start of the range.
/// Copies share the descriptor and have independent positions.
class FileRange {
public:
    /// The complete file. Throws FileError.
    explicit FileRange(const std::filesystem::path& path);

    /// The bytes from `begin` to `end`, both clamped to this range.
    FileRange slice(int64_t begin, int64_t end = INT64_MAX) const;
    /// Reads at `offset` return `bytes` from now on. The file is not modified.
    void addPatch(int64_t offset, std::string bytes);

    int64_t size() const { return end_ - begin_; }
    /// Up to `count` bytes, fewer at the end of the range; none for a negative `offset`.
    std::string readAt(int64_t offset, int64_t count) const;

    /// Reads at the current position and advances it. Returns the byte count, which is 0 at the end or on an error.
    int64_t read(std::span<char> buffer);
    /// As `lseek`.
    int64_t seek(int64_t offset, int whence);
    int64_t position() const { return position_; }

private:
    struct Patch {
        int64_t fileOffset = 0;
        std::string bytes;
    };
    int64_t readInto(int64_t offset, std::span<char> buffer) const;

    std::shared_ptr<const InputFile> file_;
    std::vector<Patch> patches_;
    int64_t begin_ = 0;
    int64_t end_ = 0;
    int64_t position_ = 0;
};

/// The unsigned integer of up to 8 bytes at `offset`; bytes past the end of `bytes` are left out.
uint64_t parseLittleEndian(std::string_view bytes, size_t offset, size_t byteCount);
uint64_t parseBigEndian(std::string_view bytes, size_t offset, size_t byteCount);

} // namespace bellbird
