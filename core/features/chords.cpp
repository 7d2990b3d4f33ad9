#include "core/features/chords.h"

#include "core/features/note_slices.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

namespace bellbird {

namespace {

constexpr int noSeventh = -1;

struct Template {
    /// Semitones above the root.
    std::array<int, 3> triad;
    int seventh;
    /// Of kinds that fit equally well, the lowest rank wins.
    int rank;
    const char* id;
    const char* symbol;
    const char* symbolWithoutSeventh;
};

/// In the order of ChordKind.
constexpr std::array<Template, chordKindCount> templates{{
    {{0, 4, 7}, noSeventh, 1, "maj", "", ""},
    {{0, 4, 7}, 11, 4, "maj7", "maj7", ""},
    {{0, 4, 7}, 10, 2, "dom7", "7", ""},
    {{0, 5, 7}, 10, 7, "dom7_sus4", "7sus4", "sus4"},
    {{0, 4, 8}, 10, 8, "dom7_sharp5", "7♯5", "aug"},
    {{0, 4, 6}, 10, 9, "dom7_flat5", "7♭5", "(♭5)"},
    {{0, 3, 7}, 10, 3, "min7", "m7", "m"},
    {{0, 3, 6}, 10, 6, "half_dim7", "m7♭5", "dim"},
    {{0, 3, 6}, 9, 5, "dim7", "dim7", "dim"},
}};

/// A run of slices. A pitch class weighs as much as its notes sound in slices, however long those are.
struct Segment {
    TimeSpan seconds;
    PitchClassCounts weights{};
    int64_t score = 0;
};

/// Each template's score on a segment: the weight inside it, less the weight outside, less its classes that lack.
class Scores {
public:
    explicit Scores(const PitchClassCounts& weights) {
        for (int pitchClass = 0; pitchClass < pitchClassCount; ++pitchClass) {
            const int64_t weight = weights[pitchClass];
            total_ += weight;
            gains_[pitchClass] = gains_[pitchClass + pitchClassCount] = weight > 0 ? 2 * weight : -1;
        }
    }

    int64_t of(const Template& chord, int root) const {
        const int64_t triad = gains_[root] + gains_[root + chord.triad[1]] + gains_[root + chord.triad[2]];
        return triad + (chord.seventh == noSeventh ? 0 : gains_[root + chord.seventh]) - total_;
    }

    int64_t best() const {
        int64_t score = std::numeric_limits<int64_t>::min();
        for (const Template& chord : templates) {
            for (int root = 0; root < pitchClassCount; ++root) {
                score = std::max(score, of(chord, root));
            }
        }
        return score;
    }

private:
    /// Two octaves, so that no index wraps.
    std::array<int64_t, size_t{2} * pitchClassCount> gains_{};
    int64_t total_ = 0;
};

Segment scored(TimeSpan seconds, const PitchClassCounts& weights) {
    return {seconds, weights, Scores(weights).best()};
}

Segment joined(const Segment& first, const Segment& second) {
    PitchClassCounts weights{};
    std::ranges::transform(first.weights, second.weights, weights.begin(), std::plus());
    return scored({first.seconds.start, second.seconds.end}, weights);
}

std::vector<Segment> segmentsOf(const Notes& notes) {
    std::vector<Segment> segments;
    forEachSlice(notes, [&](const NoteSlice& slice) {
        if (slice.notes == 0) {
            return;
        }
        const Segment next = scored(slice.seconds, slice.pitchClasses);
        if (!segments.empty()) {
            if (const Segment both = joined(segments.back(), next); both.score >= segments.back().score + next.score) {
                segments.back() = both;
                return;
            }
        }
        segments.push_back(next);
    });
    return segments;
}

Chord labelled(const Segment& segment, std::optional<int> nextRoot) {
    const Scores scores(segment.weights);
    const auto hasSeventh = [&](size_t kind, int root) {
        const int seventh = templates[kind].seventh;
        return seventh != noSeventh && segment.weights[(root + seventh) % pitchClassCount] > 0;
    };
    const auto merit = [&](size_t kind, int root) {
        // A diminished seventh is the same on four roots; only where it leads tells them apart.
        const bool leadsOn =
            static_cast<ChordKind>(kind) == ChordKind::Diminished && nextRoot == (root + 1) % pitchClassCount;
        // Last, B D F is a whole triad on B rather than part of a seventh on D.
        return std::tuple(scores.of(templates[kind], root), segment.weights[root], -templates[kind].rank, leadsOn,
                          !hasSeventh(kind, root));
    };
    size_t bestKind = 0;
    int bestRoot = 0;
    for (size_t kind = 0; kind < chordKindCount; ++kind) {
        for (int root = 0; root < pitchClassCount; ++root) {
            if (merit(kind, root) > merit(bestKind, bestRoot)) {
                bestKind = kind;
                bestRoot = root;
            }
        }
    }
    return {segment.seconds, bestRoot, static_cast<ChordKind>(bestKind), hasSeventh(bestKind, bestRoot)};
}

} // namespace

QString Chord::name() const {
    static constexpr std::array roots{"C", "C♯", "D", "E♭", "E", "F", "F♯", "G", "A♭", "A", "B♭", "B"};
    const Template& chord = templates[std::to_underlying(kind)];
    return QString::fromUtf8(roots[root]) + QString::fromUtf8(hasSeventh ? chord.symbol : chord.symbolWithoutSeventh);
}

std::vector<Chord> findChords(const Notes& notes) {
    const std::vector<Segment> segments = segmentsOf(notes);
    std::vector<Chord> chords(segments.size());
    std::optional<int> nextRoot;
    for (size_t i = segments.size(); i-- > 0;) {
        chords[i] = labelled(segments[i], nextRoot);
        nextRoot = chords[i].root;
    }
    return chords;
}

std::vector<float> chordFrequencies(const std::vector<Chord>& chords) {
    std::vector<float> shares(chordKindCount);
    for (const Chord& chord : chords) {
        ++shares[std::to_underlying(chord.kind)];
    }
    for (float& share : shares) {
        share /= std::max<size_t>(chords.size(), 1);
    }
    return shares;
}

std::vector<QString> chordFrequencyNames() {
    std::vector<QString> names;
    names.reserve(templates.size());
    for (const Template& chord : templates) {
        names.push_back(QString::fromLatin1(chord.id));
    }
    return names;
}

} // namespace bellbird
