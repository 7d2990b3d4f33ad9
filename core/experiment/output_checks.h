#pragma once

#include "core/import/output_guard.h"

namespace bellbird {

struct Run;

/// Adds the stored run at `path`, which is its file or directory, with the sources and tracks that it names.
void addStoredRun(OutputGuard& guard, const std::filesystem::path& path, const Run& run);

/// Throws unless a model trained on `sources` can be saved as `modelFile`. `guard` holds any further inputs.
void requireModelWritable(OutputGuard guard, const Sources& sources, const std::filesystem::path& modelFile);

} // namespace bellbird
