#include "core/audio/container/parsers.h"
#include "core/audio/tag_blocks.h"

#include <algorithm>
#include <array>

namespace bellbird::container {

namespace {

constexpr int64_t frameHeaderBytes = 4;

struct FrameHeader {
    int layer = 0;
    int sampleRate = 0;
    bool isMono = false;
    int sampleCount = 0;
    int64_t byteCount = 0;
    /// Where the first frame of a stream has its Xing header, after the side information.
    int64_t xingOffset = 0;

    bool hasSameFormat(const FrameHeader& other) const {
        return layer == other.layer && sampleRate == other.sampleRate && isMono == other.isMono;
    }
};

/// In bit/s, for a header's `index` from 1 to 14.
int getBitRate(bool isMpeg1, int layer, size_t index) {
    static constexpr std::array<std::array<int, 14>, 5> kilobits{
        {{32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
         {32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
         {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
         {32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
         {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}}};
    return 1000 * kilobits[isMpeg1 ? layer - 1 : 2 + std::min(layer, 2)][index - 1];
}

/// Nothing for an invalid header, and for the free format, whose frame size is not in the header.
std::optional<FrameHeader> parseFrameHeader(uint32_t word) {
    const uint32_t version = word >> 19U & 3U; // 0 is MPEG-2.5, 2 is MPEG-2 and 3 is MPEG-1
    const int layer = 4 - static_cast<int>(word >> 17U & 3U);
    const uint32_t bitRateIndex = word >> 12U & 15U;
    const uint32_t sampleRateIndex = word >> 10U & 3U;
    if (word >> 21U != 0x7FF || version == 1 || layer == 4 || bitRateIndex % 15 == 0 || sampleRateIndex == 3) {
        return std::nullopt;
    }
    const bool isMpeg1 = version == 3;
    FrameHeader header{.layer = layer,
                       .sampleRate = std::array{44100, 48000, 32000}[sampleRateIndex] >> std::min(3 - version, 2U),
                       .isMono = (word >> 6U & 3U) == 3,
                       .sampleCount = std::array{384, 1152, isMpeg1 ? 1152 : 576}[layer - 1]};
    const int64_t slotBytes = layer == 1 ? 4 : 1;
    const int64_t slotCount =
        header.sampleCount / 8 / slotBytes * getBitRate(isMpeg1, layer, bitRateIndex) / header.sampleRate;
    header.byteCount = (slotCount + (word >> 9U & 1U)) * slotBytes;
    header.xingOffset = frameHeaderBytes + std::array{9, 17, 32}[(isMpeg1 ? 1 : 0) + (header.isMono ? 0 : 1)];
    return header;
}

/// A Xing, Info or VBRI header, which replaces the audio of a file's first frame.
struct LengthHeader {
    /// 0 if it is not declared.
    int64_t frameCount = 0;
    /// libsndfile ignores a VBRI header.
    bool isXing = false;
};

/// Buffered access to the frames of a file.
class FrameReader {
public:
    explicit FrameReader(FileRange file) : file_(std::move(file)) {}

    std::optional<FrameHeader> readHeader(int64_t offset) {
        return parseFrameHeader(parseBigEndian(peek(offset), 0, frameHeaderBytes));
    }

    std::optional<LengthHeader> readLengthHeader(int64_t offset, const FrameHeader& header) {
        constexpr int64_t vbriOffset = 36;
        const std::string_view xing = peek(offset + header.xingOffset);
        if (xing.starts_with("Xing") || xing.starts_with("Info")) {
            const bool hasFrameCount = (parseBigEndian(xing, 4, 4) & 1U) != 0;
            return LengthHeader{.frameCount = hasFrameCount ? static_cast<int64_t>(parseBigEndian(xing, 8, 4)) : 0,
                                .isXing = true};
        }
        if (const std::string_view vbri = peek(offset + vbriOffset); vbri.starts_with("VBRI")) {
            return LengthHeader{.frameCount = static_cast<int64_t>(parseBigEndian(vbri, 14, 4))};
        }
        return std::nullopt;
    }

    /// Whether three frames of one format follow each other, or two that end the file. One may be chance.
    bool startsStream(int64_t offset) {
        const auto first = readHeader(offset);
        for (int count = 0; first && count < 3; ++count) {
            const auto header = readHeader(offset);
            if (!header || !header->hasSameFormat(*first)) {
                return count == 2 && offset == file_.size();
            }
            offset += header->byteCount;
        }
        return first.has_value();
    }

    bool startsWithId3v2(int64_t offset) {
        return peek(offset).starts_with("ID3") && skipId3v2Tags(file_, offset) > offset;
    }

    /// The offset of the first byte from `offset` on that is neither zero padding nor in an ID3v2 tag.
    int64_t skipPadding(int64_t offset) {
        while (peek(offset).starts_with('\0') || startsWithId3v2(offset)) {
            offset = skipTagOrByte(offset);
        }
        return offset;
    }

    /// The start of the stream that follows the file's leading tags. Zero padding counts only after a tag.
    std::optional<int64_t> findFirstStream() {
        const int64_t offset = startsWithId3v2(0) ? skipPadding(0) : 0;
        return startsStream(offset) ? std::optional(offset) : std::nullopt;
    }

    /// The start of the next stream from `offset` on, or the end of the file.
    int64_t findStream(int64_t offset) {
        while (offset < file_.size() && !startsStream(offset)) {
            offset = skipTagOrByte(offset);
        }
        return std::min(offset, file_.size());
    }

private:
    int64_t skipTagOrByte(int64_t offset) {
        return startsWithId3v2(offset) ? skipId3v2Tags(file_, offset) : offset + 1;
    }

    /// At least 32 bytes unless the file ends first. Valid until the next call.
    std::string_view peek(int64_t offset) {
        constexpr int64_t minBytes = 32;
        constexpr int64_t bufferBytes = 1 << 16;
        constexpr int64_t lookBehindBytes = 1 << 13; // `startsStream` returns to its first frame
        if (offset >= file_.size()) {
            return {};
        }
        if (offset < bufferOffset_ || std::min(offset + minBytes, file_.size()) > bufferOffset_ + std::ssize(buffer_)) {
            bufferOffset_ = std::max<int64_t>(offset - lookBehindBytes, 0);
            buffer_ = file_.readAt(bufferOffset_, bufferBytes);
        }
        return std::string_view(buffer_).substr(std::min(offset - bufferOffset_, std::ssize(buffer_)));
    }

    FileRange file_;
    std::string buffer_;
    int64_t bufferOffset_ = 0;
};

/// Contiguous frames of one format.
struct FrameRun {
    /// Past the end of the file if the last frame is truncated.
    int64_t endOffset = 0;
    /// Without the frame that holds the length header.
    int64_t frameCount = 0;
    LengthHeader declared;
    double seconds = 0;

    Integrity checkFrameCount() const {
        // Encoders differ on whether the count includes the header's own frame.
        if (declared.frameCount == 0 || std::abs(frameCount - declared.frameCount) <= 1) {
            return Integrity::Intact;
        }
        return frameCount < declared.frameCount ? Integrity::Damaged : Integrity::StaleHeader;
    }
};

FrameRun scanFrames(FrameReader& reader, int64_t offset) {
    FrameRun run{.endOffset = offset};
    const auto first = reader.readHeader(offset);
    for (auto header = first; header && first && header->hasSameFormat(*first);
         header = reader.readHeader(run.endOffset)) {
        if (const auto declared = reader.readLengthHeader(run.endOffset, *header); !declared) {
            ++run.frameCount;
            run.seconds += static_cast<double>(header->sampleCount) / header->sampleRate;
        } else if (run.endOffset == offset) {
            run.declared = *declared;
        } else {
            break; // the first frame of a concatenated file
        }
        run.endOffset += header->byteCount;
    }
    return run;
}

/// Whether `gap` is the trailing tags of one file followed by the leading tags of another.
bool holdsOnlyTags(const FileRange& gap) {
    FrameReader reader(gap);
    int64_t offset = 0;
    while (offset < gap.size() && !reader.startsWithId3v2(offset)) {
        ++offset;
    }
    return findTrailingTags(gap.slice(0, offset)).offset == 0 && reader.skipPadding(offset) >= gap.size();
}

} // namespace

bool startsWithMpegAudio(const FileRange& file) {
    return FrameReader(file).findFirstStream().has_value();
}

std::optional<Layout> parseMpegAudio(const FileRange& file) {
    FrameReader reader(file);
    const std::optional<int64_t> firstOffset = reader.findFirstStream();
    if (!firstOffset) {
        return std::nullopt;
    }
    Layout layout;
    for (int64_t offset = *firstOffset; offset < file.size();) {
        const FrameRun run = scanFrames(reader, offset);
        const Integrity integrity = run.endOffset > file.size() ? Integrity::Damaged : run.checkFrameCount();
        layout.integrity = std::max(layout.integrity, integrity);
        // libsndfile stops at a declared length that is too small, and warns on standard error of any wrong one.
        layout.streams.push_back(
            {.bytes = file.slice(layout.streams.empty() ? 0 : offset, run.endOffset),
             .decoder = run.checkFrameCount() == Integrity::Intact ? Decoder::Sndfile : Decoder::Ffmpeg,
             .demuxerName = "mp3",
             .countedSeconds =
                 run.declared.isXing && run.declared.frameCount > 0 ? std::nullopt : std::optional(run.seconds)});
        offset = reader.findStream(run.endOffset);
        // Concatenated files have tags between them; anything else there has replaced frames.
        const FileRange gap = file.slice(run.endOffset, offset);
        if (offset < file.size() && !holdsOnlyTags(gap)) {
            layout.integrity = Integrity::Damaged;
        }
    }
    return layout;
}

} // namespace bellbird::container
