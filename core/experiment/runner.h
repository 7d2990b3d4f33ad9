#pragma once

#include "core/cache/cache.h"
#include "core/experiment/run.h"

namespace bellbird {

struct Shard;

/// Reads the experiment's data and evaluates its method. Finished folds go to the cache, so a rerun resumes.
Run runExperiment(const Experiment& experiment, const Cache& cache, const Context& context);

/// Puts what the method computes from single tracks into the cache, for the shard's tracks. Says how many those are.
size_t extractShare(const Experiment& experiment, const Shard& shard, const Cache& cache, const Context& context);

/// Puts the shard's folds into the cache, where `runExperiment` finds them, and says how many those are.
/// Throws Error if the cache does not take them.
size_t evaluateShare(const Experiment& experiment, const Shard& shard, const Cache& cache, const Context& context);

/// How many tasks `evaluateShare` deals, as far as can be told without the data.
size_t expectedTasks(const Experiment& experiment);

} // namespace bellbird
