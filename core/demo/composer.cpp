#include "core/demo/composer.h"

#include <algorithm>
#include <array>

namespace bellbird::demo {

namespace {

using enum Instrument;
using Scale = std::array<int, 7>;

constexpr Scale major{0, 2, 4, 5, 7, 9, 11};
constexpr Scale minor{0, 2, 3, 5, 7, 8, 10};
constexpr Scale dorian{0, 2, 3, 5, 7, 9, 10};
constexpr Scale mixolydian{0, 2, 4, 5, 7, 9, 10};

/// Patterns have a character for each sixteenth of a bar. A dot rests and a dash holds; 1, 3, 5, 7 and 8 play that
/// note of the chord, C the triad, S the seventh chord, P a power chord, and x and o strike a drum hard or softly.
struct Style {
    std::string_view name;
    double slowest;
    double fastest;
    /// How far off-beat eighths lag, in sixteenths.
    double swing;
    Scale scale;
    std::vector<std::array<int, 4>> progressions;
    std::vector<Instrument> chordInstruments;
    std::vector<std::string_view> chordPatterns;
    std::vector<Instrument> leadInstruments;
    std::string_view bass;
    std::vector<std::pair<Instrument, std::string_view>> drums;
    double reverberation;
};

const std::vector<Style>& styles() {
    // clang-format off
    static const std::vector<Style> all{
        {"ambient", 58, 76, 0, major, {{0, 3, 5, 3}, {0, 5, 3, 4}, {5, 3, 0, 4}},
         {Strings, Strings, ElectricPiano}, {"S---------------", "C-------S-------"}, {Flute, Piano, ElectricPiano},
         "1---------------", {}, 1.2},
        {"dance", 118, 130, 0, minor, {{0, 5, 2, 6}, {0, 0, 5, 6}, {0, 3, 5, 4}},
         {Synth, Organ, Piano}, {"C-.C-.C-..C-.C-.", "1585158515851585"}, {Synth, Strings},
         "..1-..1-..1-..8-", {{Kick, "x...x...x...x..."}, {Snare, "....x.......x..."}, {Hat, "o.x.o.x.o.x.o.xo"}}, 0.4},
        {"folk", 88, 116, 0, major, {{0, 3, 0, 4}, {0, 4, 5, 3}, {0, 5, 3, 4}},
         {Guitar, Guitar, Piano}, {"1-5-8-5-3-5-8-5-", "C---C-C---C-C-C-"}, {Flute, Guitar, Strings},
         "1-----..5-----..", {{Hat, "....o.......o..."}}, 0.5},
        {"reggae", 128, 152, 0.35, minor, {{0, 3, 0, 3}, {0, 0, 5, 6}, {0, 4, 0, 3}},
         {Organ, Guitar, Piano}, {"....C.......C...", "....C.C.....C.C."}, {Organ, Flute},
         "1-1-..3-5---3-..", {{Kick, "........x......."}, {Snare, "........o......."}, {Hat, "x.o.x.o.x.o.x.o."}}, 0.6},
        {"rock", 104, 138, 0, mixolydian, {{0, 6, 3, 0}, {0, 0, 3, 6}, {0, 3, 6, 3}},
         {DrivenGuitar, DrivenGuitar, Organ}, {"P-P-P-P-P-P-P-P-", "P-----P-----P-P-"}, {DrivenGuitar, Guitar, Organ},
         "1-1-1-1-1-1-5-1-", {{Kick, "x.....x.x......."}, {Snare, "....x.......x..."}, {Hat, "x.x.x.x.x.x.x.x."}}, 0.3},
        {"swing", 116, 164, 0.66, dorian, {{0, 3, 6, 6}, {0, 0, 3, 3}, {4, 0, 3, 6}},
         {Piano, ElectricPiano, Guitar}, {"S-----S-........", "S--.S--.S--.S--."}, {Piano, Flute, ElectricPiano},
         "1---3---5---3---", {{Ride, "x...x.o.x...x.o."}, {Hat, "....o.......o..."}}, 0.5},
    };
    // clang-format on
    return all;
}

template <class Item>
Item pick(const std::vector<Item>& items, Random& random) {
    return items[random.below(items.size())];
}

/// Scale degrees above the chord's root.
std::vector<int> degreesOf(char symbol) {
    switch (symbol) {
    case 'C': return {0, 2, 4};
    case 'S': return {0, 2, 4, 6};
    case 'P': return {-7, -3, 0};
    case 'x':
    case 'o': return {0};
    default: return {symbol - '1'};
    }
}

class Composer {
public:
    Composer(const Style& style, double seconds, Random& random)
        : style_(style),
          random_(random),
          score_{{}, seconds, random.uniform(0.8, 1.3), style.reverberation * random.uniform(0.6, 1.3)},
          sixteenth_(15 / random.uniform(style.slowest, style.fastest)),
          key_(50 + static_cast<int>(random.below(7))),
          progression_(pick(style.progressions, random)) {}

