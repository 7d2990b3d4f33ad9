#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <vector>

class QTemporaryFile;

namespace bellbird {

/// Bytes that are appended and then read in any order. Once they outgrow their place in memory, they all move to a
/// temporary file, which does not outlive the object. Once it is written, any thread may read.
class Spool {
public:
    explicit Spool(size_t bytesInMemory = size_t{4} << 20, size_t expectedBytes = 0);
    ~Spool();

    /// Throws Error if the disk is full.
    void append(std::span<const std::byte> bytes);
    /// What cannot be read back is zero.
    void read(size_t offset, std::span<std::byte> bytes) const;
    /// All of it, until the next `append`. A file is mapped, so the system reads its pages as they are touched and
    /// drops them when memory is short.
    std::span<const std::byte> view();
    size_t size() const { return size_; }

private:
    void write(size_t offset, std::span<const std::byte> bytes);

    size_t bytesInMemory_;
    size_t size_ = 0;
    std::vector<std::byte> held_;
    std::unique_ptr<QTemporaryFile> file_;
    mutable std::mutex seeking_;
};

} // namespace bellbird
