#include "core/audio/tags.h"

#include "tests/core/audio/tag_bytes.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"
#include "tests/support/tagged_audio.h"

#include <sndfile.h>

namespace bellbird::test {
namespace {

using namespace std::string_literals;

std::string encodeLatin1Frame(const std::string& text) {
    return '\0' + text;
}

class Tags : public testing::Test {
protected:
    AudioTags readMp3Tags(const std::string& leadingTags, const std::string& trailingTags = {}) const {
        const std::string frames = contentOf(sourceFile("tests/fixtures/audio/tone-vbr-no-header.mp3"));
        return readTags(scratch.write("track", leadingTags + frames.substr(frames.find('\xFF')) + trailingTags));
    }

    std::filesystem::path writeWithSndfile(int format) const {
        SF_INFO info{.samplerate = 48000, .channels = 1, .format = format};
        SNDFILE* file = sf_open((scratch / "track").c_str(), SFM_WRITE, &info);
        sf_set_string(file, SF_STR_ARTIST, "Björk");
        sf_set_string(file, SF_STR_TITLE, " Tone ");
        const std::vector<float> samples = sineWave(440, 0.5);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return scratch / "track";
    }

    Scratch scratch;
};

TEST_F(Tags, ReadsVorbisCommentsOfFlac) {
    const AudioTags expected{{"artist", "Björk"}, {"title", "Tone"}, {"album", "Sines"},
                             {"genre", "80s"},    {"date", "1999"},  {"track", "3"}};
    writeTaggedTone(scratch / "new/track.flac", 440, expected);
    EXPECT_EQ(readTags(scratch / "new/track.flac"), expected);
}

TEST_F(Tags, HaveTheSameKeysInEveryContainer) {
    for (const int format :
         {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_AIFF | SF_FORMAT_PCM_16, SF_FORMAT_CAF | SF_FORMAT_PCM_16,
          SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_OGG | SF_FORMAT_OPUS}) {
        AudioTags tags = readTags(writeWithSndfile(format));
        EXPECT_EQ(tags["artist"], "Björk") << std::hex << format;
        EXPECT_EQ(tags["title"], "Tone") << std::hex << format;
    }
    const AudioTags expected{{"artist", "Björk"},         {"title", "Tone"},      {"album", "Sines"},
                             {"genre", "Drone"},          {"date", "1999"},       {"track", "3"},
                             {"album_artist", "Various"}, {"composer", "Fourier"}};
    for (const char* name : {"video.mp4", "tone.webm"}) {
        AudioTags tags = readTags(sourceFile("tests/fixtures/audio") / name);
        tags.erase("encoder");
        EXPECT_EQ(tags, expected) << name;
    }
}

TEST_F(Tags, ReadsId3v2AndOmitsEmptyValues) {
    const std::string tag = createId3v2Tag({{"TPE1", encodeLatin1Frame("Bj\xF6rk")},
                                            {"TIT2", "\1\xFF\xFE\x3A\x04"s},
                                            {"TALB", encodeLatin1Frame("  ")},
                                            {"TYER", encodeLatin1Frame("1999")}});
    EXPECT_EQ(readMp3Tags(tag), (AudioTags{{"artist", "Björk"}, {"title", "к"}, {"date", "1999"}}));
}

TEST_F(Tags, ResolvesGenreNumbersButNotGenresThatStartWithADigit) {
    for (const int version : {2, 3, 4}) {
        for (const auto& [text, expected] :
             TagFields{{"(17)", "Rock"}, {"17", "Rock"}, {"(8)Jazz", "Jazz"}, {"80s", "80s"}, {"2-Step", "2-Step"}}) {
            const std::string tag =
                createId3v2Tag({{version == 2 ? "TT2" : "TIT2", encodeLatin1Frame(std::string(200, 't'))},
                                {version == 2 ? "TCO" : "TCON", encodeLatin1Frame(text)}},
                               version);
            EXPECT_EQ(readMp3Tags(tag)["genre"].toStdString(), expected) << version;
        }
    }
    EXPECT_EQ(readMp3Tags(createId3v2Tag({{"TCON", "\1\xFF\xFE\x38\0\x30\0s\0"s}}))["genre"], "80s");
}

TEST_F(Tags, PrefersId3v2ToApeAndApeToId3v1) {
    const std::string id3v1 = createId3v1Tag("Bj\xF6rk", "Old title", 17);
    EXPECT_EQ(readMp3Tags({}, id3v1), (AudioTags{{"artist", "Björk"}, {"title", "Old title"}, {"genre", "Rock"}}));
    const std::string ape = createApeTag({{"Artist", "Ape artist"}, {"Title", "Ape title"}, {"Year", "2001"}});
    EXPECT_EQ(
        readMp3Tags(createId3v2Tag({{"TIT2", encodeLatin1Frame("New title")}}), ape + createLyrics3Tag("la") + id3v1),
        (AudioTags{{"artist", "Ape artist"}, {"title", "New title"}, {"genre", "Rock"}, {"date", "2001"}}));
}

TEST_F(Tags, ReadsTheId3ChunkOfAWavFile) {
    const std::string body =
        "WAVE" + createRiffChunk("fmt ", "\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0"s) +
        createRiffChunk("data", std::string(999, '\x80')) +
        createRiffChunk("id3 ",
                        createId3v2Tag({{"TPE1", encodeLatin1Frame("Artist")}, {"TCON", encodeLatin1Frame("8-bit")}}));
    EXPECT_EQ(readTags(scratch.write("track", createRiffChunk("RIFF", body))),
              (AudioTags{{"artist", "Artist"}, {"genre", "8-bit"}}));
}

TEST_F(Tags, AreEmptyForAFileThatIsNotAudio) {
    writeTaggedTone(scratch / "track.flac", 440, {{"artist", "Artist"}});
    EXPECT_EQ(readTags(scratch.write("list.mp3", "ffconcat version 1.0\nfile track.flac\n")), AudioTags());
    EXPECT_EQ(readTags(scratch.write("empty.mp3", "")), AudioTags());
    EXPECT_EQ(readTags(scratch / "missing.mp3"), AudioTags());
    EXPECT_EQ(readTags(scratch.path()), AudioTags());
}

} // namespace
} // namespace bellbird::test
