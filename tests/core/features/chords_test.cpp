#include "core/features/chords.h"

#include "tests/support/expect.h"

#include <QStringList>

namespace bellbird::test {
namespace {

/// A second for each group of pitches.
Notes played(const std::vector<std::vector<int>>& groups, int transposition = 0) {
    Notes notes;
    double start = 0;
    for (const auto& group : groups) {
        for (const int pitch : group) {
            notes.push_back(noteAt(pitch + transposition, 64, {start, start + 1}));
        }
        ++start;
    }
    sortNotes(notes);
    return notes;
}

QString namesOf(const Notes& notes) {
    QStringList names;
    for (const Chord& chord : findChords(notes)) {
        names.push_back(chord.name());
    }
    return names.join(u' ');
}

TEST(Chords, OfEachKindAreFoundOnEveryRoot) {
    const std::vector<std::vector<int>> kinds{{0, 4, 7},     {0, 4, 7, 11}, {0, 4, 7, 10}, {0, 5, 7, 10}, {0, 4, 8, 10},
                                              {0, 4, 6, 10}, {0, 3, 7, 10}, {0, 3, 6, 10}, {0, 3, 6, 9}};
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        std::vector<int> overItsBass = kinds[kind];
        overItsBass.push_back(-12);
        for (int root = 0; root < 12; ++root) {
            EXPECT_EQ(findChords(played({overItsBass}, 60 + root)),
                      (std::vector<Chord>{{{0, 1}, root, static_cast<ChordKind>(kind), kind > 0}}));
        }
    }
}

TEST(Chords, AreNamedWithASeventhOnlyIfItSounds) {
    EXPECT_EQ(namesOf(played({{57, 60, 64, 67}})), "Am7");
    EXPECT_EQ(namesOf(played({{57, 60, 64}})), "Am");
    EXPECT_EQ(namesOf(played({{58, 62, 65, 69}})), "B♭maj7");
    EXPECT_EQ(namesOf(played({{54, 57, 60, 64}})), "F♯m7♭5");
    EXPECT_EQ(findChords(played({{57, 60, 64}})).at(0).kind, ChordKind::MinorSeventh);
}

TEST(Chords, JoinAnArpeggioAndPartWhereTheHarmonyChanges) {
    // Alone, each note scores -1. C and E together score 1, and with G 3. Adding F A C gives 3, less than 3 + 3.
    const std::vector<Chord> chords = findChords(played({{60}, {64}, {67}, {53, 57, 60}}));
    EXPECT_EQ(chords, (std::vector<Chord>{{{0, 3}, 0, ChordKind::Major}, {{3, 4}, 5, ChordKind::Major}}));
}

TEST(Chords, JoinWhenTheScoreOnlyEqualsThatOfTheParts) {
    EXPECT_EQ(findChords(played({{60, 64, 67}, {}, {60, 64, 67}})),
              (std::vector<Chord>{{{0, 3}, 0, ChordKind::Major}}));
}

TEST(Chords, WeighNotesBySlicesAndNotByDuration) {
    // The passing D lasts longest, but the triad sounds in two slices: 6 - 1 = 5 together, against 3 + 2 apart.
    const Notes notes{noteAt(48, 64, {0, 9}), noteAt(52, 64, {0, 9}), noteAt(55, 64, {0, 9}), noteAt(74, 64, {1, 9})};
    EXPECT_EQ(namesOf(notes), "C");
}

TEST(Chords, ThatTieGoToTheHeavierRootAndThenTheCommonerKind) {
    EXPECT_EQ(namesOf(played({{48, 54, 64, 66, 70}})), "F♯7♭5");
    EXPECT_EQ(namesOf(played({{59, 62, 65}})), "Bdim"); // not Bm7♭5 or G7, which score 2 as well
    EXPECT_EQ(namesOf(played({{64}})), "E");
}

TEST(Chords, NameADiminishedSeventhByWhereItLeads) {
    EXPECT_EQ(namesOf(played({{59, 62, 65, 68}, {60, 64, 67}})), "Bdim7 C");
    EXPECT_EQ(namesOf(played({{59, 62, 65, 68}, {57, 61, 64}})), "A♭dim7 A");
    EXPECT_EQ(namesOf(played({{59, 62, 65, 68}})), "Ddim7");
}

TEST(ChordFrequencies, AreEachKindsShareOfTheChords) {
    const Notes notes = played({{60, 64, 67}, {62, 65, 69, 72}, {55, 59, 62, 65}, {60, 64, 67}});
    EXPECT_EQ(namesOf(notes), "C Dm7 G7 C");
    EXPECT_EQ(chordFrequencies(findChords(notes)), (std::vector<float>{0.5, 0, 0.25, 0, 0, 0, 0.25, 0, 0}));
    EXPECT_EQ(chordFrequencies(findChords({})), std::vector<float>(chordKindCount));
}

} // namespace
} // namespace bellbird::test
