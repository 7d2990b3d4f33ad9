#include "core/audio/container/chunk.h"

#include <algorithm>

namespace bellbird::container {

std::string ChunkSyntax::encodeSize(int64_t payloadSize) const {
    const uint64_t size = payloadSize + (sizeIncludesHeader ? headerBytes() : 0);
    std::string field;
    for (int64_t index = 0; index < sizeBytes; ++index) {
        field.push_back(static_cast<char>(size >> (8 * index)));
    }
    if (byteOrder == std::endian::big) {
        std::ranges::reverse(field);
    }
    return field;
}

std::optional<Chunk> readChunk(const FileRange& file, int64_t offset, const ChunkSyntax& syntax) {
    const std::string header = file.readAt(offset, syntax.headerBytes());
    if (std::ssize(header) < syntax.headerBytes()) {
        return std::nullopt;
    }
    const auto parse = syntax.byteOrder == std::endian::big ? parseBigEndian : parseLittleEndian;
    const uint64_t size =
        parse(header, syntax.idBytes, syntax.sizeBytes) - (syntax.sizeIncludesHeader ? syntax.headerBytes() : 0);
    Chunk chunk{.id = header.substr(0, 4), .payloadOffset = offset + syntax.headerBytes()};
    if (size < (syntax.sizeBytes == 4 ? UINT32_MAX : uint64_t{1} << 62U)) {
        chunk.payloadSize = size;
        chunk.nextOffset = chunk.payloadOffset + (size + syntax.alignment - 1) / syntax.alignment * syntax.alignment;
    }
    return chunk;
}

std::optional<Chunk> findChunk(const FileRange& file, int64_t offset, const ChunkSyntax& syntax, std::string_view id) {
    constexpr int maxChunkCount = 10'000; // zeros parse as empty chunks
    auto chunk = readChunk(file, offset, syntax);
    for (int count = 0; chunk && chunk->id != id; ++count) {
        chunk = chunk->payloadSize && count < maxChunkCount ? readChunk(file, chunk->nextOffset, syntax) : std::nullopt;
    }
    return chunk;
}

bool isAsciiText(std::string_view bytes) {
    return std::ranges::all_of(
        bytes, [](char byte) { return (byte >= ' ' && byte <= '~') || (byte >= '\t' && byte <= '\r'); });
}

} // namespace bellbird::container