    Score compose() && {
        const Instrument chords = pick(style_.chordInstruments, random_);
        addPart(chords, pick(style_.chordPatterns, random_), 0, random_.uniform(0.10, 0.18));
        addPart(Bass, style_.bass, -2, random_.uniform(0.22, 0.42));
        const double drumLevel = random_.uniform(0.35, 0.7);
        for (const auto& [drum, pattern] : style_.drums) {
            addPart(drum, pattern, 0, drumLevel);
        }
        const Instrument lead = pick(style_.leadInstruments, random_);
        addTune(lead, random_.uniform(0.14, 0.24));
        return std::move(score_);
    }

private:
    static constexpr int barSteps = 16;

    int bars() const { return static_cast<int>(score_.seconds / (barSteps * sixteenth_)) + 1; }
    int rootAt(int step) const { return progression_[step / barSteps % progression_.size()]; }
    double timeOf(int step) const { return (step + (step % 4 == 2 ? style_.swing : 0)) * sixteenth_; }

    void addNote(Instrument instrument, int step, int steps, int degree, double loudness) {
        constexpr int octavesBelow = 4; // keeps the division positive
        const int raised = degree + 7 * octavesBelow;
        const int semitone = key_ + 12 * (raised / 7 - octavesBelow) + style_.scale[raised % 7];
        const double pitch = semitone + random_.uniform(-0.03, 0.03);
        const double start = timeOf(step) + random_.uniform(0, 0.008);
        score_.notes.push_back({instrument, start, 0.92 * (timeOf(step + steps) - timeOf(step)), pitch,
                                loudness * random_.uniform(0.85, 1.1)});
    }

    /// Calls play(step, length in steps, symbol) for each note of a pattern that repeats bar by bar.
    template <class Play>
    static void forEachNote(std::string_view pattern, int bar, Play play) {
        for (size_t at = pattern.find_first_not_of(".-"); at < pattern.size();
             at = pattern.find_first_not_of(".-", at + 1)) {
            const size_t end = std::min(pattern.find_first_not_of('-', at + 1), pattern.size());
            play(bar * barSteps + static_cast<int>(at), static_cast<int>(end - at), pattern[at]);
        }
    }

    void addPart(Instrument instrument, std::string_view pattern, int octave, double loudness) {
        for (int bar = 0; bar < bars(); ++bar) {
            forEachNote(pattern, bar, [&](int step, int steps, char symbol) {
                // High roots drop an octave, so that the part stays in one register.
                const int root = rootAt(step) - (rootAt(step) > 4 && octave == 0 ? 7 : 0);
                for (const int degree : degreesOf(symbol)) {
                    addNote(instrument, step, steps, 7 * octave + root + degree + (octave < 0 && key_ < 53 ? 7 : 0),
                            symbol == 'o' ? loudness / 2 : loudness);
                }
            });
        }
    }

    /// A tune that moves by step, lands on a note of the chord on strong beats, and rests every fourth bar.
    void addTune(Instrument instrument, double loudness) {
        static const std::vector<std::string_view> rhythms{"x---x-x-x---x---", "x-----x-x---x-x-", "x-x-x---x-----..",
                                                           "..x-x-x-x---x---", "x---x---x-x-x---"};
        const std::array motif{pick(rhythms, random_), pick(rhythms, random_)};
        int degree = 7 + static_cast<int>(random_.below(5));
        for (int bar = 0; bar < bars(); ++bar) {
            forEachNote(bar % 4 == 3 ? "x-----------...." : motif[bar % 2], bar, [&](int step, int steps, char) {
                const int direction = random_.chance((15 - degree) / 10.0) ? 1 : -1;
                degree += direction;
                while ((step % 8 == 0 || steps > 2) &&
                       !std::ranges::contains(degreesOf('C'), (degree - rootAt(step) + 14) % 7)) {
                    degree += direction;
                }
                addNote(instrument, step, steps, degree, loudness);
            });
        }
    }

    const Style& style_;
    Random& random_;
    Score score_;
    double sixteenth_;
    int key_;
    std::array<int, 4> progression_;
};

} // namespace

std::vector<std::string_view> styleNames() {
    std::vector<std::string_view> names;
    for (const Style& style : styles()) {
        names.push_back(style.name);
    }
    return names;
}

Score compose(size_t style, double seconds, Random& random) {
    return Composer(styles()[style], seconds, random).compose();
}

} // namespace bellbird::demo
