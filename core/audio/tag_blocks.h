#pragma once

#include "core/audio/file_range.h"

namespace bellbird {

/// The offset after the ID3v2 tags at `offset`, or `offset` if there is none. It may be past the end of `file`.
int64_t skipId3v2Tags(const FileRange& file, int64_t offset = 0);

struct Id3v2Frame {
    /// Of the frame's ID.
    int64_t offset = 0;
    FileRange payload;
};

/// The genre frame (TCON, or TCO in ID3v2.2) of the ID3v2 tag at `offset`.
std::optional<Id3v2Frame> findGenreFrame(const FileRange& file, int64_t offset);

/// The ID3v1, ID3v2, APE and Lyrics3 tags that end a file, in any order.
struct TrailingTags {
    /// Where the first begins; the file's size if there is none.
    int64_t offset = 0;
    /// The APE tag's items, without its header and footer.
    std::optional<FileRange> apeItems;
};

TrailingTags findTrailingTags(const FileRange& file);

} // namespace bellbird
