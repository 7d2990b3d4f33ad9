#include "core/audio/container/chunk.h"
#include "core/audio/container/parsers.h"
#include "core/audio/tag_blocks.h"

#include <algorithm>
#include <array>

namespace bellbird::container {

namespace {

constexpr ChunkSyntax cafSyntax{.sizeBytes = 8, .byteOrder = std::endian::big};
constexpr ChunkSyntax wave64Syntax{.idBytes = 16, .sizeBytes = 8, .alignment = 8, .sizeIncludesHeader = true};

/// The encoded samples of a file, as its header declares them.
struct DataBlock {
    int64_t offset = 0;
    std::optional<int64_t> size;
    /// Of the chunks that may follow the samples.
    ChunkSyntax syntax;
    int64_t sizeFieldOffset = 0;
    ChunkSyntax sizeFieldSyntax;
    /// AU and CAF define a size of -1 as "to the end of the file".
    bool allowsUnknownSize = false;
};

struct DataExtent {
    int64_t size = 0;
    Integrity integrity = Integrity::Intact;
};

DataBlock toDataBlock(const Chunk& chunk, const ChunkSyntax& syntax) {
    return {.offset = chunk.payloadOffset,
            .size = chunk.payloadSize,
            .syntax = syntax,
            .sizeFieldOffset = chunk.payloadOffset - syntax.sizeBytes,
            .sizeFieldSyntax = syntax};
}

bool isMetadataId(std::string_view id) {
    static constexpr auto ids = std::to_array<std::string_view>({"LIST", "id3 ", "ID3 ", "cue ", "smpl", "iXML"});
    return std::ranges::contains(ids, id);
}

bool startsWithChunk(const FileRange& range, const ChunkSyntax& syntax) {
    const auto chunk = readChunk(range, 0, syntax);
    return chunk && isAsciiText(chunk->id) &&
           (isMetadataId(chunk->id) || chunk->payloadSize.value_or(INT64_MAX) <= range.size() - chunk->payloadOffset);
}

/// The size of `range` less the tags and metadata chunks that end it.
int64_t measureWithoutMetadata(const FileRange& range, const ChunkSyntax& syntax) {
    constexpr int64_t searchBytes = 1 << 16;
    int64_t end = findTrailingTags(range).offset;
    const int64_t tailOffset = std::max<int64_t>(end - searchBytes, 0);
    const std::string tail = range.readAt(tailOffset, end - tailOffset);
    for (int64_t index = std::ssize(tail) - syntax.headerBytes(); index >= 0; --index) {
        if (isMetadataId(std::string_view(tail).substr(index, 4))) {
            const auto chunk = readChunk(range, tailOffset + index, syntax);
            end = chunk && chunk->nextOffset >= end && chunk->nextOffset <= range.size() + 1 ? tailOffset + index : end;
        }
    }
    return end;
}

bool isZeroFilled(const FileRange& range) {
    constexpr int64_t blockBytes = 1 << 16;
    for (int64_t offset = 0; offset < range.size(); offset += blockBytes) {
        if (range.readAt(offset, blockBytes).find_first_not_of('\0') != std::string::npos) {
            return false;
        }
    }
    return true;
}

/// Whether what follows the declared samples is more samples, and not chunks, tags, text or padding.
bool continuesWithSamples(const FileRange& remainder, const ChunkSyntax& syntax) {
    constexpr int64_t minSampleBytes = 512;
    if (remainder.size() < minSampleBytes) {
        return false;
    }
    for (int64_t padding = 0; padding < std::max<int64_t>(syntax.alignment, 2); ++padding) {
        if (startsWithChunk(remainder.slice(padding), syntax) || skipId3v2Tags(remainder, padding) > padding) {
            return false;
        }
    }
    const FileRange candidate = remainder.slice(0, measureWithoutMetadata(remainder, syntax));
    return candidate.size() >= minSampleBytes && !isAsciiText(candidate.readAt(1, minSampleBytes)) &&
           !isZeroFilled(candidate);
}

DataExtent measureData(const FileRange& file, const DataBlock& data) {
    // Programs that write to a pipe declare about 2 or 4 GiB.
    const auto isPlaceholder = [](int64_t size) {
        return size >= 0x7F000000 && (size <= 0x80000000LL || size >= 0xFFFF0000LL);
    };
    const FileRange available = file.slice(data.offset);
    if (data.size && *data.size <= available.size()) {
        if (!continuesWithSamples(available.slice(*data.size), data.syntax)) {
            return {.size = *data.size};
        }
    } else if (data.size && !isPlaceholder(*data.size)) {
        return {.size = measureWithoutMetadata(available, data.syntax), .integrity = Integrity::Damaged};
    }
    return {.size = measureWithoutMetadata(available, data.syntax),
            .integrity = !data.size && data.allowsUnknownSize ? Integrity::Intact : Integrity::StaleHeader};
}

/// One stream whose header declares the samples that the file really holds.
Layout createLayout(const FileRange& file, const DataBlock& data, Decoder decoder = Decoder::Sndfile) {
    const DataExtent extent = measureData(file, data);
    Stream stream{.bytes = file, .decoder = decoder};
    if (extent.size != data.size) {
        // FFmpeg reads to the end of the file when a 32-bit size has all bits set.
        const bool overflows = data.sizeFieldSyntax.sizeBytes == 4 && std::cmp_greater_equal(extent.size, UINT32_MAX);
        stream.bytes = file.slice(0, data.offset + extent.size);
        stream.bytes.addPatch(data.sizeFieldOffset, data.sizeFieldSyntax.encodeSize(overflows ? -1 : extent.size));
        stream.decoder = overflows ? Decoder::Ffmpeg : decoder;
    }
    return {.streams = {std::move(stream)}, .integrity = extent.integrity};
}

bool hasMpegFormatTag(const FileRange& file) {
    constexpr uint64_t mpegTag = 0x50;
    constexpr uint64_t mpegLayer3Tag = 0x55;
    const auto format = findChunk(file, riffHeaderBytes, riffSyntax, "fmt ");
    const uint64_t tag = format ? parseLittleEndian(file.readAt(format->payloadOffset, 2), 0, 2) : 0;
    return tag == mpegTag || tag == mpegLayer3Tag;
}

std::optional<Layout> parseWav(const FileRange& file) {
    const auto chunk = findChunk(file, riffHeaderBytes, riffSyntax, "data");
    if (!chunk) {
        return std::nullopt;
    }
    DataBlock data = toDataBlock(*chunk, riffSyntax);
    // RF64 keeps the size in the second field of its first chunk.
    if (const auto ds64 = readChunk(file, riffHeaderBytes, riffSyntax); ds64 && ds64->id == "ds64") {
        data.sizeFieldSyntax = {.idBytes = 8, .sizeBytes = 8};
        data.sizeFieldOffset = ds64->payloadOffset + data.sizeFieldSyntax.idBytes;
        data.size = readChunk(file, ds64->payloadOffset, data.sizeFieldSyntax).value_or(Chunk()).payloadSize;
    }
    if (!hasMpegFormatTag(file)) {
        return createLayout(file, data);
    }
    const DataExtent extent = measureData(file, data);
    Layout layout = parseMpegAudio(file.slice(data.offset, data.offset + extent.size))
                        .value_or(createLayout(file, data, Decoder::Ffmpeg));
    layout.integrity = extent.integrity; // encoders fill the chunk's blocks with partial frames and padding
    return layout;
}

/// One stream for each of the WAV files that are concatenated in `file`.
std::optional<Layout> parseWavChain(FileRange file) {
    std::optional<Layout> chain;
    while (file.size() > 0) {
        const int64_t nextOffset = readChunk(file, 0, riffSyntax).value_or(Chunk()).nextOffset;
        const std::string nextHeader = file.readAt(nextOffset, riffHeaderBytes);
        const bool hasNext = nextOffset > 0 && nextHeader.starts_with("RIFF") && nextHeader.ends_with("WAVE");
        const int64_t end = hasNext ? nextOffset : file.size();
        if (const auto link = parseWav(file.slice(0, end)); link && chain) {
            chain->streams.append_range(link->streams);
            chain->integrity = std::max(chain->integrity, link->integrity);
        } else if (link) {
            chain = link;
        }
        file = file.slice(end);
    }
    return chain;
}

std::optional<Layout> parseCaf(const FileRange& file) {
    constexpr int64_t headerBytes = 8;
    constexpr int64_t formatIdOffset = 28;
    const auto chunk = findChunk(file, headerBytes, cafSyntax, "data");
    if (!chunk) {
        return std::nullopt;
    }
    DataBlock data = toDataBlock(*chunk, cafSyntax);
    data.allowsUnknownSize = true;
    const std::string formatId = file.readAt(formatIdOffset, 4);
    const bool isPcm = formatId == "lpcm" || formatId == "ulaw" || formatId == "alaw";
    return createLayout(file, data, isPcm ? Decoder::Sndfile : Decoder::Ffmpeg);
}

/// The header's second and third fields are the offset and the size of the samples.
std::optional<Layout> parseAu(const FileRange& file) {
    return readChunk(file, 4, iffSyntax).transform([&](const Chunk& fields) {
        DataBlock data = toDataBlock(fields, iffSyntax);
        data.offset = static_cast<int64_t>(parseBigEndian(fields.id, 0, 4));
        data.allowsUnknownSize = true;
        return createLayout(file, data);
    });
}

std::optional<Layout> parseChunks(const FileRange& file, int64_t offset, const ChunkSyntax& syntax,
                                  std::string_view dataId) {
    return findChunk(file, offset, syntax, dataId).transform([&](const Chunk& chunk) {
        return createLayout(file, toDataBlock(chunk, syntax));
    });
}

} // namespace

std::optional<Layout> parseSampleContainer(const FileRange& file) {
    constexpr int64_t wave64HeaderBytes = 40;
    const std::string magic = file.readAt(0, 4);
    const std::string form = file.readAt(8, 4);
    if (form == "WAVE") {
        return magic == "RIFX" ? parseChunks(file, riffHeaderBytes, iffSyntax, "data") : parseWavChain(file);
    }
    if (magic == "FORM" && (form == "AIFF" || form == "AIFC")) {
        return parseChunks(file, riffHeaderBytes, iffSyntax, "SSND");
    }
    if (magic == "riff") {
        return parseChunks(file, wave64HeaderBytes, wave64Syntax, "data");
    }
    if (magic == "caff") {
        return parseCaf(file);
    }
    return magic == ".snd" ? parseAu(file) : std::nullopt;
}

} // namespace bellbird::container
