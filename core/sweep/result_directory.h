#pragma once

#include "core/base/directory_lock.h"
#include "core/sweep/stored_results.h"
#include "core/sweep/sweep_result.h"

namespace bellbird {

/// The output directory of one run or sweep, locked for the lifetime of this object. If it holds an earlier result,
/// the new one is written to a staging directory and replaces it only on `commit`. Other files are never touched.
class ResultDirectory {
public:
    /// Creates the directory. Throws FileError if it is locked or unwritable, and see `requireReplaceable`.
    ResultDirectory(std::filesystem::path directory, Sweep sweep, OverwritePolicy policy);
    ResultDirectory(const ResultDirectory&) = delete;
    ResultDirectory& operator=(const ResultDirectory&) = delete;
    /// Discards what is staged and not committed.
    ~ResultDirectory();

    /// `point` is 0 for a single experiment.
    void storeRun(size_t point, const Run& run);
    void storeSweepResult(const SweepResult& result);
    /// Does nothing if no run was stored. Under `OverwritePolicy::Refuse`, throws UsageError if an earlier run was made
    /// from different data or has no successor.
    void commit();

private:
    std::filesystem::path getStagingDirectory() const;
    std::filesystem::path getWriteDirectory() const;
    void requireSameData() const;
    void removeResultFile(const std::filesystem::path& file) const;

    std::filesystem::path directory_;
    Sweep sweep_;
    DirectoryLock lock_;
    RunDigests expectedDigests_;
    std::vector<std::filesystem::path> earlierFiles_;
    RunDigests storedDigests_;
};

} // namespace bellbird
