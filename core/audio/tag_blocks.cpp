#include "core/audio/tag_blocks.h"

#include <algorithm>
#include <charconv>

namespace bellbird {

namespace {

constexpr int64_t id3v2HeaderSize = 10;
constexpr int64_t apeFooterSize = 32;

/// A big-endian integer of seven bits per byte.
int64_t parseSynchsafe(std::string_view bytes) {
    return std::ranges::fold_left(bytes, int64_t{0},
                                  [](int64_t value, char byte) { return value << 7 | (byte & 0x7F); });
}

/// The total size of the ID3v2 tag with this header or footer, or 0 if it does not start with `magic`.
int64_t parseId3v2Size(std::string_view header, std::string_view magic) {
    if (std::ssize(header) < id3v2HeaderSize || !header.starts_with(magic) || header[3] < 2 || header[3] > 4) {
        return 0;
    }
    const bool hasFooter = (header[5] & 0x10) != 0;
    return parseSynchsafe(header.substr(6, 4)) + (hasFooter ? 2 : 1) * id3v2HeaderSize;
}

std::string readTail(const FileRange& file, int64_t count) {
    return file.readAt(file.size() - count, count);
}

/// The size of the ID3 or Lyrics3 tag that ends `file`, or 0.
int64_t measureId3Trailer(const FileRange& file) {
    constexpr int64_t id3v1Size = 128;
    constexpr int64_t enhancedId3v1Size = 227;
    constexpr int64_t lyrics3v2FooterSize = 15;
    constexpr int64_t maxLyrics3v1Size = 5120;
    const std::string footer = readTail(file, lyrics3v2FooterSize);
    if (footer.ends_with("LYRICS200")) {
        uint32_t size = 0;
        std::from_chars(footer.data(), footer.data() + 6, size);
        return size + lyrics3v2FooterSize;
    }
    if (footer.ends_with("LYRICSEND")) {
        const std::string tail = readTail(file, std::min(file.size(), maxLyrics3v1Size));
        const size_t start = tail.rfind("LYRICSBEGIN");
        return start == std::string::npos ? 0 : static_cast<int64_t>(tail.size() - start);
    }
    if (readTail(file, id3v1Size).starts_with("TAG")) {
        return id3v1Size + (readTail(file, id3v1Size + enhancedId3v1Size).starts_with("TAG+") ? enhancedId3v1Size : 0);
    }
    return parseId3v2Size(readTail(file, id3v2HeaderSize), "3DI");
}

/// The size of an ID3v2 tag of up to 64 KiB that ends `file` without a footer, or 0.
int64_t measureAppendedId3v2(const FileRange& file) {
    constexpr int64_t maxSize = 1 << 16;
    const std::string tail = readTail(file, std::min(file.size(), maxSize));
    for (size_t index = tail.find("ID3"); index != std::string::npos; index = tail.find("ID3", index + 1)) {
        const std::string_view candidate = std::string_view(tail).substr(index);
        if (parseId3v2Size(candidate, "ID3") == std::ssize(candidate)) {
            return std::ssize(candidate);
        }
    }
    return 0;
}

} // namespace

int64_t skipId3v2Tags(const FileRange& file, int64_t offset) {
    while (const int64_t size = parseId3v2Size(file.readAt(offset, id3v2HeaderSize), "ID3")) {
        offset += size;
    }
    return offset;
}

std::optional<Id3v2Frame> findGenreFrame(const FileRange& file, int64_t offset) {
    const std::string header = file.readAt(offset, id3v2HeaderSize);
    const int64_t end = offset + parseId3v2Size(header, "ID3");
    const uint64_t version = parseBigEndian(header, 3, 1);
    const std::string_view genreId = version == 2 ? "TCO" : "TCON";
    const int64_t frameHeaderSize = version == 2 ? 6 : 10;
    const auto readSize = [&](int64_t fieldOffset) {
        const std::string field = file.readAt(fieldOffset, std::ssize(genreId));
        return version == 4 ? parseSynchsafe(field) : static_cast<int64_t>(parseBigEndian(field, 0, field.size()));
    };
    offset += id3v2HeaderSize;
    if (const bool hasExtendedHeader = (parseBigEndian(header, 5, 1) & 0x40U) != 0; hasExtendedHeader) {
        offset += readSize(offset) + (version == 3 ? 4 : 0);
    }
    while (offset + frameHeaderSize < end) {
        const std::string id = file.readAt(offset, std::ssize(genreId));
        const int64_t frameEnd = offset + frameHeaderSize + readSize(offset + std::ssize(genreId));
        if (id == genreId) {
            return Id3v2Frame{.offset = offset, .payload = file.slice(offset + frameHeaderSize, frameEnd)};
        }
        offset = id.empty() || id.front() == '\0' ? end : frameEnd; // zeros pad the tag
    }
    return std::nullopt;
}

TrailingTags findTrailingTags(const FileRange& file) {
    TrailingTags tags{.offset = file.size()};
    while (true) {
        const FileRange remainder = file.slice(0, tags.offset);
        int64_t size = 0;
        if (const std::string footer = readTail(remainder, apeFooterSize); footer.starts_with("APETAGEX")) {
            size = static_cast<int64_t>(parseLittleEndian(footer, 12, 4));
            tags.apeItems = remainder.slice(tags.offset - size, tags.offset - apeFooterSize);
            const bool hasHeader = (parseLittleEndian(footer, 20, 4) >> 31U) != 0;
            size += hasHeader ? apeFooterSize : 0;
        } else {
            size = measureId3Trailer(remainder);
        }
        size = size > 0 ? size : measureAppendedId3v2(remainder);
        if (size == 0 || size > tags.offset) {
            return tags;
        }
        tags.offset -= size;
    }
}

} // namespace bellbird
