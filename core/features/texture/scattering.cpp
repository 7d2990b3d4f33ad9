#include "core/base/text.h"
#include "core/features/texture/extractors.h"
#include "core/features/texture/series.h"

namespace bellbird {

namespace {

using namespace texture;

constexpr size_t bands = 32;
constexpr size_t hop = 64;
/// From 0.5 to 128 Hz.
constexpr size_t rates = 13;

Extractor::Values compute(const Extractor::Material& material, const Context& context) {
    static const FilterBank bank = FilterBank::mel(4 * hop, bands, topHertz);
    const Series envelopes = bandPowers(material.signal, bank, hop, context).max(2e-5F).sqrt();
    const Series levels = means(envelopes);
    const Modulations modulations(envelopes, static_cast<double>(analysisRate) / hop);
    Description description;
    description.add(levels.log());
    for (size_t rate = 0; rate < rates; ++rate) {
        description.add((means(magnitudes(modulations.at(std::exp2(rate / 1.5 - 1)))) / levels + 1e-4F).log());
        context.advance(1.0 / rates);
    }
    return {std::move(description).finish()};
}

} // namespace

Extractor envelopeExtractor() {
    return {
        .id = "envelopes",
        .title = Text::tr("Envelopes"),
        .sets = {numberedSet("scattering", bands * (rates + 1), Text::tr("Scattering"),
                             Text::tr("How deeply each band's envelope is modulated, at rates from 0.5 to 128 Hz."))},
        .compute = compute};
}

} // namespace bellbird
