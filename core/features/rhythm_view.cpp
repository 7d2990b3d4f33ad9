#include "core/features/rhythm_view.h"

#include "core/features/rhythm.h"

namespace bellbird {

namespace {

RhythmView::Matrix byBand(const std::vector<double>& values) {
    RhythmView::Matrix rows(bark::bands);
    for (size_t index = 0; index < values.size(); ++index) {
        rows[index % bark::bands].push_back(values[index]);
    }
    return rows;
}

} // namespace

RhythmView makeRhythmView(Signal signal, const Context& context) {
    const rhythm::Features features = rhythm::extract(signal, context);
    RhythmView view{.pattern = byBand(features.rp), .histogram = features.rh, .spectrum = byBand(features.ssd)};
    view.bandEdges.assign_range(bark::edges);
    view.statistics.assign_range(rhythm::statisticNames());
    for (size_t modulation = 0; modulation < rhythm::modulations; ++modulation) {
        view.modulationFrequencies.push_back(rhythm::modulationFrequency(modulation));
    }
    return view;
}

} // namespace bellbird
