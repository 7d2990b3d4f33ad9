#include "core/sweep/result_directory.h"

#include "core/base/files.h"
#include "core/experiment/run_file.h"
#include "core/sweep/sweep_file.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

/// Creates `directory`, checks that the main file of `sweep` can be written there, and returns `directory`.
fs::path prepareDirectory(fs::path directory, const Sweep& sweep) {
    requireWritable(sweep.isSingle() ? runFileIn(directory) : sweepFileIn(directory));
    return directory;
}

void throwIfFailed(const fs::path& path, std::error_code error) {
    if (error) {
        throw FileError(path, Text::tr("cannot be written: %1").arg(QString::fromStdString(error.message())));
    }
}

} // namespace

ResultDirectory::ResultDirectory(fs::path directory, Sweep sweep, OverwritePolicy policy)
    : directory_(prepareDirectory(std::move(directory), sweep)),
      sweep_(std::move(sweep)),
      lock_(directory_),
      expectedDigests_(requireReplaceable(directory_, sweep_, policy)),
      earlierFiles_(listResultFiles(directory_)) {
    for (size_t point = 0; point < sweep_.pointCount(); ++point) {
        const fs::path file = directory_ / getRunFile(sweep_, point);
        if (std::error_code absent; fs::exists(file.parent_path(), absent)) {
            requireWritable(file);
        }
    }
    std::error_code error;
    fs::remove_all(getStagingDirectory(), error); // Left by a process that was killed.
    throwIfFailed(getStagingDirectory(), error);
}

ResultDirectory::~ResultDirectory() {
    std::error_code removedByNextRun;
    fs::remove_all(getStagingDirectory(), removedByNextRun);
}

fs::path ResultDirectory::getStagingDirectory() const {
    return directory_ / ".bellbird-staging";
}

fs::path ResultDirectory::getWriteDirectory() const {
    return earlierFiles_.empty() ? directory_ : getStagingDirectory();
}

void ResultDirectory::storeRun(size_t point, const Run& run) {
    const fs::path file = getRunFile(sweep_, point);
    saveRun(run, getWriteDirectory() / file);
    storedDigests_[file] = run.data;
}

void ResultDirectory::storeSweepResult(const SweepResult& result) {
    saveSweepResult(result, sweepFileIn(getWriteDirectory()));
}

void ResultDirectory::requireSameData() const {
    for (const auto& [file, expected] : expectedDigests_) {
        const auto stored = storedDigests_.find(file);
        if (stored == storedDigests_.end()) {
            throw UsageError(Text::tr("the sweep was not stored, because the point in %1 has now failed; use "
                                      "--overwrite to replace the earlier result")
                                 .arg(toText(directory_ / file)));
        }
        if (expected != Digest() && expected != stored->second) {
            throw UsageError(Text::tr("the result was not stored, because the data has changed since %1 was written; "
                                      "use --overwrite to replace the earlier result")
                                 .arg(toText(directory_ / file)));
        }
    }
}

void ResultDirectory::removeResultFile(const fs::path& file) const {
    const fs::path path = directory_ / file;
    std::error_code error;
    // A linked point directory belongs to another result, so only the link is removed.
    const bool isLinked = file.has_parent_path() && fs::is_symlink(path.parent_path(), error);
    fs::remove(isLinked ? path.parent_path() : path, error);
    throwIfFailed(path, error);
    if (std::error_code holdsOtherFiles; file.has_parent_path()) {
        fs::remove(path.parent_path(), holdsOtherFiles);
    }
}

void ResultDirectory::commit() {
    if (earlierFiles_.empty() || storedDigests_.empty()) {
        return;
    }
    requireSameData();
    // sweep.json is removed first and installed last, so that it never describes the points of another sweep.
    // run.json is replaced by a single rename.
    for (const fs::path& file : std::views::reverse(earlierFiles_)) {
        if (file.has_parent_path() || !storedDigests_.contains(file)) {
            removeResultFile(file);
        }
    }
    for (const fs::path& file : listResultFiles(getStagingDirectory())) {
        const fs::path path = directory_ / file;
        std::error_code error;
        fs::create_directories(path.parent_path(), error);
        fs::rename(getStagingDirectory() / file, path, error);
        throwIfFailed(path, error);
    }
}

} // namespace bellbird
