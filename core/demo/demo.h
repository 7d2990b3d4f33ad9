#pragma once

#include "core/base/context.h"
#include "core/base/random.h"

#include <filesystem>

namespace bellbird::demo {

struct Size {
    size_t tracksPerStyle = 12;
    double seconds = 15.5;
};

/// Writes a synthetic collection with a subfolder per style, and returns the number of tracks.
/// Refuses, with FileError, a folder that holds anything but an earlier demo.
size_t writeCollection(const std::filesystem::path& folder, Seed seed, const Context& context, Size size = {});

} // namespace bellbird::demo
