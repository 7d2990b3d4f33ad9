#include "core/dsp/sound_picture.h"

#include "core/base/random.h"
#include "core/dsp/sonogram.h"
#include "tests/support/expect.h"
#include "tests/support/songs.h"

namespace bellbird::test {
namespace {

/// Noise whose level jumps about, so that a frame out of place would show.
std::vector<float> bursts(size_t length) {
    Random random({});
    std::vector<float> samples(length);
    double level = 0;
    for (size_t index = 0; index < length; ++index) {
        level = index % 3001 == 0 ? std::pow(10, random.uniform(-2, 0)) : level;
        samples[index] = random.uniform(-level, level);
    }
    return samples;
}

std::unique_ptr<SoundPicture> pictureOf(Signal signal) {
    auto picture = std::make_unique<SoundPicture>();
    constexpr size_t block = 10'007;
    for (size_t first = 0; first < signal.size(); first += block) {
        picture->append(signal.subspan(first, std::min(block, signal.size() - first)));
    }
    picture->finish();
    return picture;
}

TEST(PeakPyramid, ShowsALonePeakOnceAndInItsPlaceAtEveryZoom) {
    constexpr size_t columns = 50'003;
    for (const size_t place : {0UZ, 31'337UZ, columns - 1}) {
        std::vector<uint8_t> values(2 * columns, 1);
        values[2 * place + 1] = 9;
        PeakPyramid<uint8_t> pyramid(2);
        pyramid.append(std::span(values).first(14));
        pyramid.append(std::span(values).subspan(14));
        pyramid.finish();
        for (const size_t count : {1, 7, 333, 1000, 20'000, 50'003}) {
            const std::vector<uint8_t> peaks = pyramid.peaks(0, columns, count);
            ASSERT_EQ(std::ranges::count(peaks, 1), 2 * count - 1) << place << ' ' << count;
            const size_t found = std::ranges::find(peaks, 9) - peaks.begin();
            EXPECT_EQ(found % 2, 1U);
            const size_t column = found / 2;
            EXPECT_NEAR(column + 0.5, (place + 0.5) * count / columns, 1.01);
        }
    }
}

TEST(SoundPicture, ZoomedInHasEveryFrameOfTheWholeSignalsTransform) {
    const std::vector<float> signal = bursts(1'600'123); // more than two of the pieces that it works in
    const auto picture = pictureOf(signal);
    for (const auto& [kind, transform] : {std::pair(SpectrumKind::Spectrogram, TransformKind::Spectrogram),
                                          std::pair(SpectrumKind::ConstantQ, TransformKind::Cqt)}) {
        const Sonogram whole = makeSonogram(signal, transform, signal.size(), Context());
        const std::vector<uint8_t> shades = picture->spectrum(kind).shades(
            whole.startSeconds, whole.startSeconds + whole.columns() * whole.secondsPerColumn, whole.columns());
        ASSERT_EQ(shades.size(), whole.decibels.size());
        double worst = 0;
        for (size_t cell = 0; cell < shades.size() - whole.bins; ++cell) {
            worst = std::max(worst, std::abs(Spectrum::decibelsOf(shades[cell]) - whole.decibels[cell]));
        }
        EXPECT_LT(worst, 0.3); // a shade is 0.39 dB wide
    }
}

TEST(SoundPicture, PutsASineAtItsFrequencyInEverySpectrum) {
    const auto picture = pictureOf(sineWave(440, 2));
    for (const auto kind : {SpectrumKind::Spectrogram, SpectrumKind::ConstantQ, SpectrumKind::Mel}) {
        const Spectrum& spectrum = picture->spectrum(kind);
        const std::vector<uint8_t> column = spectrum.shades(0.9, 1.1, 1);
        const auto loudest = std::ranges::max_element(column);
        EXPECT_NEAR(loudest - column.begin(), spectrum.binOf(440), 0.6);
        EXPECT_NEAR(spectrum.frequency(spectrum.binOf(440)), 440, 1e-6);
        EXPECT_NEAR(Spectrum::decibelsOf(*loudest), -7, 1.5);
    }
}

TEST(Waveform, HasTheSamplesAndTheirRangeInEachPart) {
    const std::vector<float> signal = bursts(102'400);
    const auto picture = pictureOf(signal);
    const Waveform& waveform = picture->waveform();
    ASSERT_EQ(waveform.size(), signal.size());
    EXPECT_EQ(waveform.samples(signal.size() - 3, 10).size(), 3U);
    EXPECT_NEAR(waveform.samples(77'777, 1).front(), signal[77'777], 1e-3);
    for (const size_t length : {1024, 100}) {
        const size_t count = signal.size() / length;
        const auto extents = waveform.extents(0, waveform.seconds(), count);
        for (size_t part = 0; part + 1 < count; ++part) {
            // Short parts come from the samples, and take in the first of the next.
            const auto [least, most] =
                std::ranges::minmax(Signal(signal).subspan(part * length, length == 100 ? 101 : length));
            ASSERT_NEAR(extents[part].least, least, 1e-3) << part;
            ASSERT_NEAR(extents[part].most, most, 1e-3) << part;
        }
    }
}

} // namespace
} // namespace bellbird::test
