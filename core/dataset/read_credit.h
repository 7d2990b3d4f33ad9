#pragma once

#include "core/audio/tags.h"
#include "core/dataset/track_credit.h"

#include <filesystem>

namespace bellbird {

/// Empty if there is no such tag. The album's artist replaces a missing "artist".
QString getTagValue(const AudioTags& tags, const QString& key);

/// Placeholders such as "Unknown Artist" become empty.
TrackCredit makeTrackCredit(const QString& artist, const QString& title);

/// From the file's tags; empty if it has none or cannot be read. It reads the file, so call it on a worker thread.
TrackCredit readTrackCredit(const std::filesystem::path& path);

} // namespace bellbird
