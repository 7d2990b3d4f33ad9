#include "core/features/ngrams.h"

#include "core/features/note_slices.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace bellbird {

namespace {

/// Notes that start within this time are played together.
constexpr double togetherSeconds = 0.035;

/// The names of the symbols that may stand at one place of an n-gram.
using Alphabet = QStringList;
/// Indices into an alphabet.
using Symbols = std::vector<int>;

/// All n-grams with an alphabet for each place. Their occurrences begin at every `step`th symbol of a sequence.
struct Vocabulary {
    QString prefix;
    std::vector<Alphabet> places;
    size_t step = 1;

    /// Each n-gram's share of the occurrences, with the last place changing fastest.
    void appendShares(const Symbols& sequence, std::vector<float>& shares) const {
        size_t size = 1;
        for (const Alphabet& alphabet : places) {
            size *= alphabet.size();
        }
        std::vector<size_t> counts(size);
        size_t total = 0;
        for (size_t first = 0; first + places.size() <= sequence.size(); first += step, ++total) {
            size_t index = 0;
            for (size_t place = 0; place < places.size(); ++place) {
                index = index * places[place].size() + sequence[first + place];
            }
            ++counts[index];
        }
        for (const size_t count : counts) {
            shares.push_back(static_cast<float>(count) / std::max<size_t>(total, 1));
        }
    }

    QStringList names() const {
        QStringList all{prefix};
        for (const Alphabet& alphabet : places) {
            QStringList longer;
            for (const QString& start : std::as_const(all)) {
                for (const QString& symbol : alphabet) {
                    longer.push_back(start + u'_' + symbol);
                }
            }
            all = longer;
        }
        return all;
    }
};

std::vector<QString> namesOf(std::span<const Vocabulary> vocabularies) {
    std::vector<QString> names;
    for (const Vocabulary& vocabulary : vocabularies) {
        std::ranges::copy(vocabulary.names(), std::back_inserter(names));
    }
    return names;
}

Alphabet alphabetOf(const char* words) {
    return QString::fromLatin1(words).split(u' ');
}

/// "down2", "down1", "same", "up1" ...
Alphabet semitones(int lowest, int highest) {
    Alphabet alphabet;
    for (int size = lowest; size <= highest; ++size) {
        const QString direction = QString::fromLatin1(size < 0 ? "down" : "up");
        alphabet.push_back(size == 0 ? QStringLiteral("same") : direction + QString::number(std::abs(size)));
    }
    return alphabet;
}

/// The longer the n-gram, the coarser its alphabet, so that half a minute of music fills it.
std::array<Vocabulary, 3> intervalVocabularies() {
    const Alphabet seven = alphabetOf("leapdown skipdown stepdown same stepup skipup leapup");
    const Alphabet five = alphabetOf("jumpdown stepdown same stepup jumpup");
    return {{{QStringLiteral("interval"), {semitones(-pitchClassCount, pitchClassCount)}},
             {QStringLiteral("intervals"), {seven, seven}},
             {QStringLiteral("intervals"), {five, five, five}}}};
}

/// The highest of the notes that start together, unless the line's last note is higher and covers most of it.
std::vector<int> topLine(const Notes& notes) {
    std::vector<int> line;
    double heldUntil = 0;
    for (auto first = notes.begin(); first != notes.end();) {
        const auto last = std::find_if(first, notes.end(), [&](const Note& note) {
            return note.seconds.start > first->seconds.start + togetherSeconds;
        });
        const Note& top = *std::ranges::max_element(first, last, {}, &Note::pitch);
        if (line.empty() || top.pitch >= line.back() || heldUntil <= top.seconds.start + top.seconds.length() / 2) {
            line.push_back(top.pitch);
            heldUntil = top.seconds.end;
        }
        first = last;
    }
    return line;
}

enum Family : uint8_t { MajorFamily, DominantFamily, MinorFamily, DiminishedFamily };

Family familyOf(const Chord& chord) {
    static constexpr std::array<Family, chordKindCount> byKind{MajorFamily,    MajorFamily,      DominantFamily,
                                                               DominantFamily, DominantFamily,   DominantFamily,
                                                               MinorFamily,    DiminishedFamily, DiminishedFamily};
    return byKind[std::to_underlying(chord.kind)];
}

/// Two chords are a family, a move of the root and a family; three chords are two moves.
std::array<Vocabulary, 2> chordVocabularies() {
    const Alphabet families = alphabetOf("maj dom min dim");
    const Alphabet moves = semitones(0, pitchClassCount - 1);
    return {{{QStringLiteral("chords"), {families, moves, families}, 2}, {QStringLiteral("roots"), {moves, moves}}}};
}

} // namespace

std::vector<float> intervalNgrams(const Notes& notes) {
    const std::vector<int> line = topLine(notes);
    Symbols exact;
    Symbols ofSeven;
    Symbols ofFive;
    for (size_t i = 1; i < line.size(); ++i) {
        const int size = std::abs(line[i] - line[i - 1]);
        const int direction = line[i] < line[i - 1] ? -1 : 1;
        const int withinOctave = size > 0 ? (size - 1) % pitchClassCount + 1 : 0;
        const int wholeTones = (size + 1) / 2;
        exact.push_back(pitchClassCount + direction * withinOctave);
        ofSeven.push_back(3 + direction * std::min(wholeTones, 3));
        ofFive.push_back(2 + direction * std::min(wholeTones, 2));
    }
    static const auto vocabularies = intervalVocabularies();
    std::vector<float> shares;
    vocabularies[0].appendShares(exact, shares);
    vocabularies[1].appendShares(ofSeven, shares);
    vocabularies[2].appendShares(ofFive, shares);
    return shares;
}

std::vector<QString> intervalNgramNames() {
    return namesOf(intervalVocabularies());
}

std::vector<float> chordNgrams(const std::vector<Chord>& chords) {
    Symbols familiesAndMoves;
    Symbols moves;
    for (size_t i = 0; i < chords.size(); ++i) {
        if (i > 0) {
            moves.push_back(semitonesUp(chords[i - 1].root, chords[i].root));
            familiesAndMoves.push_back(moves.back());
        }
        familiesAndMoves.push_back(familyOf(chords[i]));
    }
    static const auto vocabularies = chordVocabularies();
    std::vector<float> shares;
    vocabularies[0].appendShares(familiesAndMoves, shares);
    vocabularies[1].appendShares(moves, shares);
    return shares;
}

std::vector<QString> chordNgramNames() {
    return namesOf(chordVocabularies());
}

} // namespace bellbird
