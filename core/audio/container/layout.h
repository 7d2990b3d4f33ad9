#pragma once

#include "core/audio/audio_source.h"
#include "core/audio/file_range.h"

/// Parses the framing of audio files without decoding: both libraries repair or ignore a wrong length silently.
namespace bellbird::container {

enum class Decoder : uint8_t {
    /// FFmpeg takes the codecs that libsndfile does not open.
    Sndfile,
    Ffmpeg,
};

/// Bytes that a decoder can open as a complete file, with any wrong size in the header patched.
struct Stream {
    FileRange bytes;
    Decoder decoder = Decoder::Sndfile;
    /// FFmpeg's name of the container, where it might not detect it.
    const char* demuxerName = nullptr;
    /// The duration of the frames of MPEG audio that has no Xing header.
    std::optional<double> countedSeconds;
};

struct Layout {
    /// In playing order. Chained Ogg and concatenated MP3 files have several.
    std::vector<Stream> streams;
    Integrity integrity = Integrity::Intact;
};

/// A file in an unknown container is one intact stream, for the decoders to accept or refuse.
Layout parseLayout(const FileRange& file);

} // namespace bellbird::container
