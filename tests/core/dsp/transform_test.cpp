#include "core/dsp/transform.h"

#include "core/dsp/cqt.h"
#include "core/dsp/fft.h"
#include "core/dsp/sonogram.h"
#include "core/dsp/spectrogram.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/songs.h"

#include <complex>
#include <numbers>

namespace bellbird::test {
namespace {

constexpr double tau = 2 * std::numbers::pi;

std::vector<std::vector<float>> framesOf(TransformKind kind, Signal signal) {
    std::vector<std::vector<float>> frames;
    transformOf(kind).compute(signal, [&](std::span<float> frame) { frames.emplace_back(frame.begin(), frame.end()); });
    return frames;
}

std::vector<float> noise(size_t length) {
    Random random({});
    std::vector<float> samples(length);
    std::ranges::generate(samples, [&] { return random.uniform(-1, 1); });
    return samples;
}

double directPower(Signal signal, size_t frame, size_t bin) {
    std::complex<double> sum;
    for (size_t i = 0; i < 1024; ++i) {
        const double window = 0.5 - 0.5 * std::cos(tau * i / 1023);
        sum += window * signal[512 * frame + i] * std::polar(1.0, -tau * bin * i / 1024);
    }
    return std::norm(sum) * (bin == 0 || bin == 512 ? 1 : 2);
}

double directConstantQ(Signal signal, int frame, int bin) {
    const double hertz = 1046.5 * std::exp2((bin - 95) / 24.0);
    const int length = std::lround(22050 / hertz / (std::exp2(1.0 / 24) - 1));
    const int first = frame * 180 - (length + 1) / 2;
    std::complex<double> sum;
    for (int i = std::max(0, -first); i < length && first + i < std::ssize(signal); ++i) {
        const double angle = tau * i / (length - 1);
        const double window = std::sqrt(0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) -
                                        0.01168 * std::cos(3 * angle));
        sum += window / length * signal[first + i] * std::polar(1.0, -tau * hertz * i / 22050);
    }
    return std::abs(sum);
}

TEST(PowerSpectrum, EqualsTheDirectFormulaInEveryBinOfAPaddedWindow) {
    for (const size_t size : {64, 192, 512}) {
        const std::vector<float> signal = noise(size - 5);
        const std::vector<float> window = hannWindow(signal.size());
        std::vector<double> expected;
        for (size_t bin = 0; bin <= size / 2; ++bin) {
            std::complex<double> sum;
            for (size_t i = 0; i < signal.size(); ++i) {
                sum += std::polar(1.0, -tau * bin * i / size) * double{window[i] * signal[i]};
            }
            expected.push_back(std::norm(sum));
        }
        onEveryInstructionSet([&] {
            PowerSpectrum spectrum(window, size);
            const std::span<const float> power = spectrum.of(signal.data());
            ASSERT_EQ(power.size(), expected.size());
            for (size_t bin = 0; bin < power.size(); ++bin) {
                EXPECT_NEAR(power[bin], expected[bin], 0.001) << "bin " << bin << " of " << size;
            }
        });
    }
}

TEST(Spectrogram, EqualsTheDirectFormula) {
    const std::vector<float> signal = noise(2100);
    onEveryInstructionSet([&] {
        const auto frames = framesOf(TransformKind::Spectrogram, signal);
        ASSERT_EQ(frames.size(), 3U);
        for (size_t frame = 0; frame < frames.size(); ++frame) {
            ASSERT_EQ(frames[frame].size(), 513U);
            for (const size_t bin : {0, 1, 15, 16, 255, 511, 512}) {
                EXPECT_NEAR(frames[frame][bin], directPower(signal, frame, bin), 0.01) << "bin " << bin;
            }
        }
    });
}

TEST(Spectrogram, TakesOnlyWholeFrames) {
    EXPECT_EQ(spectrogram::frameCount(661500), 1290U);
    EXPECT_EQ(framesOf(TransformKind::Spectrogram, noise(1023)).size(), 0U);
    EXPECT_EQ(framesOf(TransformKind::Spectrogram, noise(1024)).size(), 1U);
}

TEST(ConstantQ, EqualsTheDirectFormulaInEveryOctaveAndAtBothEnds) {
    const std::vector<float> signal = noise(180 * 96 + 1);
    // Every eighth frame is computed in all octaves; those between are interpolated.
    for (const int frame : {0, 48, 96}) {
        std::vector<double> expected;
        for (int bin = 0; bin < 96; bin += 5) {
            expected.push_back(directConstantQ(signal, frame, bin));
        }
        onEveryInstructionSet([&] {
            const auto frames = framesOf(TransformKind::Cqt, signal);
            ASSERT_EQ(frames.size(), 97U);
            // At the ends, lowering the rate cuts off its filter's ringing.
            const double tolerance = (frame == 48 ? 0.005 : 0.15) * std::ranges::max(expected);
            for (size_t index = 0; index < expected.size(); ++index) {
                EXPECT_NEAR(frames[frame][5 * index], expected[index], tolerance) << frame << ", " << 5 * index;
            }
        });
    }
}

TEST(ConstantQ, FollowsASwellingToneBetweenTheFramesOfALowOctave) {
    std::vector<float> signal = sineWave(cqt::frequency(10), 1.5);
    for (size_t i = 0; i < signal.size(); ++i) {
        signal[i] *= static_cast<float>(i) / signal.size();
    }
    const auto frames = framesOf(TransformKind::Cqt, signal);
    for (int frame = 80; frame <= 88; ++frame) {
        EXPECT_NEAR(frames[frame][10], directConstantQ(signal, frame, 10), 2e-4);
    }
}

TEST(ConstantQ, CopesWithTheShortestSignals) {
    for (const size_t length : {0, 1, 180, 181}) {
        EXPECT_EQ(framesOf(TransformKind::Cqt, noise(length)).size(), cqt::frameCount(length));
    }
}

TEST(Sonogram, ShowsAFullScaleSineAtZeroDecibelsInItsBin) {
    for (const auto& [kind, hertz] : {std::pair(TransformKind::Spectrogram, 40 * 22050.0 / 1024),
                                      std::pair(TransformKind::Cqt, cqt::frequency(40))}) {
        const Sonogram sonogram = makeSonogram(sineWave(hertz, 2, 1), kind, 20, Context());
        EXPECT_LE(sonogram.columns(), 20U);
        EXPECT_NEAR(sonogram.columns() * sonogram.secondsPerColumn, 2, sonogram.secondsPerColumn);
        const auto column = std::span(sonogram.decibels).subspan(8 * sonogram.bins, sonogram.bins);
        EXPECT_EQ(std::ranges::max_element(column) - column.begin(), 40);
        EXPECT_NEAR(column[40], 0, 0.1);
    }
}

TEST(Sonogram, ShowsSilenceAtItsFloorAndAClickAtItsTime) {
    std::vector<float> signal(analysisRate);
    signal[analysisRate / 2] = 1;
    for (const TransformKind kind : {TransformKind::Spectrogram, TransformKind::Cqt}) {
        const Sonogram sonogram = makeSonogram(signal, kind, 1000, Context());
        EXPECT_NEAR(sonogram.decibels[sonogram.bins - 1], Sonogram::floorDecibels, 0.01);
        const size_t loudest =
            (std::ranges::max_element(sonogram.decibels) - sonogram.decibels.begin()) / sonogram.bins;
        EXPECT_NEAR(sonogram.startSeconds + (loudest + 0.5) * sonogram.secondsPerColumn, 0.5,
                    sonogram.secondsPerColumn / 2);
    }
}

} // namespace
} // namespace bellbird::test
