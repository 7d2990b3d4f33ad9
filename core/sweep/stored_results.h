#pragma once

#include "core/base/hash.h"
#include "core/sweep/sweep.h"

#include <map>

// What an output directory already holds. Result files are named relative to that directory.
namespace bellbird {

/// Whether a result may replace a different one.
enum class OverwritePolicy : uint8_t { Refuse, Replace };

/// The data digest of each stored run, by its result file.
using RunDigests = std::map<std::filesystem::path, Digest>;

/// "run.json" for a single experiment, and "point-N/run.json" for a point of a sweep.
std::filesystem::path getRunFile(const Sweep& sweep, size_t point);

/// Those of run.json, sweep.json and point-N/run.json that Bellbird wrote.
std::vector<std::filesystem::path> listResultFiles(const std::filesystem::path& directory);

/// Checks, without writing, that `sweep` may be stored in `directory`. Throws UsageError if that would replace a file
/// that is not a result or, under `Refuse`, the result of a different experiment. Returns the runs that the new
/// result must reproduce, which under `Replace` are none.
RunDigests requireReplaceable(const std::filesystem::path& directory, const Sweep& sweep, OverwritePolicy policy);

} // namespace bellbird
