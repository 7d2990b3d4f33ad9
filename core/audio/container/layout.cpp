#include "core/audio/container/layout.h"

#include "core/audio/container/parsers.h"
#include "core/audio/tag_blocks.h"

namespace bellbird::container {

Layout parseLayout(const FileRange& file) {
    const int64_t begin = skipId3v2Tags(file);
    // Samples may resemble a trailing tag, so here only the header tells where they end.
    if (auto layout = parseSampleContainer(file.slice(begin))) {
        return std::move(*layout);
    }
    const FileRange untagged = file.slice(0, findTrailingTags(file).offset);
    const FileRange content = untagged.slice(begin);
    return parseOgg(content)
        .or_else([&] { return parseMediaContainer(content); })
        .or_else([&] { return parseMpegAudio(untagged); })
        .value_or(Layout{.streams = {{.bytes = content}}});
}

} // namespace bellbird::container
