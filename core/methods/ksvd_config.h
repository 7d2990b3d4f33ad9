#pragma once

#include "core/base/parameters.h"
#include "core/extract/frame_store.h"
#include "core/sparse/ksvd.h"

namespace bellbird {

/// The parameters of the sparse-coding pipeline. Their initial values are the published configuration.
ParameterTable ksvdParameters();

/// Those parameters' values, typed.
struct KsvdConfig {
    explicit KsvdConfig(const Settings& settings);

    FrameOptions frames;
    KsvdOptions dictionary;
    size_t mostFramesPerClass;
    size_t windowFrames;
    size_t mostWindowsPerClass;
    std::optional<double> cost;
};

} // namespace bellbird
