#pragma once

#include <functional>
#include <span>

namespace bellbird {

/// Receives a transform's frames in order of time. A frame is valid, and the sink's to change, during the call.
using FrameSink = std::function<void(std::span<float> frame)>;

} // namespace bellbird
