#include "core/base/text.h"
#include "core/features/texture/extractors.h"
#include "core/features/texture/pulse.h"
#include "core/features/texture/timbre.h"

namespace bellbird {

namespace {

using namespace texture;

Extractor::Values compute(const Extractor::Material& material, const Context& context) {
    Contrast contrast;
    const Series logMel = logarithms(bandPowers(material.signal, melBank(), melHop, context,
                                                [&](Index frame, auto power) { contrast.add(frame, power); }),
                                     melFloor);
    Extractor::Values values{timbre(logMel, contrast.series()).finish()};
    for (const auto describe : {dynamics, coupling, ripples, beat, groove, metre, fluctuation}) {
        values.push_back(describe(logMel).finish());
        context.advance(1.0 / 7);
    }
    return values;
}

} // namespace

FeatureSet numberedSet(const QString& id, size_t size, const QString& title, const QString& help) {
    FeatureSet set{id, title, help};
    for (size_t number = 1; number <= size; ++number) {
        set.attributes.push_back(id + u'_' + QString::number(number));
    }
    return set;
}

Extractor textureExtractor() {
    return {.id = "texture",
            .title = Text::tr("Texture"),
            .sets = {numberedSet("timbre", 144, Text::tr("Timbre"),
                                 Text::tr("Cepstral coefficients, their changes, and spectral contrast.")),
                     numberedSet("dynamics", 480, Text::tr("Dynamics"),
                                 Text::tr("Quantiles of each band's level and of its changes.")),
                     numberedSet("coupling", 300, Text::tr("Band coupling"),
                                 Text::tr("Which bands rise and fall together.")),
                     numberedSet("ripples", 784, Text::tr("Ripples"),
                                 Text::tr("Modulation in time and across frequency together, rising and falling.")),
                     numberedSet("beat", 408, Text::tr("Beat"),
                                 Text::tr("How well each band's onsets recur, at lags up to 8 s.")),
                     numberedSet("groove", 301, Text::tr("Groove"),
                                 Text::tr("How low and high onsets follow each other within two beats.")),
                     numberedSet("metre", 240, Text::tr("Metre"),
                                 Text::tr("The pattern of the onsets, whatever the tempo.")),
                     numberedSet("fluctuation", 720, Text::tr("Fluctuation"),
                                 Text::tr("A rhythm pattern of twelve bands that ignores the recording's level."))},
            .compute = compute};
}

} // namespace bellbird
