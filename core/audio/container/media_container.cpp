#include "core/audio/container/chunk.h"
#include "core/audio/container/parsers.h"

#include <algorithm>
#include <array>

namespace bellbird::container {

namespace {

bool hasMp4Signature(const FileRange& file) {
    static constexpr auto firstBoxes = std::to_array<std::string_view>({"ftyp", "moov", "mdat", "wide", "free"});
    return std::ranges::contains(firstBoxes, file.readAt(4, 4));
}

/// Whether a top-level box ends after the file.
bool isMp4Truncated(const FileRange& file) {
    constexpr uint64_t headerBytes = 8;
    for (int64_t offset = 0; offset < file.size();) {
        const std::string header = file.readAt(offset, 2 * headerBytes);
        const uint64_t shortSize = parseBigEndian(header, 0, 4);
        const uint64_t size = shortSize == 1 ? parseBigEndian(header, headerBytes, 8) : shortSize;
        // A size of 0 means "to the end of the file"; text is not a box.
        if (header.size() < headerBytes || size < headerBytes || !isAsciiText(header.substr(4, 4)) ||
            isAsciiText(header.substr(0, 4) + header.substr(headerBytes))) {
            return false;
        }
        if (std::cmp_greater(size, file.size() - offset)) {
            return true;
        }
        offset += static_cast<int64_t>(size);
    }
    return false;
}

/// The byte count of the EBML variable-length integer at `index`; more than 8 if it is invalid.
size_t measureEbmlInteger(std::string_view bytes, size_t index) {
    return std::countl_zero(static_cast<uint8_t>(parseBigEndian(bytes, index, 1))) + 1;
}

/// Whether an element ends after the file. Elements of unknown size, as in a live recording, are entered.
bool isMatroskaTruncated(const FileRange& file) {
    constexpr uint64_t segmentId = 0x18538067;
    constexpr int64_t maxHeaderBytes = 12;
    for (int64_t offset = 0; offset < file.size();) {
        const std::string header = file.readAt(offset, maxHeaderBytes);
        const size_t idBytes = measureEbmlInteger(header, 0);
        const size_t sizeBytes = measureEbmlInteger(header, idBytes);
        if (idBytes > 4 || idBytes + sizeBytes > header.size() || sizeBytes > 8) {
            return idBytes <= 4; // zeros are padding
        }
        offset += static_cast<int64_t>(idBytes + sizeBytes);
        const uint64_t unknownSize = (uint64_t{1} << (7 * sizeBytes)) - 1;
        if (const uint64_t size = parseBigEndian(header, idBytes, sizeBytes) & unknownSize; size != unknownSize) {
            offset += static_cast<int64_t>(size);
            if (offset > file.size() || parseBigEndian(header, 0, idBytes) == segmentId) {
                return offset > file.size();
            }
        }
    }
    return false;
}

bool endsAfterFile(const std::optional<Chunk>& chunk, const FileRange& file) {
    return chunk && chunk->payloadSize.value_or(0) > file.size() - chunk->payloadOffset;
}

/// A large AVI file is a series of RIFF chunks.
bool isAviTruncated(const FileRange& file) {
    auto chunk = readChunk(file, 0, riffSyntax);
    for (; chunk && chunk->id == "RIFF" && chunk->payloadSize; chunk = readChunk(file, chunk->nextOffset, riffSyntax)) {
        if (endsAfterFile(chunk, file)) {
            return true;
        }
    }
    return false;
}

bool isAsfTruncated(const FileRange& file) {
    constexpr ChunkSyntax syntax{.idBytes = 16, .sizeBytes = 8, .sizeIncludesHeader = true};
    return endsAfterFile(findChunk(file, 0, syntax, "\x36\x26\xB2\x75"), file); // the Data Object
}

} // namespace

std::optional<Layout> parseMediaContainer(const FileRange& file) {
    const std::string magic = file.readAt(0, 4);
    bool isTruncated = false;
    if (hasMp4Signature(file)) {
        isTruncated = isMp4Truncated(file);
    } else if (magic == "\x1A\x45\xDF\xA3") {
        isTruncated = isMatroskaTruncated(file);
    } else if (magic == "RIFF" && file.readAt(8, 4) == "AVI ") {
        isTruncated = isAviTruncated(file);
    } else if (magic == "\x30\x26\xB2\x75") {
        isTruncated = isAsfTruncated(file);
    } else {
        return std::nullopt;
    }
    return Layout{.streams = {{.bytes = file, .decoder = Decoder::Ffmpeg}},
                  .integrity = isTruncated ? Integrity::Damaged : Integrity::Intact};
}

} // namespace bellbird::container
