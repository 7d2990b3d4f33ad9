#include "core/import/output_guard.h"

#include "core/base/files.h"
#include "core/dataset/id_matching.h"
#include "core/import/side_reader.h"
#include "core/io/somlib/somlib_files.h"

#include <algorithm>
#include <set>
#include <sys/stat.h>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

using FileIdentity = std::pair<dev_t, ino_t>;

std::optional<FileIdentity> getFileIdentity(const fs::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(FileIdentity(status.st_dev, status.st_ino))
                                              : std::nullopt;
}

std::vector<fs::path> listSourcePaths(const Sources& sources) {
    std::vector<fs::path> paths = sources.data;
    paths.append_range(sources.test);
    return paths;
}

} // namespace

void OutputGuard::addPath(const fs::path& path) {
    if (!path.empty()) {
        paths_.push_back(path);
    }
}

void OutputGuard::addTable(const fs::path& path) {
    addPath(path);
    for (const std::string_view suffix : {".tv", ".cls"}) {
        addPath(findCompanion(path, suffix).value_or(fs::path()));
    }
}

void OutputGuard::addSourcePaths(const Sources& sources) {
    for (const fs::path& path : listSourcePaths(sources)) {
        addTable(path);
    }
}

void OutputGuard::addSources(const Sources& sources) {
    addSourcePaths(sources);
    // Read separately, because a join drops unmatched tracks and one unreadable source would hide the others.
    for (const fs::path& path : listSourcePaths(sources)) {
        Sources single{.data = {path}, .columns = {.audio = getColumnChoice(sources, path).audio}};
        if (!std::ranges::contains(unreadSources_, single)) {
            unreadSources_.push_back(std::move(single));
        }
    }
}

void OutputGuard::addDataset(const Dataset& dataset) {
    for (const Instance& instance : dataset.instances) {
        addPath(instance.track.path);
        addPath(instance.track.lyrics);
    }
    for (const FileAlignment& file : dataset.files) {
        addTable(file.path);
    }
    paths_.append_range(dataset.annotationTables);
}

bool OutputGuard::matchesPath(const fs::path& resolvedOutput) const {
    std::set identities{getFileIdentity(resolvedOutput)};
    // A track in a source directory is an input even if no annotation selects it.
    if (hasTrackSuffix(toText(resolvedOutput))) {
        for (fs::path directory = resolvedOutput; directory.has_relative_path();) {
            directory = directory.parent_path();
            identities.insert(getFileIdentity(directory));
        }
    }
    identities.erase(std::nullopt);
    return std::ranges::any_of(paths_,
                               [&](const fs::path& path) { return identities.contains(getFileIdentity(path)); });
}

bool OutputGuard::isInput(const fs::path& output) const {
    const fs::path resolved = resolvePath(output);
    if (std::error_code absent; !fs::is_regular_file(resolved, absent)) {
        return false;
    }
    const auto listsOutput = [&](const Sources& sources) {
        try {
            OutputGuard listed;
            listed.addDataset(readSources(sources, Context()));
            return listed.matchesPath(resolved);
        } catch (const Error&) {
            return false; // A source that has moved or is unreadable lists no files.
        }
    };
    return matchesPath(resolved) || std::ranges::any_of(unreadSources_, listsOutput);
}

void OutputGuard::requireWritable(const fs::path& output) const {
    if (isInput(output)) {
        throw UsageError(
            Text::tr("%1 is an input and would be replaced; choose another output path").arg(toText(output)));
    }
    bellbird::requireWritable(output);
}

} // namespace bellbird
