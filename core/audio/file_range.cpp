#include "core/audio/file_range.h"

#include <unistd.h>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

std::string_view getField(std::string_view bytes, size_t offset, size_t byteCount) {
    return bytes.substr(std::min(offset, bytes.size()), byteCount);
}

uint64_t appendByte(uint64_t value, char byte) {
    return value << 8U | static_cast<uint8_t>(byte);
}

} // namespace

FileRange::FileRange(const std::filesystem::path& path)
    : file_(std::make_shared<InputFile>(path)), end_(static_cast<int64_t>(file_->size())) {}

FileRange FileRange::slice(int64_t begin, int64_t end) const {
    FileRange range = *this;
    range.begin_ = begin_ + std::clamp<int64_t>(begin, 0, size());
    range.end_ = std::max(range.begin_, begin_ + std::min(end, size()));
    range.position_ = 0;
    return range;
}

void FileRange::addPatch(int64_t offset, std::string bytes) {
    patches_.push_back({.fileOffset = begin_ + offset, .bytes = std::move(bytes)});
}

int64_t FileRange::readInto(int64_t offset, std::span<char> buffer) const {
    if (offset < 0 || offset >= size()) {
        return 0;
    }
    const int64_t first = begin_ + offset;
    const int64_t requested = std::min<int64_t>(std::ssize(buffer), end_ - first);
    const int64_t count = std::max<int64_t>(pread(file_->descriptor(), buffer.data(), requested, first), 0);
    for (const Patch& patch : patches_) {
        const int64_t overlapEnd = std::min(first + count, patch.fileOffset + std::ssize(patch.bytes));
        for (int64_t index = std::max(first, patch.fileOffset); index < overlapEnd; ++index) {
            buffer[index - first] = patch.bytes[index - patch.fileOffset];
        }
    }
    return count;
}

std::string FileRange::readAt(int64_t offset, int64_t count) const {
    std::string bytes;
    bytes.resize_and_overwrite(std::clamp<int64_t>(count, 0, size()),
                               [&](char* data, size_t capacity) { return readInto(offset, {data, capacity}); });
    return bytes;
}

int64_t FileRange::read(std::span<char> buffer) {
    const int64_t count = readInto(position_, buffer);
    position_ += count;
    return count;
}

int64_t FileRange::seek(int64_t offset, int whence) {
    int64_t origin = 0;
    if (whence == SEEK_CUR) {
        origin = position_;
    } else if (whence == SEEK_END) {
        origin = size();
    }
    if (offset < -origin || offset > INT64_MAX - origin) {
        return -1;
    }
    position_ = origin + offset;
    return position_;
}

uint64_t parseLittleEndian(std::string_view bytes, size_t offset, size_t byteCount) {
    return std::ranges::fold_left(getField(bytes, offset, byteCount) | std::views::reverse, uint64_t{0}, appendByte);
}

uint64_t parseBigEndian(std::string_view bytes, size_t offset, size_t byteCount) {
    return std::ranges::fold_left(getField(bytes, offset, byteCount), uint64_t{0}, appendByte);
}

} // namespace bellbird
