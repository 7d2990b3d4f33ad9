#include "core/audio/encode.h"
#include "core/audio/midi_file.h"
#include "core/base/json.h"
#include "tests/support/command_line.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/tones.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class Transcribe : public testing::Test {
protected:
    Transcribe() { writeFlac(song, tonesOf({noteAt(60, 100, {0.2, 0.8}), noteAt(67, 100, {1, 1.8})}, 2), {}); }

    Scratch scratch;
    fs::path song = scratch / "song.flac";
    fs::path out = scratch / "new/song.mid";
};

TEST_F(Transcribe, WritesTheNotesAsAMidiFileAndReplacesAnEarlierOne) {
    writeMidiFile(out, {});
    const CommandResult result = runCommand({"transcribe", song, "--out", out, "--json"});
    ASSERT_EQ(result.status, 0) << result.messages;
    EXPECT_EQ(result.json()["notes"], 2);
    EXPECT_EQ(result.json()["duration"], 2.0);
    const Notes notes = readMidiFile(out).notes;
    ASSERT_EQ(notes.size(), 2U);
    EXPECT_EQ(notes[0].pitch, 60);
    EXPECT_EQ(notes[1].pitch, 67);
    EXPECT_NEAR(notes[1].seconds.start, 1, 0.05);
}

TEST_F(Transcribe, NeverWritesOverItsInputOrAnotherRecording) {
    const std::string before = contentOf(song);
    fs::create_symlink(song, scratch / "link.mid");
    fs::copy_file(song, scratch / "other.flac");
    for (const fs::path& target :
         {song, scratch / "link.mid", scratch / "absent/../song.flac", scratch / "other.flac"}) {
        EXPECT_EQ(runCommand({"transcribe", song, "--out", target}).status, 2) << target;
        EXPECT_EQ(contentOf(target.lexically_normal()), before);
    }
}

TEST_F(Transcribe, UsesWhatIsLeftOfADamagedRecordingAndSaysSo) {
    const std::string whole = contentOf(song);
    const CommandResult result =
        runCommand({"transcribe", scratch.write("cut.flac", whole.substr(0, whole.size() * 3 / 4)), "--out", out});
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(contains(result.messages, "cut short"));
    EXPECT_EQ(readMidiFile(out).notes.front().pitch, 60);
}

TEST_F(Transcribe, SaysWhyItCannotUseAFileAndWritesNothing) {
    writeMidiFile(scratch / "score.mid", {noteAt(60, 100, {0, 1})});
    scratch.write("text.wav", "This is not sound.");
    for (const auto& [name, reason] :
         {std::pair("absent.wav", "no such file"), {"text.wav", "not audio"}, {"score.mid", "a MIDI file already"}}) {
        const CommandResult result = runCommand({"transcribe", scratch / name, "--out", out});
        EXPECT_EQ(result.status, 1);
        EXPECT_TRUE(contains(result.messages, reason));
        EXPECT_FALSE(fs::exists(out));
    }
}

TEST_F(Transcribe, TakesOneFileAndNeedsAnOutput) {
    EXPECT_EQ(runCommand({"transcribe", song}).status, 2);
    EXPECT_EQ(runCommand({"transcribe", song, song, "--out", out}).status, 2);
}

} // namespace
} // namespace bellbird::test
