#include "core/features/excerpts.h"

#include "core/numeric/extent.h"
#include "core/numeric/passes.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace bellbird {

Signal withoutSilentEnds(Signal signal) {
    const float faint = signal.empty() ? 0 : 0.003F * extentOf(signal).peak();
    const auto sounds = [faint](float sample) { return std::abs(sample) >= faint; };
    return {std::ranges::find_if(signal, sounds), std::ranges::find_if(signal | std::views::reverse, sounds).base()};
}

double levelOf(Signal signal) {
    return standardDeviation(signal);
}

std::vector<Signal> cutExcerpts(Signal signal, const Excerpting& excerpting) {
    if (!excerpting.seconds) {
        return {signal};
    }
    const Signal sounding = withoutSilentEnds(signal);
    const size_t count = std::max(1L, std::lround(sounding.size() / (*excerpting.seconds * analysisRate)));
    const size_t length = sounding.size() / count;
    std::vector<double> levels(count);
    for (size_t index = 0; index < count; ++index) {
        levels[index] = levelOf(sounding.subspan(index * length, length));
    }
    const double loudest = std::ranges::max(levels);
    std::vector<Signal> heard;
    for (size_t index = 0; index < count; ++index) {
        if (levels[index] == loudest || !isPause(levels[index], loudest)) {
            heard.push_back(sounding.subspan(index * length, length));
        }
    }
    std::vector<Signal> chosen(std::min(heard.size(), excerpting.most));
    for (size_t index = 0; index < chosen.size(); ++index) {
        chosen[index] = heard[(2 * index + 1) * heard.size() / (2 * chosen.size())];
    }
    return chosen;
}

} // namespace bellbird
