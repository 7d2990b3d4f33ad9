#pragma once

#include "core/base/random.h"

#include <filesystem>
#include <string>
#include <vector>

namespace bellbird::test {

std::vector<float> sineWave(double hertz, double seconds, double amplitude = 0.5, int rate = 22050);

/// A few notes from a register of the style's own, over faint noise. Any seed gives another song.
std::vector<float> songInStyle(size_t style, Seed seed, double seconds = 1.5);

/// As FLAC, with any folders above it.
void writeSong(const std::filesystem::path& file, const std::vector<float>& samples);

/// Writes `folder`/CLASS/CLASS-a.flac and so on, each class in its own style, and returns the folder.
std::filesystem::path writeSongs(const std::filesystem::path& folder, const std::vector<std::string>& classes,
                                 size_t songsPerClass, Seed seed = {});

} // namespace bellbird::test
