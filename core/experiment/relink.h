#pragma once

#include "core/cache/cache.h"
#include "core/experiment/run.h"

namespace bellbird {

/// A source or a track of the run that is no longer where it was, if there is any.
std::optional<std::filesystem::path> missingDataOf(const Run& run);

struct Relinked {
    Run run;
    /// Tested tracks or rows whose content was found, and those whose content was not.
    size_t found = 0;
    size_t lost = 0;

    QString report() const;
};

/// Points a run at its data, which has moved to `place` or below it. Tracks are known by their content, so renamed
/// ones are found and other music under an old name is not. No result changes. Throws Error if nothing is found.
Relinked relink(Run run, const std::filesystem::path& place, const Cache& cache, const Context& context);

} // namespace bellbird
