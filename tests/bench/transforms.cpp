// Prints, as JSON, the seconds of processor time that decoding and each transform take per clip on one thread.
#include "core/audio/decode.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/dsp/cqt.h"
#include "core/dsp/spectrogram.h"
#include "core/features/rhythm.h"

#include <ctime>
#include <iostream>

using namespace bellbird;

namespace {

template <class Item, class Work>
double secondsEach(const std::vector<Item>& items, Work work) {
    work(items.front()); // plans and tables are made once
    const std::clock_t start = std::clock();
    for (const Item& item : items) {
        work(item);
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(items.size());
}

/// Keeps every frame, as the peer does.
auto intoMatrix(void (*compute)(Signal, const FrameSink&)) {
    return [compute, matrix = std::vector<float>()](Signal signal) mutable {
        matrix.clear();
        compute(signal, [&](std::span<float> frame) { matrix.append_range(frame); });
    };
}

Json measure(const std::vector<std::filesystem::path>& paths) {
    std::vector<std::vector<float>> clips;
    clips.reserve(paths.size());
    for (const std::filesystem::path& path : paths) {
        clips.emplace_back(std::from_range, decodeRecording(path).samples);
    }
    return {{"decode", secondsEach(paths, [](const std::filesystem::path& path) { decodeRecording(path); })},
            {"spectrogram", secondsEach(clips, intoMatrix(spectrogram::compute))},
            {"cqt", secondsEach(clips, intoMatrix(cqt::compute))},
            {"rhythm", secondsEach(clips, [](Signal signal) { rhythm::extract(signal); })}};
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: bellbird-bench-transforms FILE...\n";
        return 2;
    }
    try {
        withThreads(1, [&] { std::cout << jsonText(measure({argv + 1, argv + argc})); });
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
