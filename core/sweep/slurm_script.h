#pragma once

#include "core/import/output_guard.h"
#include "core/sweep/stored_results.h"

namespace bellbird {

/// How to spread an experiment over a cluster. Every node must see the program, the data and both folders.
struct ClusterJob {
    size_t shards = 10;
    /// Of each shard.
    size_t threads = 4;
    std::filesystem::path program;
    std::filesystem::path cache;
    /// For the result and the jobs' logs. If empty, a folder beside the script and named after it.
    std::filesystem::path out;
    OverwritePolicy overwritePolicy = OverwritePolicy::Refuse;
};

/// Writes a shell script that submits a job array to extract features, a second for the folds, and a job that
/// assembles the result. Throws UsageError if `path` is an input of `sweep` or is in `guard`, or if the job could
/// not store its result.
void saveSlurmScript(const Sweep& sweep, const ClusterJob& job, const std::filesystem::path& path,
                     OutputGuard guard = {});

} // namespace bellbird
