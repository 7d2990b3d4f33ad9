#pragma once

#include "core/cache/cache.h"
#include "core/experiment/shard.h"
#include "core/sweep/sweep_result.h"

namespace bellbird {

/// Receives the news of a sweep, on the thread that runs it. Either member may be empty.
struct SweepObserver {
    std::function<void(size_t point)> starting;
    /// The point is the last of the result so far. Its run is null if it failed.
    std::function<void(const SweepResult& soFar, const std::shared_ptr<const Run>& run)> finished;
};

/// Runs each point in turn. One that fails is recorded, and the others go on.
SweepResult runSweep(const Sweep& sweep, const Cache& cache, const Context& context,
                     const SweepObserver& observer = {});

enum class ShardWork : uint8_t {
    /// Every fold needs every track. Shards that all finish this first never extract a track twice.
    Extraction,
    ExtractionAndFolds,
};

/// What a shard has seen to, whether or not it was in the cache already.
struct ShardReport {
    /// Summed over the points.
    size_t tracks = 0;
    size_t folds = 0;
    /// A line for each point that failed.
    std::vector<QString> failures;
};

/// Leaves one share of the work of all points in the cache. Throws if every point fails.
ShardReport runShard(const Sweep& sweep, const Shard& shard, ShardWork work, const Cache& cache,
                     const Context& context);

} // namespace bellbird
