#pragma once

#include <QString>

#include <filesystem>
#include <map>

namespace bellbird {

/// A file's text tags by lower-case key. The common ones have the same key in every container: "artist",
/// "album_artist", "title", "album", "genre", "composer", "date" and "track". No value is empty.
using AudioTags = std::map<QString, QString>;

/// Reads ID3, APE, Vorbis comment, MP4 and RIFF tags without decoding. A file that cannot be read has none.
/// Thread-safe.
AudioTags readTags(const std::filesystem::path& path);

} // namespace bellbird
