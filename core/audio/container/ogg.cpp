#include "core/audio/container/parsers.h"

#include <algorithm>

// RFC 3533. A link of a chain is a group of logical streams that all begin before any of them has data.
namespace bellbird::container {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view capturePattern = "OggS\0"sv;

struct Page {
    bool beginsStream = false;
    bool endsStream = false;
    int64_t endOffset = 0;
};

/// Nothing unless a complete page is at `offset`.
std::optional<Page> readPage(const FileRange& file, int64_t offset) {
    constexpr size_t fixedBytes = 27;
    const std::string header = file.readAt(offset, fixedBytes + UINT8_MAX);
    const size_t segmentCount = parseLittleEndian(header, fixedBytes - 1, 1);
    if (!header.starts_with(capturePattern) || header.size() < fixedBytes + segmentCount) {
        return std::nullopt;
    }
    Page page{.beginsStream = (header[5] & 2) != 0,
              .endsStream = (header[5] & 4) != 0,
              .endOffset = offset + static_cast<int64_t>(fixedBytes + segmentCount)};
    for (const char lacingValue : std::string_view(header).substr(fixedBytes, segmentCount)) {
        page.endOffset += static_cast<uint8_t>(lacingValue);
    }
    return page.endOffset <= file.size() ? std::optional(page) : std::nullopt;
}

/// The offset of the next capture pattern from `offset` on, or the size of `file`.
int64_t findCapturePattern(const FileRange& file, int64_t offset) {
    constexpr int64_t blockBytes = 1 << 13;
    for (; offset < file.size(); offset += blockBytes) {
        const size_t index = file.readAt(offset, blockBytes + std::ssize(capturePattern)).find(capturePattern);
        if (index != std::string::npos) {
            return offset + static_cast<int64_t>(index);
        }
    }
    return file.size();
}

class ChainParser {
public:
    explicit ChainParser(FileRange file) : file_(std::move(file)) {}

    Layout parse() && {
        int64_t searchOffset = 0;
        for (int64_t offset = 0; offset < file_.size();) {
            if (const auto page = readPage(file_, offset)) {
                addPage(*page, offset);
                searchOffset = offset + 1; // a truncated page may overlap the next link
                offset = page->endOffset;
                continue;
            }
            // Bytes between or after complete links, such as tags, lose no audio.
            if (link_.openStreamCount > 0 || file_.readAt(offset, std::ssize(capturePattern)) == capturePattern) {
                layout_.integrity = Integrity::Damaged;
            }
            offset = findCapturePattern(file_, searchOffset);
            searchOffset = offset + 1;
        }
        finishLink();
        return std::move(layout_);
    }

private:
    struct Link {
        int64_t begin = 0;
        int64_t end = 0;
        int streamCount = 0;
        int openStreamCount = 0;
        bool hasData = false;
    };

    void addPage(const Page& page, int64_t offset) {
        if (page.beginsStream && link_.hasData) {
            link_.end = std::min(link_.end, offset);
            finishLink();
            link_ = {.begin = offset};
        }
        link_.streamCount += page.beginsStream ? 1 : 0;
        link_.openStreamCount += (page.beginsStream ? 1 : 0) - (page.endsStream ? 1 : 0);
        link_.hasData = !page.beginsStream;
        link_.end = page.endOffset;
    }

    void finishLink() {
        if (link_.openStreamCount > 0) {
            layout_.integrity = Integrity::Damaged;
        }
        // libsndfile does not demultiplex.
        layout_.streams.push_back({.bytes = file_.slice(link_.begin, link_.end),
                                   .decoder = link_.streamCount == 1 ? Decoder::Sndfile : Decoder::Ffmpeg});
    }

    FileRange file_;
    Link link_;
    Layout layout_;
};

} // namespace

std::optional<Layout> parseOgg(const FileRange& file) {
    if (file.readAt(0, std::ssize(capturePattern)) != capturePattern) {
        return std::nullopt;
    }
    return ChainParser(file).parse();
}

} // namespace bellbird::container
