#include "core/import/directory_scan.h"

#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/audio/probe.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/io/text_file.h"

#include <algorithm>
#include <set>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

struct FileListing {
    std::vector<fs::path> tracks;
    std::vector<fs::path> otherFiles;
    std::vector<Problem> problems;
};

ptrdiff_t getDepth(const fs::path& relative) {
    return std::distance(relative.begin(), relative.end());
}

FileListing listFiles(const fs::path& root, size_t maxEntryCount, const Context& context) {
    FileListing listing;
    std::set<fs::path> visited;
    std::set<std::pair<ptrdiff_t, fs::path>> pending{{0, fs::path()}};
    while (!pending.empty() && listing.otherFiles.size() + visited.size() < maxEntryCount) {
        context.throwIfCancelled();
        const auto [depth, relative] = pending.extract(pending.begin()).value();
        std::error_code error;
        if (!visited.insert(fs::canonical(root / relative, error)).second) {
            continue;
        }
        for (fs::directory_iterator entry(root / relative, error); entry != fs::directory_iterator();
             entry.increment(error)) {
            const fs::path name = entry->path().filename();
            std::error_code reportedWhenRead;
            if (name.string().starts_with('.') || name == "__MACOSX") {
                continue;
            }
            if (entry->is_directory(reportedWhenRead)) {
                pending.emplace(depth + 1, relative / name);
            } else if (hasAudioSuffix(name) || hasMidiSuffix(name)) {
                listing.tracks.push_back(relative / name);
            } else if (entry->is_regular_file(reportedWhenRead)) {
                listing.otherFiles.push_back(relative / name);
            }
        }
        if (error) {
            listing.problems.push_back(
                {root / relative, Text::tr("cannot be read: %1").arg(QString::fromStdString(error.message()))});
        }
    }
    std::ranges::sort(listing.tracks);
    std::ranges::sort(listing.otherFiles);
    return listing;
}

bool hasTableSuffix(const fs::path& file) {
    constexpr auto suffixes =
        std::to_array<std::string_view>({".csv", ".tsv", ".tab", ".txt", ".jsonl", ".ndjson", ".xlsx", ".arff", ".mf"});
    return std::ranges::contains(suffixes, lowerSuffix(uncompressedName(file)));
}

/// A file named like a track holds that track's lyrics or features, and annotates no other.
std::vector<fs::path> selectTables(const FileListing& listing) {
    constexpr ptrdiff_t maxDepth = 4;
    constexpr size_t maxTableCount = 500;
    std::vector<fs::path> tables;
    std::ranges::copy_if(listing.otherFiles, std::back_inserter(tables),
                         [](const fs::path& file) { return getDepth(file) <= maxDepth && hasTableSuffix(file); });
    if (!tables.empty()) {
        std::set<fs::path> trackNames;
        for (const fs::path& track : listing.tracks) {
            trackNames.insert({track.stem(), track.filename()});
        }
        std::erase_if(tables, [&](const fs::path& file) { return trackNames.contains(file.stem()); });
    }
    std::ranges::stable_sort(tables, {}, getDepth);
    tables.resize(std::min(tables.size(), maxTableCount));
    return tables;
}

enum class Content : uint8_t { Other, Audio, Midi };

Content probeContent(const fs::path& file) {
    if (hasTableSuffix(file)) {
        return Content::Other;
    }
    if (isMidiFile(file)) {
        return Content::Midi;
    }
    return containsAudio(file) ? Content::Audio : Content::Other;
}

} // namespace

DirectoryScan scanDirectory(const fs::path& directory, const Context& context) {
    FileListing listing = listFiles(directory, std::numeric_limits<size_t>::max(), context);
    std::vector<Content> contents(listing.otherFiles.size());
    parallelFor(contents.size(), [&](size_t index) {
        context.throwIfCancelled();
        contents[index] = probeContent(directory / listing.otherFiles[index]);
    });
    std::vector<fs::path> audioFiles;
    std::vector<fs::path> midiFiles;
    for (const fs::path& track : listing.tracks) {
        (hasMidiSuffix(track) ? midiFiles : audioFiles).push_back(track);
    }
    for (size_t index = 0; index < contents.size(); ++index) {
        if (contents[index] != Content::Other) {
            (contents[index] == Content::Midi ? midiFiles : audioFiles).push_back(listing.otherFiles[index]);
        }
    }
    // The rarer kind is usually scores, transcriptions or renderings of the other.
    const bool isMostlyMidi = midiFiles.size() > audioFiles.size();
    const auto skippedCount = static_cast<int>(std::min(midiFiles.size(), audioFiles.size()));
    DirectoryScan scan{std::move(isMostlyMidi ? midiFiles : audioFiles), selectTables(listing),
                       std::move(listing.problems)};
    std::ranges::sort(scan.tracks);
    if (scan.tracks.empty()) {
        scan.problems.push_back({directory, Text::tr("the folder holds no audio files or MIDI files")});
    } else if (skippedCount > 0) {
        scan.notes.push_back(
            (isMostlyMidi ? Text::tr("%1 holds mostly MIDI; %n audio file(s) passed over.", nullptr, skippedCount)
                          : Text::tr("%1 holds mostly audio; %n MIDI file(s) passed over.", nullptr, skippedCount))
                .arg(toText(directory)));
    }
    return scan;
}

std::vector<fs::path> searchForTracks(const fs::path& directory, size_t maxEntryCount, const Context& context) {
    std::vector<fs::path> tracks = listFiles(directory, maxEntryCount, context).tracks;
    for (fs::path& track : tracks) {
        track = directory / track;
    }
    return tracks;
}

} // namespace bellbird
