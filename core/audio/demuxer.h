#pragma once

#include "core/audio/file_range.h"

#include <QtClassHelperMacros>

extern "C" {
#include <libavformat/avformat.h>
}

namespace bellbird {

template <class Object, void (*release)(Object**)>
struct FfmpegDeleter {
    void operator()(Object* object) const { release(&object); }
};

template <class Object, void (*release)(Object**)>
using FfmpegPointer = std::unique_ptr<Object, FfmpegDeleter<Object, release>>;

/// The format whose signature or frames begin `range`, or null.
const AVInputFormat* detectFormat(const FileRange& range);

/// An FFmpeg demuxer that reads one FileRange and can open no other file or URL.
class Demuxer {
public:
    /// Reads the container's header. `format` is detected from the content if it is null.
    explicit Demuxer(FileRange range, const AVInputFormat* format = nullptr);
    Q_DISABLE_COPY_MOVE(Demuxer)
    ~Demuxer() = default;

    /// Null if the content is not in a supported container.
    AVFormatContext* context() const { return context_.get(); }
    /// The first audio stream, or null.
    const AVStream* findAudioStream() const;

private:
    static void freeIoContext(AVIOContext** io);

    FileRange range_;
    FfmpegPointer<AVIOContext, freeIoContext> io_;
    FfmpegPointer<AVFormatContext, avformat_close_input> context_;
};

} // namespace bellbird
