#include "core/features/rhythm_sets.h"

#include "core/base/text.h"
#include "core/features/rhythm.h"

namespace bellbird {

namespace {

using Names = std::vector<QString>;

constexpr size_t thirds = 3;

/// "b01", "b02", ...
Names numbered(QChar letter, size_t count) {
    Names names;
    for (size_t number = 1; number <= count; ++number) {
        names.push_back(letter + QString::number(number).rightJustified(2, u'0'));
    }
    return names;
}

/// The names of a matrix's cells, column by column.
Names cells(const Names& rows, const Names& columns) {
    Names names;
    for (const QString& column : columns) {
        for (const QString& row : rows) {
            names.push_back(row + u'_' + column);
        }
    }
    return names;
}

std::vector<FeatureSet> describeSets() {
    const Names bands = numbered(u'b', bark::bands);
    const Names modulations = numbered(u'm', rhythm::modulations);
    const Names statistics(rhythm::statisticIds.begin(), rhythm::statisticIds.end());
    const auto matrix = [](const QString& id, const QString& title, const QString& help, const Names& rows,
                           const Names& columns) {
        return FeatureSet{id, title, help, cells({id}, cells(rows, columns)), MatrixShape{rows.size(), columns.size()}};
    };
    return {matrix("rp", Text::tr("Rhythm Pattern"),
                   Text::tr("How strongly the loudness of each of 24 Bark bands pulses at 60 rates, up to 10 Hz."),
                   bands, modulations),
            {"rh", Text::tr("Rhythm Histogram"),
             Text::tr("How strongly all the bands together pulse at each of the 60 rates."), cells({"rh"}, modulations),
             MatrixShape{1, modulations.size()}},
            matrix("ssd", Text::tr("Statistical Spectrum Descriptor"),
                   Text::tr("Seven statistics of the loudness of each Bark band: a measure of timbre."), bands,
                   statistics),
            matrix("mvd", Text::tr("Modulation Variance Descriptor"),
                   Text::tr("Seven statistics, across the bands, of the pulse at each rate."), modulations, statistics),
            matrix("trh", Text::tr("Temporal Rhythm Histogram"),
                   Text::tr("Seven statistics of how the Rhythm Histogram changes in the course of a track."),
                   modulations, statistics),
            matrix("tssd", Text::tr("Temporal Statistical Spectrum Descriptor"),
                   Text::tr("Seven statistics of how the spectrum descriptor changes in the course of a track."),
                   cells(bands, statistics), statistics)};
}

Extractor::Values valuesOf(Signal signal, const Context& context) {
    const rhythm::Features features = rhythm::extract(signal, context);
    Extractor::Values values;
    for (const auto* set : {&features.rp, &features.rh, &features.ssd, &features.mvd, &features.trh, &features.tssd}) {
        values.emplace_back(set->begin(), set->end());
    }
    return values;
}

Extractor::Values computeWhole(const Extractor::Material& material, const Context& context) {
    return valuesOf(material.signal, context);
}

Extractor::Values computeThirds(const Extractor::Material& material, const Context& context) {
    const size_t length = material.signal.size() / thirds;
    Extractor::Values values;
    for (size_t third = 0; third < thirds; ++third) {
        values.append_range(valuesOf(material.signal.subspan(third * length, length), context.part(1.0 / thirds)));
    }
    return values;
}

} // namespace

Extractor rhythmExtractor() {
    return {.id = "rhythm",
            .title = Text::tr("Rhythm and spectrum"),
            .sets = describeSets(),
            .compute = computeWhole,
            .shortestSeconds = rhythm::segmentSeconds};
}

Extractor thirdsExtractor() {
    Extractor extractor{.id = "thirds",
                        .title = Text::tr("Rhythm and spectrum of each third of a track"),
                        .compute = computeThirds,
                        .shortestSeconds = thirds * rhythm::segmentSeconds};
    const std::array<QString, thirds> titles{Text::tr("%1, first third"), Text::tr("%1, middle third"),
                                             Text::tr("%1, last third")};
    for (size_t third = 0; third < thirds; ++third) {
        for (FeatureSet& set : describeSets()) {
            const QString id = set.id + u'-' + QString::number(third + 1);
            for (QString& attribute : set.attributes) {
                attribute.replace(0, set.id.size(), id);
            }
            set.id = id;
            set.title = titles[third].arg(set.title);
            extractor.sets.push_back(std::move(set));
        }
    }
    return extractor;
}

} // namespace bellbird
