#pragma once

#include "core/audio/tags.h"

namespace bellbird::test {

/// Writes a sine wave as FLAC, whatever the suffix of `path`, and creates its parent directories. The keys of `tags`
/// may be "artist", "title", "album", "genre", "date", "track" and "comment"; any other throws std::out_of_range.
void writeTaggedTone(const std::filesystem::path& path, double frequencyHz, const AudioTags& tags, double seconds = 1);

} // namespace bellbird::test
