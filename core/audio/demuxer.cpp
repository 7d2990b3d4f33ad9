#include "core/audio/demuxer.h"

#include "core/audio/audio_source.h"

#include <algorithm>
#include <mutex>

namespace bellbird {

namespace {

/// Containers of audio and video. Playlists, images and subtitles are left out.
constexpr const char* supportedDemuxers =
    "aac,ac3,aiff,amr,ape,asf,au,avi,avr,caf,dsf,dts,dtshd,eac3,epaf,flac,flv,iff,ircam,loas,matroska,mov,mp3,mpc,"
    "mpc8,mpeg,mpegts,mxf,nistsphere,nut,ogg,oma,pvf,rm,sds,shn,sox,tak,truehd,tta,voc,w64,wav,wv,wve,xwma";
constexpr int bufferSize = 1 << 15;

int readRange(void* opaque, uint8_t* buffer, int size) {
    auto& range = *static_cast<FileRange*>(opaque);
    if (const int64_t count = range.read({reinterpret_cast<char*>(buffer), static_cast<size_t>(size)}); count > 0) {
        return static_cast<int>(count);
    }
    return range.position() < range.size() ? AVERROR(EIO) : AVERROR_EOF;
}

int64_t seekRange(void* opaque, int64_t offset, int whence) {
    auto& range = *static_cast<FileRange*>(opaque);
    return whence == AVSEEK_SIZE ? range.size() : range.seek(offset, whence);
}

} // namespace

void silenceFfmpeg() {
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);
}

const AVInputFormat* detectFormat(const FileRange& range) {
    silenceFfmpeg();
    // Every demuxer scans the whole buffer, so it grows only while none recognises it, as in FFmpeg's own probing.
    for (const int64_t probeSize : {1 << 11, 1 << 13, 1 << 15}) {
        std::string bytes = range.readAt(0, probeSize);
        const int size = static_cast<int>(bytes.size());
        bytes.append(AVPROBE_PADDING_SIZE, '\0');
        const AVProbeData data{.filename = "", .buf = reinterpret_cast<uint8_t*>(bytes.data()), .buf_size = size};
        // Frames that are found further in, as in an uncompressed archive, score no more than this.
        int scoreThreshold = AVPROBE_SCORE_EXTENSION;
        if (const AVInputFormat* format = av_probe_input_format2(&data, 1, &scoreThreshold);
            format || size < probeSize) {
            return format;
        }
    }
    return nullptr;
}

Demuxer::Demuxer(FileRange range, const AVInputFormat* format)
    : range_(std::move(range)),
      io_(avio_alloc_context(static_cast<uint8_t*>(av_malloc(bufferSize)), bufferSize, 0, &range_, readRange, nullptr,
                             seekRange)) {
    silenceFfmpeg();
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "none", 0);
    av_dict_set(&options, "format_whitelist", supportedDemuxers, 0);
    AVFormatContext* context = avformat_alloc_context();
    context->pb = io_.get();
    avformat_open_input(&context, "", format, &options); // frees and nulls `context` on failure
    av_dict_free(&options);
    context_.reset(context);
}

const AVStream* Demuxer::findAudioStream() const {
    if (!context_) {
        return nullptr;
    }
    const std::span streams(context_->streams, context_->nb_streams);
    const auto found = std::ranges::find(streams, AVMEDIA_TYPE_AUDIO,
                                         [](const AVStream* stream) { return stream->codecpar->codec_type; });
    return found == streams.end() ? nullptr : *found;
}

void Demuxer::freeIoContext(AVIOContext** io) {
    av_free((*io)->buffer);
    avio_context_free(io);
}

} // namespace bellbird
