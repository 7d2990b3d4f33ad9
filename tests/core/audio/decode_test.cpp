#include "core/audio/decode.h"

#include "core/audio/encode.h"
#include "core/audio/probe.h"
#include "tests/core/audio/tag_bytes.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

#include <QScopeGuard>
#include <sndfile.h>

#include <complex>
#include <format>
#include <numbers>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int aiff = SF_FORMAT_AIFF | SF_FORMAT_PCM_16;
constexpr int au = SF_FORMAT_AU | SF_FORMAT_PCM_16;
constexpr int caf = SF_FORMAT_CAF | SF_FORMAT_PCM_16;
constexpr int floatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// The amplitude at a frequency, over a quarter of a second from `fromSeconds`.
double amplitudeAt(const Recording& recording, double hertz, double fromSeconds = 0.25) {
    constexpr size_t length = analysisRate / 4;
    const auto first = static_cast<size_t>(fromSeconds * analysisRate);
    std::complex<double> sum;
    for (size_t i = 0; i < length; ++i) {
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * i / analysisRate) * double{recording.samples[first + i]};
    }
    return 2 * std::abs(sum) / length;
}

fs::path fixture(const char* name) {
    return sourceFile("tests/fixtures/audio") / name;
}

/// MPEG frames at 22,050 Hz in a WAV file.
std::string wrapInWav(const std::string& frames) {
    const std::string format = encodeLittleEndian(0x55, 2) + encodeLittleEndian(1, 2) + encodeLittleEndian(22050, 4) +
                               encodeLittleEndian(4000, 4) + encodeLittleEndian(1, 4) + encodeLittleEndian(12, 2) +
                               std::string(12, '\0');
    return createRiffChunk("RIFF", "WAVE" + createRiffChunk("fmt ", format) + createRiffChunk("data", frames));
}

/// The frames of an MP3 file from libsndfile, less the first, which holds the Xing header.
std::string removeXingFrame(const std::string& bytes) {
    return bytes.substr(bytes.find(bytes.substr(0, 2), 100));
}

class Decoding : public testing::Test {
protected:
    fs::path write(const fs::path& name, int format, const std::vector<std::vector<float>>& channels,
                   int rate = analysisRate) const {
        std::vector<float> interleaved(channels.size() * channels.front().size());
        for (size_t i = 0; i < interleaved.size(); ++i) {
            interleaved[i] = channels[i % channels.size()][i / channels.size()];
        }
        SF_INFO info{.samplerate = rate, .channels = static_cast<int>(channels.size()), .format = format};
        SNDFILE* sound = sf_open((scratch / name).c_str(), SFM_WRITE, &info);
        EXPECT_NE(sound, nullptr) << sf_strerror(nullptr);
        sf_write_float(sound, interleaved.data(), std::ssize(interleaved));
        sf_close(sound);
        return scratch / name;
    }

    fs::path firstHalfOf(const fs::path& file) const {
        const std::string bytes = contentOf(file);
        return scratch.write("half" / file.filename(), bytes.substr(0, bytes.size() / 2));
    }

    Recording decodeBytes(const std::string& bytes) const { return decodeRecording(scratch.write("bytes", bytes)); }

    std::string encodeMonoTone(int format, double hertz, double seconds, int rate = analysisRate) const {
        return contentOf(write("tone", format, {sineWave(hertz, seconds, 0.5, rate)}, rate));
    }

    std::string encodeConstantBitRateMp3(double seconds) const {
        SF_INFO info{.samplerate = analysisRate, .channels = 1, .format = mp3};
        SNDFILE* file = sf_open((scratch / "constant").c_str(), SFM_WRITE, &info);
        int mode = SF_BITRATE_MODE_CONSTANT;
        sf_command(file, SFC_SET_BITRATE_MODE, &mode, sizeof mode);
        const std::vector<float> samples = sineWave(440, seconds);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return contentOf(scratch / "constant");
    }

    static QString refusalOf(const fs::path& file) {
        const QString message = errorOf<FileError>([&] { decodeRecording(file); });
        EXPECT_TRUE(contains(message, toText(file)));
        return message.mid(toText(file).size());
    }

    Scratch scratch;
};

