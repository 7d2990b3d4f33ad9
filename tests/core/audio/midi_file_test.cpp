#include "core/audio/midi_file.h"

#include "core/base/random.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <QByteArray>
#include <QStringList>

#include <ranges>

namespace bellbird::test {
namespace {

using namespace std::string_literals;

std::string hex(const char* digits) {
    return QByteArray::fromHex(digits).toStdString();
}

std::string number(size_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) {
        text += static_cast<char>(value >> (8 * bytes));
    }
    return text;
}

std::string chunk(const std::string& id, const std::string& content) {
    return id + number(content.size(), 4) + content;
}

/// With 96 ticks a beat, a delay of 60 in hexadecimal is half a second.
std::string header(int format, int tracks, int division = 96) {
    return chunk("MThd", number(format, 2) + number(tracks, 2) + number(division, 2));
}

std::string track(const char* events) {
    return chunk("MTrk", hex(events) + hex("00 ff2f00"));
}

std::string oneTrack(const char* events) {
    return header(0, 1) + track(events);
}

constexpr const char* middleC = "00 903c40  60 803c00";
constexpr const char* laterE = "60 904040  60 804000";

class MidiFile : public testing::Test {
protected:
    MidiPiece read(const std::string& bytes) const { return readMidiFile(scratch.write("piece.mid", bytes)); }

    /// Each note as "pitch start-end", in seconds.
    QString heard(const std::string& bytes) const {
        const MidiPiece piece = read(bytes);
        QStringList parts;
        for (const Note& note : piece.notes) {
            parts.push_back(QString("%1 %2-%3").arg(note.pitch).arg(note.seconds.start).arg(note.seconds.end));
        }
        return parts.join(", ") + (piece.damaged ? " (damaged)" : "");
    }

    QString refusal(const std::string& bytes) const {
        return errorOf<FileError>([&] { read(bytes); });
    }

    Scratch scratch;
};

TEST_F(MidiFile, GivesPitchVelocitySecondsAndBeats) {
    EXPECT_EQ(read(oneTrack("30 903c51  8140 803c00")).notes, (Notes{{60, 81, {0.25, 1.25}, {0.5, 2.5}}}));
}

TEST_F(MidiFile, KeepsRunningStatusAcrossOtherEventsAndEndsNotesAtVelocityZero) {
    EXPECT_EQ(heard(oneTrack("00 903c40  00 ff0102 6869  60 3c00  00 f0037e01f7  00 f8  00 3e40  60 3e00")),
              "60 0-0.5, 62 0.5-1");
}

TEST_F(MidiFile, SkipsMessagesThatAreNotNotes) {
    EXPECT_EQ(heard(oneTrack("00 c005  00 d040  00 e00040  00 b0407f  00 f20000  00 903c40  00 a03c10  60 803c00")),
              "60 0-0.5");
}

TEST_F(MidiFile, AppliesTempoChangesFromAnyTrackToAll) {
    const std::string file = header(1, 3) + track("00 903c40  8220 803c00") + track("8140 ff5103 03d090") +
                             track("00 ff5103 000000  60 ff5103 0f4240");
    EXPECT_EQ(read(file).notes, (Notes{{60, 64, {0, 1.75}, {0, 3}}}));
}

TEST_F(MidiFile, PlaysTheTracksOfFormatTwoInTurnEachAtItsOwnTempo) {
    EXPECT_EQ(heard(header(2, 2) + track("00 ff5103 0f4240  00 903c40  60 803c00") + track(laterE)),
              "60 0-1, 64 1.5-2");
}

TEST_F(MidiFile, WithSmpteTimingTakesOnlyItsBeatsFromTheTempo) {
    const std::string events = track("00 ff5103 03d090  00 903c40  8768 803c00"); // 1000 ticks
    EXPECT_EQ(read(header(0, 1, 0xE728) + events).notes, (Notes{{60, 64, {0, 1}, {0, 4}}}));
    EXPECT_NEAR(read(header(0, 1, 0xE364) + events).seconds(), 10 / 29.97, 1e-6);
}

TEST_F(MidiFile, PairsOverlappingNotesOldestFirstAndByChannel) {
    EXPECT_EQ(heard(oneTrack("00 903c40  60 3c40  60 3c00  60 3c00")), "60 0-1, 60 0.5-1.5");
    EXPECT_EQ(heard(oneTrack("00 903c40  60 3c40  00 3c00  60 3c00")), "60 0-0.5, 60 0.5-1");
    EXPECT_EQ(heard(oneTrack("00 903c40  60 913c40  60 813c00  60 803c00")), "60 0-1.5, 60 0.5-1");
}

TEST_F(MidiFile, DoesNotLetAMissingReleaseStretchLaterNotes) {
    EXPECT_EQ(heard(oneTrack("00 903c40  60 3c40  60 3c00  60 3c40  60 3c00")), "60 0-0.5, 60 0.5-1, 60 1.5-2");
    EXPECT_EQ(heard(oneTrack("00 803c00  00 903c40  60 3c40  60 3c00  60 3c40  60 3c00")),
              "60 0-0.5, 60 0.5-1, 60 1.5-2");
}

TEST_F(MidiFile, EndsUnendedNotesAtAllNotesOffOrWithTheTrack) {
    EXPECT_EQ(heard(oneTrack("00 903c40  00 914040  60 b07b00  60 ff0100")), "60 0-0.5, 64 0-1");
}

TEST_F(MidiFile, DropsStrayReleasesAndEmptyNotesAndCapsVelocity) {
    EXPECT_EQ(read(oneTrack("00 803e00  00 904040  00 4000  00 903c90  60 803c00")).notes,
              Notes{noteAt(60, 127, {0, 0.5})});
}

TEST_F(MidiFile, LeavesOutPercussionOnChannelTenAndWhereItIsDeclared) {
    const auto with = [&](const char* setup) {
        return heard(header(1, 2) + track(setup) + track("00 992440 00 9a2640 00 903c40  60 3c00 00 9a2600 00 992400"));
    };
    EXPECT_EQ(with(""), "38 0-0.5, 60 0-0.5");
    EXPECT_EQ(with("00 ba007f"), "38 0-0.5, 60 0-0.5");
    EXPECT_EQ(with("00 f008 43104c00007e00f7  00 ba007f"), "60 0-0.5");
    EXPECT_EQ(with("00 f00a 41104212401a15020ff7"), "60 0-0.5");
    EXPECT_EQ(with("00 ba0078"), "60 0-0.5");
}

class MidiPercussion : public MidiFile {
protected:
    static constexpr const char* gmOn = " 00 f005 7e7f0901f7 ";
    static constexpr const char* gm2On = " 00 f005 7e7f0903f7 ";
    static constexpr const char* gsReset = " 00 f00a 4110421240007f0041f7 ";
    static constexpr const char* xgOn = " 00 f008 43104c00007e00f7 ";

