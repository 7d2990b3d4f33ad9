#pragma once

#include "core/audio/container/layout.h"

namespace bellbird::container {

/// Each returns nothing unless `file` starts with its container's signature.
/// WAV, RF64, Wave64, AIFF, CAF and AU.
std::optional<Layout> parseSampleContainer(const FileRange& file);
/// MP4 and its relatives, Matroska, AVI and ASF.
std::optional<Layout> parseMediaContainer(const FileRange& file);
std::optional<Layout> parseOgg(const FileRange& file);
/// MPEG audio layers I to III. `file` may start with ID3v2 tags.
std::optional<Layout> parseMpegAudio(const FileRange& file);

bool startsWithMpegAudio(const FileRange& file);

} // namespace bellbird::container