TEST_F(Decoding, GivesTheSameToneFromEveryFormatRateAndChannelCount) {
    struct Kind {
        const char* name;
        int format;
        int rate;
        size_t channels;
        const char* codec;
    };
    for (const Kind& kind : std::initializer_list<Kind>{{"a.wav", wav, 22050, 1, "WAV"},
                                                        {"b.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11025, 2, "WAV"},
                                                        {"c.wav", floatWav, 48000, 6, "WAV"},
                                                        {"d.au", SF_FORMAT_AU | SF_FORMAT_ULAW, 8000, 1, "AU"},
                                                        {"e.aiff", SF_FORMAT_AIFF | SF_FORMAT_PCM_24, 44100, 2, "AIFF"},
                                                        {"f.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 96000, 2, "FLAC"},
                                                        {"g.ogg", vorbis, 44100, 2, "Vorbis"},
                                                        {"h.opus", opus, 48000, 1, "Opus"},
                                                        {"i.mp3", mp3, 44100, 2, "MP3"}}) {
        SCOPED_TRACE(kind.name);
        const Recording recording = decodeRecording(
            write(kind.name, kind.format, {kind.channels, sineWave(440, 1, 0.5, kind.rate)}, kind.rate));
        EXPECT_EQ(recording.format.codec, kind.codec);
        EXPECT_EQ(recording.format.sampleRate, kind.rate);
        EXPECT_EQ(recording.format.channels, kind.channels);
        EXPECT_NEAR(recording.seconds(), 1, 0.001);
        EXPECT_NEAR(amplitudeAt(recording, 440), 0.5, 0.03);
        EXPECT_FALSE(recording.damaged);
    }
}

TEST_F(Decoding, ReadsAacAndAllOfAnMp3ThatDeclaresNoLength) {
    for (const char* name : {"tone.m4a", "tone.aac", "tone-vbr-no-header.mp3"}) {
        SCOPED_TRACE(name);
        const Recording recording = decodeRecording(fixture(name));
        EXPECT_NEAR(recording.seconds(), 4, 0.11);
        EXPECT_NEAR(amplitudeAt(recording, 440, 3.5), 0.5, 0.1);
        EXPECT_FALSE(recording.damaged);
    }
}

TEST_F(Decoding, ReadsAllOfTwoStreamsJoinedEndToEnd) {
    for (const int format : {mp3, vorbis, opus, wav}) {
        const std::string first = contentOf(write("first", format, {sineWave(440, 2, 0.5, 48000)}, 48000));
        const std::string second = contentOf(write("second", format, {sineWave(880, 3, 0.5, 48000)}, 48000));
        const Recording both = decodeRecording(scratch.write("both", first + second));
        ASSERT_NEAR(both.seconds(), 5, 0.2) << both.format.codec;
        EXPECT_NEAR(amplitudeAt(both, 880, 4), 0.5, 0.05) << both.format.codec;
    }
}

TEST_F(Decoding, ReadsAChainWhoseRateAndChannelCountChange) {
    for (const int format : {vorbis, opus, mp3}) {
        const std::string stereo = contentOf(write("stereo", format, {2, sineWave(880, 12, 0.5, 16000)}, 16000));
        const Recording chain = decodeBytes(encodeMonoTone(format, 440, 1, 48000) + createId3v1Tag("a", "b", 1) +
                                            stereo + encodeMonoTone(format, 660, 1, 24000));
        SCOPED_TRACE(chain.format.codec.toStdString());
        ASSERT_NEAR(chain.seconds(), 14, 0.001);
        EXPECT_NEAR(amplitudeAt(chain, 440, 0.5), 0.5, 0.05);
        EXPECT_NEAR(amplitudeAt(chain, 880, 12.5), 0.5, 0.05);
        EXPECT_NEAR(amplitudeAt(chain, 660, 13.5), 0.5, 0.05);
        EXPECT_EQ(chain.format.sampleRate, 48000);
        EXPECT_EQ(chain.damageReport(), "");
    }
}

TEST_F(Decoding, ReportsATruncatedLinkAndReadsTheNext) {
    for (const int format : {vorbis, mp3}) {
        const std::string first = contentOf(firstHalfOf(write("first", format, {songInStyle(0, {}, 4)})));
        const Recording chain = decodeBytes(first + encodeMonoTone(format, 880, 4));
        ASSERT_NEAR(chain.seconds(), 5.5, 0.7) << chain.format.codec;
        EXPECT_NEAR(amplitudeAt(chain, 880, chain.seconds() - 0.5), 0.5, 0.05);
        EXPECT_TRUE(chain.damaged);
    }
}

TEST_F(Decoding, ReadsAllOfMp3InWav) {
    const std::string variable = contentOf(fixture("tone-vbr-no-header.mp3"));
    for (const std::string& frames :
         {variable.substr(variable.find('\xFF')), removeXingFrame(encodeConstantBitRateMp3(4))}) {
        const std::string bytes = wrapInWav(frames);
        const Recording complete = decodeBytes(bytes);
        EXPECT_NEAR(complete.seconds(), 4, 0.11);
        EXPECT_EQ(complete.damageReport(), "");
        EXPECT_TRUE(decodeBytes(bytes.substr(0, bytes.size() - 500)).damaged);
    }
}

TEST_F(Decoding, OpensCafCodecsAndTheAudioOfVideos) {
    for (const fs::path& file :
         {write("alac.caf", SF_FORMAT_CAF | SF_FORMAT_ALAC_16, {sineWave(440, 2)}), fixture("tone-aac.caf"),
          fixture("tone.webm"), fixture("tone-live.webm"), fixture("tone.wma"), fixture("video.avi"),
          fixture("video.mkv"), fixture("video.mp4")}) {
        SCOPED_TRACE(file.filename());
        const Recording recording = decodeRecording(file);
        ASSERT_NEAR(recording.seconds(), 2, 0.15);
        EXPECT_NEAR(amplitudeAt(recording, 440, 1.5), 0.5, 0.1);
        EXPECT_EQ(recording.damageReport(), "");
    }
    EXPECT_TRUE(contains(refusalOf(fixture("video-without-audio.mp4")), "not audio"));
}

TEST_F(Decoding, KeepsTheLastPacketOfAlacInCaf) {
    const Recording alac = decodeRecording(fixture("tone-alac.caf"));
    EXPECT_EQ(alac.samples.size(), 4410);
    EXPECT_NEAR(alac.samples[4400], sineWave(440, 0.2)[4400], 1e-4);
}

TEST_F(Decoding, ReportsCorruptDataInTheMiddle) {
    std::vector<fs::path> files{fixture("tone.webm")};
    for (const int format : {flac, vorbis, opus, mp3}) {
        files.push_back(write(std::format("{:x}", format), format, {songInStyle(0, {}, 8)}, 24000));
    }
    for (const fs::path& file : files) {
        std::string bytes = contentOf(file);
        bytes.replace(bytes.size() / 2, 1000, 1000, '\1');
        EXPECT_TRUE(decodeBytes(bytes).damaged) << file;
    }
}

TEST_F(Decoding, AcceptsInexactOggTimestamps) {
    const Recording recording = decodeRecording(fixture("tone-timestamp-gap.opus"));
    EXPECT_NEAR(recording.seconds(), 2, 0.03);
    EXPECT_EQ(recording.damageReport(), "");
}

TEST_F(Decoding, ReportsAFileThatLacksOnlyItsLastBytes) {
    std::vector<fs::path> files{fixture("tone.m4a"),  fixture("tone.aac"),       fixture("tone-aac.caf"),
                                fixture("tone.webm"), fixture("tone-live.webm"), fixture("tone.wma"),
                                fixture("video.avi"), fixture("video.mkv"),      fixture("tone-vbr-no-header.mp3")};
    for (const int format : {wav, aiff, au, caf, flac, vorbis, opus, mp3, SF_FORMAT_W64 | SF_FORMAT_PCM_16,
                             SF_FORMAT_RF64 | SF_FORMAT_PCM_16, wav | SF_ENDIAN_BIG}) {
        files.push_back(write(std::format("{:x}", format), format, {songInStyle(0, {}, 4)}, 24000));
    }
    for (const fs::path& file : files) {
        SCOPED_TRACE(file.filename());
        const std::string bytes = contentOf(file);
        EXPECT_EQ(decodeBytes(bytes).damageReport(), "");
        EXPECT_TRUE(decodeBytes(bytes.substr(0, bytes.size() - 10)).damaged);
    }
    EXPECT_TRUE(contains(refusalOf(firstHalfOf(fixture("video.mp4"))), "cut short"));
}

TEST_F(Decoding, ReportsAWavFileTruncatedAfterManyMetadataChunks) {
    std::string bytes = encodeMonoTone(wav, 440, 2);
    for (int count = 0; count < 300; ++count) {
        bytes.insert(bytes.find("data"), createRiffChunk("JUNK", "padding"));
    }
    EXPECT_EQ(decodeBytes(bytes).damageReport(), "");
    EXPECT_TRUE(decodeBytes(bytes.substr(0, bytes.size() / 2)).damaged);
}

TEST_F(Decoding, ReadsAllSamplesAfterAStaleHeaderAndReportsIt) {
    for (const int format : {wav, floatWav, aiff}) {
        const std::string intact = encodeMonoTone(format, 440, 2);
        const Recording expected = decodeBytes(intact);
        const auto encodeSize = format == aiff ? encodeBigEndian : encodeLittleEndian;
        for (const size_t size : {0U, 0xFFFFFFFFU, 0x7FFFF000U, 20008U}) {
            SCOPED_TRACE(std::format("format {:x}, size {}", format, size));
            std::string bytes = intact + "LIST" + encodeSize(4, 4) + "INFO";
            bytes.replace(4, 4, encodeSize(size, 4));
            bytes.replace(bytes.find(format == aiff ? "SSND" : "data") + 4, 4, encodeSize(size, 4));
            const Recording actual = decodeBytes(bytes);
            EXPECT_TRUE(std::ranges::equal(actual.samples, expected.samples));
            EXPECT_TRUE(contains(actual.damageReport(), "header is missing or too small; all 2.0 s"));
        }
    }
}

TEST_F(Decoding, ReadsAllFramesAfterAStaleXingHeader) {
    const std::string bytes = encodeMonoTone(mp3, 440, 2);
    const Recording recording = decodeBytes(bytes + removeXingFrame(bytes));
    EXPECT_NEAR(recording.seconds(), 4, 0.15);
    EXPECT_TRUE(recording.hasStaleHeader);
}

TEST_F(Decoding, AcceptsTheUnknownSizeThatAuDefines) {
    const Recording recording = decodeBytes(encodeMonoTone(au, 440, 2).replace(8, 4, 4, '\xFF'));
    EXPECT_EQ(recording.seconds(), 2);
    EXPECT_EQ(recording.damageReport(), "");
}

TEST_F(Decoding, IgnoresTrailingTagsAndPadding) {
    const std::string id3v1 = createId3v1Tag("Artist", "Title", 17);
    const std::string picture = encodeMonoTone(flac, 1234, 1);
    std::vector<std::string> files{removeXingFrame(encodeConstantBitRateMp3(2)),
                                   contentOf(fixture("tone-vbr-no-header.mp3")), contentOf(fixture("tone.aac")),
                                   contentOf(fixture("tone.m4a")), contentOf(fixture("tone-live.webm"))};
    for (const int format : {wav, aiff, au, flac, vorbis, opus, mp3}) {
        files.push_back(encodeMonoTone(format, 440, 2, 24000));
    }
    for (const std::string& bytes : files) {
        const Recording expected = decodeBytes(bytes);
        for (const std::string& trailer :
             {id3v1, createApeTag({{"Cover", picture}}) + id3v1, createLyrics3Tag(std::string(6000, 'l')) + id3v1,
              createId3v2Tag({{"APIC", picture}}), std::string(6000, '\0')}) {
            SCOPED_TRACE(expected.format.codec.toStdString() + " and " + trailer.substr(0, 3));
            const Recording actual = decodeBytes(bytes + trailer);
            EXPECT_TRUE(std::ranges::equal(actual.samples, expected.samples));
            EXPECT_EQ(actual.damageReport(), "");
        }
    }
}

TEST_F(Decoding, GivesTheSamplesOfLibsndfileForOrdinaryFiles) {
    std::vector<std::string> files{removeXingFrame(encodeConstantBitRateMp3(2))};
    for (const int format : {wav, flac, vorbis, mp3}) {
        files.push_back(encodeMonoTone(format, 440, 2));
    }
    for (const std::string& bytes : files) {
        SF_INFO info{};
        SNDFILE* file = sf_open(scratch.write("reference", bytes).c_str(), SFM_READ, &info);
        std::vector<float> expected(info.frames);
        expected.resize(sf_readf_float(file, expected.data(), info.frames));
        sf_close(file);
        EXPECT_TRUE(std::ranges::equal(decodeBytes(bytes).samples, expected)) << std::hex << info.format;
    }
}

TEST_F(Decoding, AcceptsFiftyMillisecondsAtAnyRate) {
    for (const int rate : {8000, 11025, 22050, 44100, 48000}) {
        EXPECT_NEAR(decodeBytes(encodeMonoTone(wav, 440, 0.05, rate)).seconds(), 0.05, 1e-4) << rate;
    }
}

TEST_F(Decoding, ProbeFindsAudioByContent) {
    for (const int format : {wav, aiff, au, caf, flac, vorbis, opus, mp3}) {
        EXPECT_TRUE(containsAudio(scratch.write("track.dat", encodeMonoTone(format, 440, 0.05, 48000))))
            << std::hex << format;
    }
    for (const char* name : {"tone.aac", "tone.m4a", "tone.wma", "video.avi", "video.mkv", "tone-vbr-no-header.mp3"}) {
        EXPECT_TRUE(containsAudio(scratch.write("track", contentOf(fixture(name))))) << name;
    }
}

TEST_F(Decoding, ProbeRejectsOtherFiles) {
    using namespace std::string_literals;
    const std::string frames = encodeConstantBitRateMp3(10);
    scratch.write("track.mp3", frames);
    for (const std::string& bytes :
         {""s, "path,label\ntrack.mp3,rock\n"s, "#EXTM3U\n#EXTINF:10,\ntrack.mp3\n"s,
          "\xFF\xFEt\0e\0x\0t\0"s + std::string(9000, '\0'), "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s,
          "\xFF\xD8\xFF\xE0\0\x10JFIF\0"s, "\x93NUMPY\1\0"s + frames, "PK\3\4"s + std::string(26, '\0') + frames,
          "track.mp3"s + std::string(503, '\0') + frames, contentOf(fixture("video-without-audio.mp4"))}) {
        EXPECT_FALSE(containsAudio(scratch.write("other", bytes))) << bytes.substr(0, 8);
    }
    const std::string transportStream = contentOf(fixture("tone.m2t"));
    EXPECT_TRUE(containsAudio(scratch.write("stream", transportStream)));
    EXPECT_FALSE(containsAudio(scratch.write("archive", "stream" + std::string(506, '\0') + transportStream)));
    EXPECT_FALSE(containsAudio(scratch / "missing"));
    EXPECT_FALSE(containsAudio(scratch.path()));
}

TEST_F(Decoding, ResamplesWithoutDelayOrAliasing) {
    const Recording low = decodeRecording(write("low.wav", floatWav, {sineWave(440, 1, 0.5, 48000)}, 48000));
    const std::vector<float> expected = sineWave(440, 1);
    for (size_t i = 5000; i < 5100; ++i) {
        EXPECT_NEAR(low.samples[i], expected[i], 1e-3);
    }
    const Recording high = decodeRecording(
        write("high.wav", floatWav, {sineWave(440, 1, 0.5, 44100), sineWave(22050 - 4000, 1, 0.5, 44100)}, 44100));
    EXPECT_LT(amplitudeAt(high, 4000), 1e-3);
}

TEST_F(Decoding, AveragesTheChannelsUnlessTheyCancel) {
    const Recording both = decodeRecording(write("both.wav", wav, {sineWave(440, 1), sineWave(880, 1)}));
    EXPECT_NEAR(amplitudeAt(both, 440), 0.25, 0.01);
    EXPECT_NEAR(amplitudeAt(both, 880), 0.25, 0.01);
    const Recording opposite = decodeRecording(write("opposite.wav", wav, {sineWave(440, 1), sineWave(440, 1, -0.5)}));
    EXPECT_NEAR(amplitudeAt(opposite, 440), 0.5, 0.01);
}

TEST_F(Decoding, GoesByContentNotBySuffix) {
    EXPECT_EQ(decodeRecording(write("really-mp3.wav", mp3, {sineWave(440, 1)})).format.codec, "MP3");
    EXPECT_EQ(decodeRecording(write("no suffix", flac, {sineWave(440, 1)})).format.codec, "FLAC");
    EXPECT_EQ(decodeRecording(scratch.write("really-aac.mp3", contentOf(fixture("tone.m4a")))).format.codec, "AAC");
    for (const char* name : {"text.au", "text.wav", "text.mp3", "text.m4a"}) {
        EXPECT_TRUE(contains(refusalOf(scratch.write(name, std::string(50000, 'x'))), "not audio"));
    }
}

TEST_F(Decoding, KeepsWhatAFileThatWasCutShortHoldsAndSaysSo) {
    const std::vector<float> song = songInStyle(0, {}, 4);
    for (const fs::path& whole :
         {write("a.wav", wav, {song}), write("a.au", SF_FORMAT_AU | SF_FORMAT_PCM_16, {song}),
          write("a.aiff", SF_FORMAT_AIFF | SF_FORMAT_PCM_16, {song}), write("a.flac", flac, {song}),
          write("a.ogg", vorbis, {song}), write("a.opus", opus, {song}, 24000), write("a.mp3", mp3, {song}),
          fixture("tone.m4a")}) {
        SCOPED_TRACE(whole.filename());
        EXPECT_EQ(decodeRecording(whole).damageReport(), "");
        const Recording half = decodeRecording(firstHalfOf(whole));
        EXPECT_NEAR(half.seconds(), 1.5, 0.7);
        EXPECT_TRUE(contains(half.damageReport(), "cut short"));
    }
}

TEST_F(Decoding, RefusesWhatIsOfNoUseAndSaysWhy) {
    std::vector<float> broken = sineWave(440, 1);
    broken[9000] = std::numeric_limits<float>::quiet_NaN();
    EXPECT_TRUE(contains(refusalOf(write("a.wav", floatWav, {broken})), "not valid numbers"));
    broken[9000] = std::numeric_limits<float>::infinity();
    EXPECT_TRUE(contains(refusalOf(write("b.wav", floatWav, {broken})), "not valid numbers"));
    EXPECT_TRUE(contains(refusalOf(write("c.flac", flac, {std::vector<float>(30000)})), "silent"));
    EXPECT_TRUE(contains(refusalOf(write("d.wav", wav, {std::vector<float>(30000, 0.25F)})), "silent"));
    EXPECT_TRUE(contains(refusalOf(write("e.wav", wav, {sineWave(440, 0.04)})), "too short: 0.04 s"));
    EXPECT_TRUE(contains(refusalOf(write("f.wav", wav, {std::vector<float>()})), "too short"));
    EXPECT_TRUE(contains(refusalOf(write("g.wav", wav, {sineWave(10, 1, 0.5, 100)}, 100)), "100 Hz"));
    EXPECT_TRUE(contains(refusalOf(scratch.write("h.wav", "")), "empty"));
    EXPECT_TRUE(contains(refusalOf(scratch / "i.wav"), "no such file"));
    EXPECT_TRUE(contains(refusalOf(scratch.path()), "not a regular file"));
}

TEST_F(Decoding, OpensANameThatIsNotUtf8) {
    fs::copy_file(fixture("tone.m4a"), scratch / "caf\xe9: 100%.m4a");
    EXPECT_EQ(decodeRecording(scratch / "caf\xe9: 100%.m4a").format.codec, "AAC");
    EXPECT_EQ(decodeRecording(write("caf\xe9.wav", wav, {sineWave(440, 1)})).format.codec, "WAV");
}

TEST_F(Decoding, StopsWhenAsked) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(decodeRecording(fixture("tone.aac"), Context({}, stop.get_token())), Cancelled);
}

TEST_F(Decoding, GivesBackWhatWasWrittenAsFlacWithOverloadClipped) {
    const std::vector<float> loud = sineWave(440, 1, 1.2);
    writeFlac(scratch / "a.flac", loud, QString::fromUtf8(syntheticComment));
    const Recording recording = decodeRecording(scratch / "a.flac");
    EXPECT_TRUE(recording.format.synthetic);
    ASSERT_EQ(recording.samples.size(), loud.size());
    for (size_t i = 0; i < 200; ++i) {
        EXPECT_NEAR(recording.samples[i], std::clamp(loud[i], -1.0F, 1.0F), 1e-4);
    }
}

TEST_F(Decoding, FlacIsWrittenIntoANewFolderAndNeverUnderAnotherName) {
    writeFlac(scratch / "new/a.flac", sineWave(440, 1), "a");
    EXPECT_EQ(decodeRecording(scratch / "new/a.flac").seconds(), 1);
    EXPECT_THROW(writeFlac(scratch / "caf\xe9.flac", sineWave(440, 1), {}), FileError);
}

TEST(AudioSuffixes, AreKnownInAnyLetterCase) {
    EXPECT_TRUE(hasAudioSuffix("Song.MP3"));
    EXPECT_FALSE(hasAudioSuffix("song.mp3.txt"));
}

TEST_F(Decoding, StreamsTheSameSamplesAndStartsAfreshWhenChannelsCancel) {
    const fs::path file =
        write("opposed.wav", wav, {sineWave(440, 2, 0.5, 44100), sineWave(440, 2, -0.5, 44100)}, 44100);
    std::vector<size_t> expected;
    std::vector<float> samples;
    const auto begin = [&](size_t length) {
        expected.push_back(length);
        samples.clear();
    };
    const RecordingFacts facts =
        streamRecording(file, {begin, [&](Signal block) { samples.append_range(block); }}, Context());
    EXPECT_EQ(expected, std::vector<size_t>(2, size_t{2} * analysisRate));
    EXPECT_EQ(facts.seconds(), 2);
    EXPECT_TRUE(std::ranges::equal(samples, decodeRecording(file).samples));
}

TEST_F(Decoding, ALongFileGoesThroughATemporaryOneWhetherOrNotItDeclaresItsLength) {
    const fs::path declared = write("declared.flac", flac, {sineWave(100, 660, 0.5, 1000)}, 1000);
    std::string bytes = contentOf(declared);
    bytes.replace(22, 4, 4, '\0'); // the header's count of samples
    const fs::path undeclared = scratch.write("undeclared.flac", bytes);
    std::vector<float> streamed;
    streamRecording(declared, {[](size_t /*length*/) {}, [&](Signal block) { streamed.append_range(block); }},
                    Context());
    ASSERT_EQ(streamed.size(), size_t{660} * analysisRate);
    for (const fs::path& file : {declared, undeclared}) {
        const DecodedSound sound = decodeRecording(file).samples;
        ASSERT_EQ(sound.size(), streamed.size());
        EXPECT_TRUE(std::equal(sound.begin(), sound.end(), streamed.data()));
    }

    const fs::path song = write("song.flac", flac, {sineWave(100, 300, 0.5, 1000)}, 1000);
    const QByteArray usual = qgetenv("TMPDIR");
    const auto restore = qScopeGuard([&] { usual.isNull() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", usual); });
    qputenv("TMPDIR", (scratch / "absent").c_str());
    EXPECT_EQ(decodeRecording(song).seconds(), 300);
    for (const fs::path& file : {declared, undeclared}) {
        EXPECT_TRUE(contains(errorOf<Error>([&] { decodeRecording(file); }), "needs a temporary file"));
    }
}

TEST_F(Decoding, RefusesAnOverlongFileBeforeKeepingAnyOfIt) {
    // An .au header of unknown length for 8-bit samples at 1000 Hz, and then a hole.
    const fs::path file = scratch.write("long.au", {".snd\0\0\0\x18\xff\xff\xff\xff\0\0\0\2\0\0\x03\xe8\0\0\0\1", 24});
    fs::resize_file(file, size_t{1000} * 3601 * longestRecordingHours);
    const SoundSink unused{[](size_t) { ADD_FAILURE(); }, [](Signal) {}};
    EXPECT_TRUE(contains(errorOf([&] { streamRecording(file, unused, Context()); }), "limit of 6 hours"));
}

} // namespace
} // namespace bellbird::test
