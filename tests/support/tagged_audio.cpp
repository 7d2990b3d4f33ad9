#include "tests/support/tagged_audio.h"

#include "core/audio/mono_signal.h"
#include "tests/support/songs.h"

#include <gtest/gtest.h>
#include <sndfile.h>

namespace bellbird::test {

void writeTaggedTone(const std::filesystem::path& path, double frequencyHz, const AudioTags& tags, double seconds) {
    static const std::map<QString, int> stringTypes{
        {"artist", SF_STR_ARTIST}, {"title", SF_STR_TITLE},       {"album", SF_STR_ALBUM},    {"genre", SF_STR_GENRE},
        {"date", SF_STR_DATE},     {"track", SF_STR_TRACKNUMBER}, {"comment", SF_STR_COMMENT}};
    std::filesystem::create_directories(path.parent_path());
    SF_INFO info{.samplerate = analysisRate, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open(path.c_str(), SFM_WRITE, &info), sf_close);
    ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
    for (const auto& [key, value] : tags) {
        sf_set_string(file.get(), stringTypes.at(key), value.toUtf8().constData());
    }
    const std::vector<float> samples = sineWave(frequencyHz, seconds);
    ASSERT_EQ(sf_writef_float(file.get(), samples.data(), std::ssize(samples)), std::ssize(samples));
}

} // namespace bellbird::test
