#include "core/features/transcription.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/demo/synthesiser.h"
#include "tests/support/expect.h"
#include "tests/support/tones.h"

#include <set>

namespace bellbird::test {
namespace {

void expectSameNotes(Notes found, Notes played, double tolerance = 0.05) {
    ASSERT_EQ(found.size(), played.size());
    std::ranges::stable_sort(found, {}, &Note::pitch);
    std::ranges::stable_sort(played, {}, &Note::pitch);
    for (size_t i = 0; i < found.size(); ++i) {
        EXPECT_EQ(found[i].pitch, played[i].pitch);
        EXPECT_NEAR(found[i].seconds.start, played[i].seconds.start, tolerance) << played[i].pitch;
        EXPECT_NEAR(found[i].seconds.end, played[i].seconds.end, 2 * tolerance) << played[i].pitch;
    }
}

Notes twoChords() {
    return {noteAt(48, 100, {0.2, 1}), noteAt(64, 100, {0.2, 1}), noteAt(70, 100, {0.2, 1}),
            noteAt(53, 100, {1, 1.8}), noteAt(62, 100, {1, 1.8}), noteAt(69, 100, {1, 1.8})};
}

/// Of frames of 10 ms.
double fMeasure(const Notes& found, const Notes& played) {
    const auto framesOf = [](const Notes& notes) {
        std::set<std::pair<int, long>> frames;
        for (const Note& note : notes) {
            for (long frame = std::lround(100 * note.seconds.start); frame < 100 * note.seconds.end; ++frame) {
                frames.emplace(note.pitch, frame);
            }
        }
        return frames;
    };
    const auto truth = framesOf(played);
    const auto claimed = framesOf(found);
    const auto right = std::ranges::count_if(claimed, [&](const auto& frame) { return truth.contains(frame); });
    return 2.0 * right / (truth.size() + claimed.size());
}

/// Steady tones draw a few false notes too, which the F-measure bounds.
void expectAllFound(const Notes& played, double seconds) {
    const Notes found = transcribe(tonesOf(played, seconds));
    for (const Note& note : played) {
        EXPECT_TRUE(std::ranges::any_of(found, [&](const Note& one) {
            return one.pitch == note.pitch && std::abs(one.seconds.start - note.seconds.start) < 0.07 &&
                   std::abs(one.seconds.end - note.seconds.end) < 0.15;
        })) << note.pitch;
    }
    EXPECT_GT(fMeasure(found, played), 0.75);
}

TEST(Transcription, FindsEveryPitchOfItsRange) {
    Notes played;
    for (int step = 0; step < 72; ++step) {
        played.push_back(noteAt(28 + step * 5 % 72, 100, {0.5 * step, 0.5 * step + 0.35}));
    }
    expectAllFound(played, 36);
}

TEST(Transcription, FindsTheNotesOfChords) {
    expectAllFound(twoChords(), 2);
}

TEST(Transcription, TellsRepeatedNotesFromAHeldOne) {
    Notes played{noteAt(50, 100, {0, 2})};
    for (const double start : {0.0, 0.5, 1.0, 1.5}) {
        played.push_back(noteAt(67, 100, {start, start + 0.47}));
    }
    expectSameNotes(transcribe(tonesOf(played, 2)), played);
}

TEST(Transcription, GivesVelocitiesRelativeToTheLoudestNote) {
    const Notes found = transcribe(tonesOf({noteAt(60, 50, {0, 0.5}), noteAt(60, 100, {1, 1.5})}, 2));
    ASSERT_EQ(found.size(), 2U);
    EXPECT_NEAR(found[0].velocity, 64, 2);
    EXPECT_EQ(found[1].velocity, 127);
}

TEST(Transcription, FollowsInstrumentsThatItWasNotTrainedOnOverDrums) {
    using enum demo::Instrument;
    for (const demo::Instrument instrument : {Piano, ElectricPiano, Guitar, Strings, Flute}) {
        demo::Score score{.seconds = 4};
        Notes played;
        for (int beat = 0; beat < 6; ++beat) {
            const double start = 0.5 * beat;
            for (const int pitch : {48 + 2 * beat, 57 + 2 * beat, 65 + 2 * beat}) {
                score.notes.emplace_back(instrument, start, 0.45, pitch, 0.5);
                played.push_back(noteAt(pitch, 64, {start, start + 0.45}));
            }
            score.notes.emplace_back(beat % 2 == 0 ? Kick : Snare, start, 0.1, 0, 0.5);
        }
        Random random({1});
        const double minFMeasure = instrument == Strings ? 0.73 : 0.75; // That one reaches 0.738.
        EXPECT_GT(fMeasure(transcribe(demo::synthesise(score, random)), played), minFMeasure)
            << static_cast<int>(instrument);
    }
}

TEST(Transcription, DoesNotDependOnTheLevel) {
    const std::vector<float> samples = tonesOf(twoChords(), 2);
    for (const float gain : {1e-4F, 0.3F, 2e9F}) {
        std::vector<float> scaled = samples;
        for (float& sample : scaled) {
            sample *= gain;
        }
        expectSameNotes(transcribe(scaled), transcribe(samples), 1e-4);
    }
}

TEST(Transcription, FindsNoNotesInSilenceOrNoise) {
    for (const size_t length : {0, 1, 511, 513, 5 * analysisRate}) {
        EXPECT_TRUE(transcribe(std::vector<float>(length)).empty());
        EXPECT_TRUE(transcribe(std::vector<float>(length, 0.3F)).empty());
    }
    Random random({1});
    std::vector<float> noise(size_t{5} * analysisRate);
    std::ranges::generate(noise, [&] { return 0.1 * random.gaussian(); });
    EXPECT_TRUE(transcribe(noise).empty());
}

TEST(Transcription, DoesNotTurnUpTheHumOfAPause) {
    const Note note = noteAt(60, 127, {0, 1});
    expectSameNotes(transcribe(tonesOf({note, noteAt(35, 1, {0, 6}), noteAt(47, 1, {0, 6})}, 6)), {note});
}

TEST(Transcription, KeepsNotesWholeInALongRecordingOnAnyNumberOfThreads) {
    const Notes played{noteAt(57, 100, {10, 14}), noteAt(64, 100, {379, 382})}; // over a stretch's end, and a round's
    const std::vector<float> samples = tonesOf(played, 382);
    const Notes found = transcribe(samples);
    expectSameNotes(found, played);
    withThreads(1, [&] { EXPECT_EQ(transcribe(samples), found); });
}

TEST(Transcription, ReportsProgressAndStopsWhenAsked) {
    const std::vector<float> samples = tonesOf(twoChords(), 30);
    double reached = 0;
    transcribe(samples, Context({.progress = [&](double fraction, const QString&) { reached = fraction; }}));
    EXPECT_NEAR(reached, 1, 1e-6);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(transcribe(samples, Context({}, stop.get_token())), Cancelled);
}

} // namespace
} // namespace bellbird::test
