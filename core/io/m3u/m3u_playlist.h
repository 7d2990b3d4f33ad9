#pragma once

#include "core/io/text_file.h"

namespace bellbird {

/// Whether text that starts with `preview`, in a file with the lower-case `suffix`, is an M3U playlist.
bool isM3uPlaylist(std::string_view preview, std::string_view suffix);

/// One row per entry, with the column "path" and those of "artist", "title", "album" and "genre" that any entry's
/// directives give. A file URL becomes a local path. Throws FileError.
ConvertedTable convertM3uPlaylist(TextReader& reader);

} // namespace bellbird
