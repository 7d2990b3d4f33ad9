#pragma once

#include "core/dsp/transform.h"

// The log scaling of frames for sparse coding, and its inverse.
namespace bellbird {

/// Turns a transform's frame into scaled decibels. A typical frame comes out near unit length, so that one C suits
/// this scaling and the other.
void compressFrame(const Transform& transform, std::span<float> frame);
void expandFrame(const Transform& transform, std::span<float> frame);
/// The value of a full-scale sine in a compressed frame.
float compressedFullScale(const Transform& transform);

} // namespace bellbird
