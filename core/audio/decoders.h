#pragma once

#include "core/audio/audio_source.h"
#include "core/audio/file_range.h"

namespace bellbird {

/// Null if libsndfile does not support the container or its codec.
std::unique_ptr<AudioSource> openSndfileSource(const FileRange& bytes);

/// Null if there is no audio stream that FFmpeg decodes. Without `demuxerName`, FFmpeg detects the container.
std::unique_ptr<AudioSource> openFfmpegSource(const FileRange& bytes, const char* demuxerName = nullptr);

} // namespace bellbird
