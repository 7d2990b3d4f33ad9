#include "core/dsp/sonogram.h"

#include <algorithm>

namespace bellbird {

Sonogram makeSonogram(Signal signal, TransformKind kind, size_t mostColumns, const Context& context) {
    const Transform& transform = transformOf(kind);
    const size_t frames = transform.frameCount(signal.size());
    const size_t merged = std::max<size_t>(1, (frames + mostColumns - 1) / mostColumns);
    const double hopSeconds = static_cast<double>(transform.hop) / analysisRate;
    Sonogram sonogram{transform.bins, transform.startHops * hopSeconds, hopSeconds * merged,
                      std::vector<float>((frames + merged - 1) / merged * transform.bins)};
    size_t index = 0;
    transform.compute(signal, [&](std::span<const float> frame) {
        context.throwIfCancelled();
        const auto column = std::span(sonogram.decibels).subspan(index++ / merged * transform.bins, transform.bins);
        std::ranges::transform(frame, column, column.begin(), std::ranges::max);
    });
    transform.toDecibels(sonogram.decibels, Sonogram::floorDecibels);
    return sonogram;
}

} // namespace bellbird
