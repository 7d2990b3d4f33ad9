#pragma once

#include "core/import/sources.h"

namespace bellbird {

/// The inputs of a command, which none of its outputs may replace. Files are compared by device and inode, so links
/// and other spellings of a path are recognised. No input is examined unless the output already exists.
class OutputGuard {
public:
    /// One file, or a directory with the audio and MIDI files below it.
    void addPath(const std::filesystem::path& path);
    /// The paths of `sources` and their companion files, but not the tracks that they list.
    void addSourcePaths(const Sources& sources);
    /// Also the files that `sources` list, including excluded tracks. The sources are read on each check.
    void addSources(const Sources& sources);
    /// The tracks, lyrics and tables of a dataset that has already been read.
    void addDataset(const Dataset& dataset);

    bool isInput(const std::filesystem::path& output) const;
    /// Throws UsageError if `output` is an input, and FileError if it cannot be written.
    void requireWritable(const std::filesystem::path& output) const;

private:
    void addTable(const std::filesystem::path& path);
    bool matchesPath(const std::filesystem::path& resolvedOutput) const;

    std::vector<std::filesystem::path> paths_;
    /// Each has a single data path.
    std::vector<Sources> unreadSources_;
};

} // namespace bellbird
