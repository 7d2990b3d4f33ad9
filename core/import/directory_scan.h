#pragma once

#include "core/base/context.h"
#include "core/base/error.h"

#include <limits>

namespace bellbird {

/// Sorted paths relative to the scanned directory.
struct DirectoryScan {
    std::vector<std::filesystem::path> tracks;
    /// Files near the top that may be annotation tables.
    std::vector<std::filesystem::path> tables;
    std::vector<Problem> problems;
    std::vector<QString> notes;
};

/// Finds every audio and MIDI file at any depth, by suffix or else by content. Symbolic links to directories are
/// followed once. Where both kinds are present, only the more numerous kind is returned, with a note.
DirectoryScan scanDirectory(const std::filesystem::path& directory, const Context& context);

/// Finds tracks by suffix in a directory that the user did not name, breadth first, and stops after `maxEntryCount`
/// other directory entries.
std::vector<std::filesystem::path> searchForTracks(const std::filesystem::path& directory, size_t maxEntryCount,
                                                   const Context& context);

} // namespace bellbird