    /// The pitches that are read when channels 1, 10 and 11 play 1, 10 and 11 on the first beat, and 101, 110 and
    /// 111 on the third. Each element of `setupTracks` is a track of its own.
    std::vector<int> readPitches(const std::vector<std::string>& setupTracks) const {
        std::string file = header(1, static_cast<int>(setupTracks.size()) + 1) +
                           track("00 900140 00 990a40 00 9a0b40  60 900100 00 990a00 00 9a0b00"
                                 "60 906540 00 996e40 00 9a6f40  60 906500 00 996e00 00 9a6f00");
        for (const std::string& events : setupTracks) {
            file += track(events.c_str());
        }
        return read(file).notes | std::views::transform(&Note::pitch) | std::ranges::to<std::vector>();
    }

    const std::vector<int> defaultPitches{1, 11, 101, 111};
    const std::vector<int> allPitches{1, 10, 11, 101, 110, 111};
    const std::vector<int> swappedPitches{1, 10, 101, 110};
};

TEST_F(MidiPercussion, FollowsGm2Banks) {
    EXPECT_EQ(readPitches({gm2On + "00 b90079 00 c900"s}), allPitches);
    EXPECT_EQ(readPitches({gm2On + "00 b90079 00 c900  00 ba0078 00 ca00"s}), swappedPitches);
    EXPECT_EQ(readPitches({gm2On + "00 b90000 00 c900"s}), defaultPitches);
}

TEST_F(MidiPercussion, FollowsGsPartModeAndIgnoresItsBanks) {
    EXPECT_EQ(readPitches({gsReset + "00 f00a 41104212401015001bf7  00 f00a 41104212401a15020ff7"s}), swappedPitches);
    EXPECT_EQ(readPitches({gsReset + "00 f00a 411042124011150119f7"s}), (std::vector{11, 111}));
    EXPECT_EQ(readPitches({gsReset + "00 b90000 00 c900  00 ba007f 00 ca00"s}), defaultPitches);
}

TEST_F(MidiPercussion, FollowsXgBanksAndPartMode) {
    EXPECT_EQ(readPitches({xgOn + "00 b90000 00 c900  00 ba007e 00 ca00"s}), swappedPitches);
    EXPECT_EQ(readPitches({xgOn + "00 f008 43104c08090700f7  00 f008 43104c080a0702f7  00 ca00"s}), swappedPitches);
    EXPECT_EQ(readPitches({xgOn + "00 b90000"s}), defaultPitches);
    EXPECT_EQ(readPitches({xgOn + "00 c900"s}), defaultPitches);
    EXPECT_EQ(readPitches({xgOn + "00 f008 43104c081a0702f7"s}), defaultPitches); // part 27 is on another port
}

TEST_F(MidiPercussion, AppliesAChangeOnlyToLaterNotes) {
    EXPECT_EQ(readPitches({"8140 b90079 00 c900  00 ba0078 00 ca00"}), (std::vector{1, 11, 101, 110}));
}

TEST_F(MidiPercussion, ResetRestoresTheDefaultAssignment) {
    const std::string swapChannels = "00 b90079 00 c900  00 ba0078 00 ca00";
    for (const char* reset : {gmOn, gm2On, gsReset, xgOn}) {
        SCOPED_TRACE(reset);
        EXPECT_EQ(readPitches({swapChannels + reset}), defaultPitches);
        EXPECT_EQ(readPitches({swapChannels, "60 ff0100"s + reset}), (std::vector{1, 10, 101, 111}));
        EXPECT_EQ(readPitches({swapChannels, reset}), swappedPitches);
    }
    EXPECT_EQ(readPitches({xgOn + std::string(gsReset) + "00 ba007f 00 ca00"}), defaultPitches);
}

TEST_F(MidiFile, IsTheSameHoweverItIsWrappedOrPadded) {
    const std::string first = track(middleC);
    const std::string second = track(laterE);
    const std::string plain = header(1, 2) + first + second;
    const std::string riff = "RIFF" + hex("ff000000") + "RMIDDISP" + hex("01000000 4100") + "data" +
                             number(plain.size(), 1) + hex("000000") + plain + "LIST";
    for (const std::string& form : {
             plain,
             riff,
             std::string(128, '\0') + plain,
             plain + std::string(40, '\x1A'),
             plain + plain,
             header(1, 2) + chunk("XFIH", first) + first + chunk("XFKM", "") + second,
             header(1, 2) + first + hex("0000") + second,
             header(0, 1) + first + second,
             chunk("MThd", hex("0001 0002 0060 0000")) + first + second,
             header(1, 2) + chunk("MTrk", hex(middleC)) + chunk("MTrk", hex(laterE) + hex("00 ff2f")),
             header(1, 2) + "MTrk" + number(5000, 4) + first.substr(8) + second,
         }) {
        EXPECT_EQ(heard(form), "60 0-0.5, 64 0.5-1") << QByteArray::fromStdString(form).toHex().toStdString();
        EXPECT_TRUE(isMidiFile(scratch.write("no suffix", form)));
    }
}

TEST_F(MidiFile, CutShortAnywhereIsRefusedOrReportedAsDamaged) {
    const std::string whole = header(1, 2) + track(middleC) + track(laterE);
    const size_t firstNoteEnds = 30;
    for (size_t size = 0; size < firstNoteEnds; ++size) {
        EXPECT_FALSE(refusal(whole.substr(0, size)).isEmpty());
    }
    for (size_t size = firstNoteEnds; size + 1 < whole.size(); ++size) {
        const MidiPiece piece = read(whole.substr(0, size));
        EXPECT_EQ(piece.notes.at(0), noteAt(60, 64, {0, 0.5}));
        EXPECT_TRUE(contains(piece.damageReport(), "cut short")) << size;
    }
}

TEST_F(MidiFile, KeepsTheTracksAfterABrokenOne) {
    EXPECT_EQ(heard(header(1, 2) + track("00 903c40  60 803c00  ffffffffff") + track(laterE)),
              "60 0-0.5, 64 0.5-1 (damaged)");
}

TEST_F(MidiFile, ThatCannotBeUsedIsRefusedWithTheReason) {
    EXPECT_TRUE(contains(refusal(""), "piece.mid: the file is empty"));
    EXPECT_TRUE(contains(refusal("<html>Not found</html>"), "not a Standard MIDI File"));
    EXPECT_TRUE(contains(refusal(header(3, 1) + track(middleC)), "format 3"));
    EXPECT_TRUE(contains(refusal(header(0, 1, 0) + track(middleC)), "no unit of time"));
    EXPECT_TRUE(contains(refusal(oneTrack("")), "no notes"));
    EXPECT_TRUE(contains(refusal(oneTrack("00 992440  60 892400")), "only percussion"));
    EXPECT_TRUE(contains(refusal(oneTrack("00 3c40")), "damaged"));
}

TEST_F(MidiFile, PastTheLimitsIsRefused) {
    EXPECT_TRUE(contains(refusal(oneTrack("00 903c40  ffffff7f 803c00")), "6 hours"));
    EXPECT_TRUE(contains(refusal(oneTrack(middleC) + std::string(largestMidiMegabytes << 20, '\0')), "16 MB"));
    const std::string presses = QByteArray::fromHex("00 3c40").repeated(mostMidiNotes).toStdString();
    EXPECT_TRUE(contains(refusal(header(0, 1) + chunk("MTrk", hex("00 903c40") + presses)), "more notes"));
}

TEST_F(MidiFile, IsRecognisedByContentAndListedBySuffix) {
    EXPECT_FALSE(isMidiFile(scratch.write("sound.mid", "RIFF1234WAVEfmt ")));
    EXPECT_FALSE(isMidiFile(scratch / "absent.mid"));
    EXPECT_FALSE(isMidiFile(scratch.path()));
    EXPECT_TRUE(hasMidiSuffix("SONG.MID"));
    EXPECT_FALSE(hasMidiSuffix("song.mid.txt"));
}

TEST_F(MidiFile, IsWrittenAsTheStandardSays) {
    writeMidiFile(scratch / "out.mid", {noteAt(60, 100, {0, 0.5}), noteAt(60, 90, {0.5, 0.5001})});
    EXPECT_EQ(contentOf(scratch / "out.mid"),
              header(0, 1, 960) + track("00 ff5103 07a120  00 903c64  8740 803c40  00 903c5a  01 803c40"));
}

TEST_F(MidiFile, GivesBackAnyNotesThatWereWritten) {
    Random random({1});
    for (int piece = 0; piece < 40; ++piece) {
        // Few pitches and little time make notes of one pitch overlap and nest.
        const size_t pitches = piece % 2 == 0 ? 128 : 6;
        const size_t sixtyFourths = size_t{64} << random.below(15);
        Notes notes(1 + random.below(60));
        for (Note& note : notes) {
            const double start = random.below(sixtyFourths) / 64.0;
            note = noteAt(random.below(pitches), 1 + random.below(127), {start, start + (1 + random.below(64)) / 64.0});
        }
        sortNotes(notes);
        writeMidiFile(scratch / "out.mid", notes);
        EXPECT_EQ(readMidiFile(scratch / "out.mid").notes, notes) << piece;
    }
}

bool isValid(const Note& note) {
    return note.pitch >= 0 && note.pitch < 128 && note.velocity > 0 && note.velocity < 128 && note.seconds.start >= 0 &&
           note.seconds.length() > 0 && note.beats.length() > 0 && std::isfinite(note.beats.end);
}

TEST_F(MidiFile, WithRandomDamageGivesValidNotesOrAFileError) {
    const std::string whole = header(1, 3) + track("00 ff5103 03d090  00 f00a 41104212401a15020ff7  60 ff5103 0f4240") +
                              track("00 c005  00 903c40  30 4040  30 3c00  8140 4000  00 b07b00") + track(laterE);
    Random random({1});
    int accepted = 0;
    constexpr int trials = 2000;
    for (int trial = 0; trial < trials; ++trial) {
        std::string bytes = whole;
        for (size_t edits = 1 + random.below(4); edits > 0; --edits) {
            bytes.replace(random.below(bytes.size()), random.below(3), number(random.below(0x10000), random.below(3)));
        }
        try {
            const Notes notes = read(bytes).notes;
            EXPECT_TRUE(std::ranges::all_of(notes, isValid)) << trial;
            EXPECT_TRUE(std::ranges::is_sorted(notes, {}, [](const Note& note) { return note.seconds.start; }));
            ++accepted;
        } catch (const FileError& error) {
            EXPECT_FALSE(error.problem().message.isEmpty());
        }
    }
    EXPECT_GT(accepted, trials / 2);
    EXPECT_LT(accepted, trials);
}

} // namespace
} // namespace bellbird::test
