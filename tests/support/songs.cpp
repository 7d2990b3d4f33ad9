#include "tests/support/songs.h"

#include "core/audio/encode.h"

#include <cmath>
#include <format>
#include <numbers>

namespace bellbird::test {

namespace fs = std::filesystem;

std::vector<float> sineWave(double hertz, double seconds, double amplitude, int rate) {
    std::vector<float> samples(std::lround(seconds * rate));
    for (size_t i = 0; i < samples.size(); ++i) {
        samples[i] = amplitude * std::sin(2 * std::numbers::pi * hertz * i / rate);
    }
    return samples;
}

std::vector<float> songInStyle(size_t style, Seed seed, double seconds) {
    constexpr double noteSeconds = 0.125;
    Random random(seed);
    std::vector<float> samples;
    while (samples.size() < seconds * analysisRate) {
        const double hertz = 200.0 + 220.0 * style + 45.0 * random.below(3);
        samples.append_range(sineWave(hertz, noteSeconds, random.uniform(0.2, 0.6)));
    }
    samples.resize(std::lround(seconds * analysisRate));
    for (float& sample : samples) {
        sample += random.uniform(-0.01, 0.01);
    }
    return samples;
}

void writeSong(const fs::path& file, const std::vector<float>& samples) {
    fs::create_directories(file.parent_path());
    writeFlac(file, samples, "A test song");
}

fs::path writeSongs(const fs::path& folder, const std::vector<std::string>& classes, size_t songsPerClass, Seed seed) {
    for (size_t style = 0; style < classes.size(); ++style) {
        for (size_t song = 0; song < songsPerClass; ++song) {
            writeSong(folder / classes[style] / std::format("{}-{:c}.flac", classes[style], 'a' + song),
                      songInStyle(style, seed.derive(classes[style], song)));
        }
    }
    return folder;
}

} // namespace bellbird::test
