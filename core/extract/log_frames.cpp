#include "core/extract/log_frames.h"

#include <cmath>

namespace bellbird {

namespace {

constexpr float depthDecibels = 90;

float scaleOf(const Transform& transform) {
    constexpr float typicalDecibels = 30;
    return 1 / (typicalDecibels * std::sqrt(static_cast<float>(transform.bins)));
}

} // namespace

void compressFrame(const Transform& transform, std::span<float> frame) {
    transform.toDecibelsAboveFloor(frame, depthDecibels);
    const float scale = scaleOf(transform);
    for (float& value : frame) {
        value *= scale;
    }
}

void expandFrame(const Transform& transform, std::span<float> frame) {
    // No recording is this far above full scale, and no sum of atoms may overflow.
    constexpr float mostDecibels = depthDecibels + 30;
    const float floor = transform.fullScale * std::pow(10.0F, -depthDecibels / transform.decibelsPerDecade);
    const float scale = scaleOf(transform);
    for (float& value : frame) {
        value = floor * (std::pow(10.0F, std::min(value / scale, mostDecibels) / transform.decibelsPerDecade) - 1);
    }
}

float compressedFullScale(const Transform& transform) {
    return depthDecibels * scaleOf(transform);
}

} // namespace bellbird
