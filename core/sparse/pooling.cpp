#include "core/sparse/pooling.h"

#include "core/audio/mono_signal.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bellbird {

namespace {

/// `sums` is all zeros before and after.
Histogram pool(std::span<const Term> terms, float scale, std::vector<float>& sums) {
    for (const Term& term : terms) {
        if (term.isUsed()) {
            sums[term.atom] += std::abs(term.coefficient);
        }
    }
    Histogram histogram;
    for (uint32_t atom = 0; atom < sums.size(); ++atom) {
        if (sums[atom] > 0) {
            histogram.push_back({atom, scale * std::exchange(sums[atom], 0.0F)});
        }
    }
    return histogram;
}

} // namespace

size_t framesPerWindow(double seconds, size_t hop) {
    return 2 * static_cast<size_t>(seconds * analysisRate / (2.0 * static_cast<double>(hop))) - 1;
}

std::vector<Histogram> poolWindows(const Codes& codes, size_t atoms, size_t windowFrames) {
    std::vector<float> sums(atoms);
    std::vector<Histogram> windows;
    for (size_t first = 0; first + windowFrames <= codes.frames(); first += windowFrames) {
        const auto terms = std::span(codes.terms).subspan(first * codes.sparsity, windowFrames * codes.sparsity);
        if (Histogram histogram = pool(terms, 1, sums); !histogram.empty()) {
            windows.push_back(std::move(histogram));
        }
    }
    if (windows.empty()) {
        size_t sounding = 0;
        for (size_t frame = 0; frame < codes.frames(); ++frame) {
            sounding += codes.of(frame).front().isUsed() ? 1 : 0;
        }
        const float scale = static_cast<float>(windowFrames) / static_cast<float>(std::max<size_t>(sounding, 1));
        windows.push_back(pool(codes.terms, scale, sums));
    }
    return windows;
}

} // namespace bellbird
