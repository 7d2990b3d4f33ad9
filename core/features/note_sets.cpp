#include "core/features/note_sets.h"

#include "core/base/text.h"
#include "core/features/ngrams.h"
#include "core/features/symbolic.h"

namespace bellbird {

namespace {

Extractor::Values compute(const Extractor::Material& material, const Context& context) {
    const std::vector<Chord> chords = findChords(material.notes);
    Extractor::Values values{symbolicDescriptors(material.notes), chordFrequencies(chords),
                             intervalNgrams(material.notes), chordNgrams(chords)};
    context.advance(1);
    return values;
}

} // namespace

Extractor noteExtractor() {
    return {
        .id = "notes",
        .title = Text::tr("Notes"),
        .input = FeatureInput::NoteList,
        .sets = {{"symbolic", Text::tr("Symbolic descriptors"),
                  Text::tr("Counts and statistics of pitches, intervals, durations and silences."),
                  symbolicDescriptorNames()},
                 {"chords", Text::tr("Chord frequencies"),
                  Text::tr("The share of each kind of chord, whatever its root."), chordFrequencyNames()},
                 {"interval-ngrams", Text::tr("Interval n-grams"),
                  Text::tr("How often each short sequence of intervals occurs in the top line."), intervalNgramNames()},
                 {"chord-ngrams", Text::tr("Chord n-grams"),
                  Text::tr("How often each short progression of chords occurs, whatever the key."), chordNgramNames()}},
        .compute = compute};
}

} // namespace bellbird
