#include "core/audio/probe.h"

#include "core/audio/container/parsers.h"
#include "core/audio/demuxer.h"
#include "core/audio/tag_blocks.h"
#include "core/base/error.h"

namespace bellbird {

namespace {

/// FFmpeg recognises MPEG program and transport streams at any offset, and so inside an uncompressed archive.
bool isEmbeddedMpegStream(const AVInputFormat* format, const FileRange& content) {
    const std::string start = content.readAt(0, 5);
    if (format == av_find_input_format("mpegts")) {
        constexpr char syncByte = 0x47; // M2TS has a timestamp before it
        return !start.starts_with(syncByte) && !start.ends_with(syncByte);
    }
    constexpr uint64_t startCodePrefix = 1;
    return format == av_find_input_format("mpeg") && parseBigEndian(start, 0, 3) != startCodePrefix;
}

} // namespace

bool containsAudio(const std::filesystem::path& path) {
    try {
        const FileRange file(path);
        if (container::startsWithMpegAudio(file)) { // FFmpeg's probe needs seven frames
            return true;
        }
        const FileRange content = file.slice(skipId3v2Tags(file));
        const AVInputFormat* format = detectFormat(content);
        if (!format || isEmbeddedMpegStream(format, content)) {
            return false;
        }
        const Demuxer demuxer(content, format);
        AVFormatContext* context = demuxer.context();
        if (context && !demuxer.findAudioStream() && (context->ctx_flags & AVFMTCTX_NOHEADER) != 0) {
            avformat_find_stream_info(context, nullptr); // FLV and MPEG streams are declared by their packets
        }
        return demuxer.findAudioStream() != nullptr;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace bellbird
