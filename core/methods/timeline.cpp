#include "core/methods/timeline.h"

#include "core/base/parallel.h"
#include "core/features/excerpts.h"

#include <algorithm>
#include <numeric>

namespace bellbird {

namespace {

size_t stretchOf(const Pipeline& pipeline, Signal signal) {
    return std::min(static_cast<size_t>(pipeline.stretchSeconds() * analysisRate), signal.size());
}

} // namespace

std::vector<Moment> followRecording(const Pipeline& pipeline, Signal signal, const Context& context) {
    constexpr size_t mostMoments = 200;
    const size_t count = std::clamp<size_t>(signal.size() / (size_t{3} * analysisRate), 1, mostMoments);
    const auto startOf = [&](size_t index) { return index * signal.size() / count; };
    std::vector<double> levels(count);
    for (size_t index = 0; index < count; ++index) {
        levels[index] = levelOf(signal.subspan(startOf(index), startOf(index + 1) - startOf(index)));
    }
    const double loudest = std::ranges::max(levels);
    const size_t length = stretchOf(pipeline, signal);
    std::vector<Moment> moments(count);
    parallelFor(count, [&](size_t index) {
        moments[index] = {static_cast<double>(startOf(index)) / analysisRate,
                          static_cast<double>(startOf(index + 1)) / analysisRate};
        if (!isPause(levels[index], loudest)) {
            const size_t centre = std::midpoint(startOf(index), startOf(index + 1));
            const size_t first = std::min(centre - std::min(centre, length / 2), signal.size() - length);
            moments[index].analysis = pipeline.analyse(signal.subspan(first, length), context.part(0));
        }
        context.advance(1.0 / count);
    });
    return moments;
}

std::optional<Analysis> analyseLatest(const Pipeline& pipeline, Signal signal, const Context& context) {
    // -60 dB: a quiet room.
    constexpr double silentLevel = 1e-3;
    if (signal.size() < analysisRate || levelOf(signal.last(analysisRate)) < silentLevel) {
        return std::nullopt;
    }
    return pipeline.analyse(signal.last(stretchOf(pipeline, signal)), context);
}

} // namespace bellbird
