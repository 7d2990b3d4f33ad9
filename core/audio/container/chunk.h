#pragma once

#include "core/audio/file_range.h"

#include <bit>

namespace bellbird::container {

/// How a container frames a chunk: an ID and a size, then the payload.
struct ChunkSyntax {
    /// 16 for a GUID.
    int64_t idBytes = 4;
    int64_t sizeBytes = 4;
    std::endian byteOrder = std::endian::little;
    int64_t alignment = 1;
    bool sizeIncludesHeader = false;

    int64_t headerBytes() const { return idBytes + sizeBytes; }
    /// The size field of a chunk with `payloadSize` bytes.
    std::string encodeSize(int64_t payloadSize) const;
};

inline constexpr ChunkSyntax riffSyntax{.alignment = 2};
inline constexpr ChunkSyntax iffSyntax{.byteOrder = std::endian::big, .alignment = 2};
/// The offset of the first chunk in a RIFF or IFF file.
inline constexpr int64_t riffHeaderBytes = 12;

struct Chunk {
    /// The first four bytes of the ID.
    std::string id;
    int64_t payloadOffset = 0;
    /// Nothing if the size field is not a possible size, as when it has all bits set.
    std::optional<int64_t> payloadSize;
    /// Of the following chunk, if there is a `payloadSize`.
    int64_t nextOffset = 0;
};

/// Nothing if the header at `offset` is incomplete.
std::optional<Chunk> readChunk(const FileRange& file, int64_t offset, const ChunkSyntax& syntax);

/// The first chunk with this `id` from `offset` on.
std::optional<Chunk> findChunk(const FileRange& file, int64_t offset, const ChunkSyntax& syntax, std::string_view id);

/// Whether `bytes` are all printable ASCII or white space.
bool isAsciiText(std::string_view bytes);

} // namespace bellbird::container
