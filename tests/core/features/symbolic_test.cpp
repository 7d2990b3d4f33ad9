#include "core/features/symbolic.h"

#include "core/base/random.h"
#include "core/features/chords.h"
#include "core/features/ngrams.h"
#include "tests/support/expect.h"

#include <map>
#include <set>

namespace bellbird::test {
namespace {

using Named = std::map<QString, float>;

Note inBeats(int pitch, double start, double end) {
    return noteAt(pitch, 64, {start * defaultSecondsPerBeat, end * defaultSecondsPerBeat});
}

/// A beat for each pitch.
Notes tune(const std::vector<int>& pitches) {
    Notes notes;
    for (const int pitch : pitches) {
        notes.push_back(inBeats(pitch, notes.size(), notes.size() + 1.0));
    }
    return notes;
}

float descriptor(const Notes& notes, const QString& name) {
    const std::vector<QString> names = symbolicDescriptorNames();
    return symbolicDescriptors(notes).at(std::ranges::find(names, name) - names.begin());
}

Named withoutZeros(const std::vector<QString>& names, const std::vector<float>& values) {
    EXPECT_EQ(names.size(), values.size());
    Named named;
    for (size_t i = 0; i < values.size(); ++i) {
        if (values[i] != 0) {
            named[names.at(i)] = values[i];
        }
    }
    return named;
}

TEST(SymbolicDescriptors, MatchAPieceWorkedOutSeparately) {
    const Notes notes{inBeats(60, 0, 1), inBeats(64, 0, 2),   inBeats(67, 2.125, 2.5), inBeats(66, 2.5, 3.5),
                      inBeats(72, 4, 5), inBeats(65, 5, 6.5), inBeats(70, 7.5, 7.75),  inBeats(71, 7.75, 8.5)};
    const std::vector<std::vector<double>> groups{
        {8, 2, 1, 6.875 / 8.5, 1 / 6.875, 7.875, 6, 6, 2, 2},
        {72, 60, 12, 66.875, 0.572917, 3.75624, 0.280782},       // of 60 64 67 66 72 65 70 71
        {7, 1, 6, 3.85714, 0.47619, 2.16654, 0.282592},          // of 4 3 1 6 7 5 1
        {2, 0.25, 1.75, 0.984375, 0.419643, 0.531939, 0.273542}, // of 1 2 0.375 1 1 1.5 0.25 0.75
        {1, 0.5, 0.5, 0.75, 0.5, 0.25, 0.25},                    // of 0.5 1
        {2.5, 0.25, 2.25, 1.29167, 0.462963, 0.83749, 0.281927}, // of 2.125 0.375 1.5 1 2.5 0.25
        {4, 2, 2, 3, 0.5, 1, 0.25},                              // of 2 4
    };
    const std::vector<float> found = symbolicDescriptors(notes);
    ASSERT_EQ(found.size(), symbolicDescriptorNames().size());
    size_t index = 0;
    for (const auto& group : groups) {
        for (const double expected : group) {
            EXPECT_NEAR(found[index], expected, 1e-4) << symbolicDescriptorNames()[index];
            ++index;
        }
    }
}

TEST(SymbolicDescriptors, AreZeroWhereUndefined) {
    EXPECT_EQ(symbolicDescriptors({}), std::vector<float>(symbolicDescriptorNames().size()));
    EXPECT_EQ(withoutZeros(symbolicDescriptorNames(), symbolicDescriptors({inBeats(60, 3, 5)})),
              (Named{{"notes", 1},
                     {"occupation_rate", 1},
                     {"total_duration", 2},
                     {"pitch_max", 60},
                     {"pitch_min", 60},
                     {"pitch_mean", 60},
                     {"duration_max", 2},
                     {"duration_min", 2},
                     {"duration_mean", 2}}));
}

TEST(SymbolicDescriptors, DoNotMistakeRoundingForMusic) {
    Notes triplets;
    for (int i = 0; i < 100; ++i) {
        triplets.push_back(inBeats(60, i / 3.0, i / 3.0 + 1 / 3.0));
    }
    for (const char* name : {"other_silences", "polyphony_rate", "duration_range", "duration_normality"}) {
        EXPECT_EQ(descriptor(triplets, name), 0) << name;
    }
    EXPECT_EQ(descriptor({inBeats(60, 0, 0.1), inBeats(60, 0.35, 1)}, "significant_silences"), 1);
}

TEST(SymbolicDescriptors, CountAsSyncopationsOnlyOffbeatNotesHeldPastTheBeat) {
    EXPECT_EQ(descriptor({inBeats(60, 0.25, 1.1), inBeats(60, 2.75, 3.1)}, "syncopations"), 2);
    EXPECT_EQ(descriptor({inBeats(60, 0.2, 1.5), inBeats(60, 2.5, 3), inBeats(60, 4.8, 6)}, "syncopations"), 0);
}

TEST(SymbolicDescriptors, TakeTheLowestTonicOfScalesThatFitEqually) {
    // In C the F sharp has degree 2; in G the F would have degree 4.
    EXPECT_EQ(descriptor(tune({60, 62, 64, 65, 66, 67, 69, 71}), "non_diatonic_max"), 2);
}

TEST(SymbolicDescriptors, GiveGaussianDurationsTheNormalityOfTheLiterature) {
    Random random({1});
    Notes notes;
    for (int i = 0; i < 5000; ++i) {
        notes.push_back(inBeats(60, i, i + 10 + random.gaussian()));
    }
    EXPECT_NEAR(descriptor(notes, "duration_normality"), 0.2821, 0.002);
}

TEST(SymbolicFeatures, HaveADistinctNameForEachValue) {
    const auto distinct = [](const std::vector<QString>& names) { return std::set(names.begin(), names.end()).size(); };
    EXPECT_EQ(distinct(symbolicDescriptorNames()), 52U);
    EXPECT_EQ(distinct(chordFrequencyNames()), 9U);
    EXPECT_EQ(distinct(intervalNgramNames()), 199U);
    EXPECT_EQ(distinct(chordNgramNames()), 336U);
    EXPECT_EQ(intervalNgrams({}), std::vector<float>(199));
    EXPECT_EQ(chordNgrams({}), std::vector<float>(336));
}

TEST(IntervalNgrams, AreEachLengthsSharesInAnyKey) {
    const Named expected{{"interval_up2", 0.25F},
                         {"interval_same", 0.25F},
                         {"interval_down3", 0.25F},
                         {"interval_up7", 0.25F}, // a twelfth
                         {"intervals_stepup_same", 1.0F / 3},
                         {"intervals_same_skipdown", 1.0F / 3},
                         {"intervals_skipdown_leapup", 1.0F / 3},
                         {"intervals_stepup_same_jumpdown", 0.5F},
                         {"intervals_same_jumpdown_jumpup", 0.5F}};
    EXPECT_EQ(withoutZeros(intervalNgramNames(), intervalNgrams(tune({60, 62, 62, 59, 78}))), expected);
    EXPECT_EQ(withoutZeros(intervalNgramNames(), intervalNgrams(tune({43, 45, 45, 42, 61}))), expected);
}

TEST(IntervalNgrams, FollowTheTopLineOverAnAccompaniment) {
    const Notes notes{inBeats(48, 0, 1), inBeats(72, 0.03, 2.1), inBeats(55, 1, 2), inBeats(48, 2, 3),
                      inBeats(60, 2, 3)};
    EXPECT_EQ(withoutZeros(intervalNgramNames(), intervalNgrams(notes)), (Named{{"interval_down12", 1}}));
}

TEST(ChordNgrams, NameACadenceAlikeInEveryKey) {
    for (int key = 0; key < 12; ++key) {
        const std::vector<Chord> cadence{{{}, (key + 2) % 12, ChordKind::MinorSeventh},
                                         {{}, (key + 7) % 12, ChordKind::DominantSeventh},
                                         {{}, key, ChordKind::MajorSeventh}};
        EXPECT_EQ(withoutZeros(chordNgramNames(), chordNgrams(cadence)),
                  (Named{{"chords_min_up5_dom", 0.5F}, {"chords_dom_up5_maj", 0.5F}, {"roots_up5_up5", 1}}));
    }
}

} // namespace
} // namespace bellbird::test
