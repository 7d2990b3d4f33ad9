#include "core/features/rhythm.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/dsp/hearing.h"
#include "core/features/rhythm_view.h"
#include "tests/support/expect.h"

#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace bellbird::test {
namespace {

using bark::bands;
using rhythm::Features;
using rhythm::modulations;
using rhythm::segmentLength;
using Values = std::vector<double>;

constexpr double tau = 2 * std::numbers::pi;
constexpr auto allSets = {&Features::rp,  &Features::rh,  &Features::ssd,
                          &Features::mvd, &Features::trh, &Features::tssd};

/// 30 s of a tone that pulses at 2 Hz and of growing noise that pulses at 4.5 Hz.
const Values& checkSignal() {
    static const Values samples = [] {
        Values made(size_t{30} * analysisRate);
        uint32_t state = 1;
        for (size_t i = 0; i < made.size(); ++i) {
            state = 1664525 * state + 1013904223;
            const double noise = state / 2147483648.0 - 1;
            const double t = static_cast<double>(i) / analysisRate;
            made[i] = 0.25 * (1 + 0.8 * std::sin(tau * 2 * t)) * std::sin(tau * 440 * t) +
                      0.1 * (1 + std::sin(tau * 4.5 * t)) * (0.2 + t / 30) * noise;
        }
        return made;
    }();
    return samples;
}

/// Noise whose level swings at `hertz`.
std::vector<float> pulsingNoise(size_t length, double hertz) {
    Random random({7});
    std::vector<float> samples(length);
    for (size_t i = 0; i < length; ++i) {
        samples[i] = (1 + 0.5 * std::sin(tau * hertz * i / analysisRate)) * random.uniform(-0.2, 0.2);
    }
    return samples;
}

double sum(const Values& values) {
    return std::reduce(values.begin(), values.end());
}

size_t peakOf(const Values& values) {
    return std::ranges::max_element(values) - values.begin();
}

bool same(const Features& a, const Features& b) {
    return std::ranges::all_of(allSets, [&](auto set) { return a.*set == b.*set; });
}

void expectChecks(const Values& values, size_t size, double total, const std::map<size_t, double>& elements) {
    ASSERT_EQ(values.size(), size);
    EXPECT_NEAR(sum(values), total, 1e-8 * total);
    for (const auto& [index, value] : elements) {
        EXPECT_NEAR(values[index], value, 1e-8 * std::abs(value)) << "element " << index << " of " << size;
    }
}

TEST(Rhythm, AgreesWithRpExtractOnTheCheckSignal) {
    std::vector<Features> segments;
    segments.reserve(5);
    for (size_t index = 0; index < 5; ++index) {
        segments.push_back(
            rhythm::describeSegment(std::span(checkSignal()).subspan(index * segmentLength, segmentLength)));
    }
    const Features features = rhythm::summarise(segments);
    expectChecks(features.rp, 1440, 47.7538628, {{4, 0.00174244268}, {268, 1.98771767}, {1439, 0.000416849291}});
    expectChecks(features.rh, 60, 111.334656, {{11, 16.8525242}, {26, 20.9519845}});
    expectChecks(features.ssd, 168, 342.337477, {{4, 9.42612078}, {63, -0.149024931}, {100, 9.90600077}});
    expectChecks(features.mvd, 420, 260.892042, {{11, 0.702478291}, {131, 2.03583282}, {250, 0.0331819084}});
    expectChecks(features.trh, 420, 600.040226, {{86, 32.6049871}, {146, -0.120740917}, {206, 1.75218983}});
    expectChecks(features.tssd, 1176, 1750.97796, {{178, 0.103280612}, {346, -0.155868991}, {1175, 0.489630529}});
}

TEST(Rhythm, TakesTheFiveWholeSegmentsOfAThirtySecondClip) {
    const Features features = rhythm::extract(std::vector<float>(checkSignal().begin(), checkSignal().end()));
    EXPECT_NEAR(sum(features.rp), 47.7538628, 1e-4);
    EXPECT_NEAR(sum(features.trh), 600.040226, 1e-3);
}

TEST(Rhythm, LeavesOutTheFirstAndLastSegmentsFromFortyFiveSecondsOn) {
    std::vector<float> song = pulsingNoise(size_t{45} * analysisRate, 3);
    std::fill_n(song.begin(), segmentLength, 0);
    EXPECT_TRUE(same(rhythm::extract(song), rhythm::extract(Signal(song).subspan(segmentLength, 5 * segmentLength))));

    song.pop_back();
    const size_t leastMeanOfBandTen = 5 * bands * rhythm::statisticCount + 10;
    EXPECT_LT(rhythm::extract(song).tssd[leastMeanOfBandTen], 0.01);
}

TEST(Rhythm, GivesSilenceTheLoudnessOfThreePhonAndNoShape) {
    const Features features = rhythm::extract(std::vector<float>(2 * segmentLength));
    const double floor = std::pow(3.0 / 40, 2.642);
    EXPECT_NEAR(features.ssd[0], floor, 1e-15);
    // The appended zero is the only change in a constant band, and its spectrum is flat.
    EXPECT_NEAR(features.rp[23 * bands], floor / 256 / 2, 1e-9);
    for (size_t index = bands; index < 4 * bands; ++index) {
        EXPECT_EQ(features.ssd[index], 0) << index;
    }
}

TEST(Rhythm, AnalysesAShortClipLikeALongerOneOfTheSameMusic) {
    const std::vector<float> music = pulsingNoise(segmentLength, rhythm::modulationFrequency(23));
    const Features whole = rhythm::extract(music);
    const auto power = [](const Values& values) {
        return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    };
    for (const size_t length : {segmentLength / 6, segmentLength / 2, segmentLength - 1}) {
        const Features part = rhythm::extract(Signal(music).first(length));
        EXPECT_NEAR(peakOf(part.rh), 23, 1) << length;
        EXPECT_NEAR(part.ssd[10] / whole.ssd[10], 1, 0.03) << length;
        EXPECT_NEAR(power(part.rp) / power(whole.rp), 1, 0.1) << length;
    }
}

TEST(Rhythm, GivesFiniteValuesForAnyLength) {
    for (const size_t length : {0, 1, 511, 512, 768, 5000}) {
        const Features features = rhythm::extract(pulsingNoise(length, 4));
        for (const auto set : allSets) {
            EXPECT_TRUE(std::isfinite(sum(features.*set))) << length;
        }
    }
}

TEST(Rhythm, IsTheSameOnAnyNumberOfThreadsAndReportsAllItsProgress) {
    std::vector<float> song;
    for (int part = 1; part <= 7; ++part) {
        song.append_range(pulsingNoise(segmentLength, part));
        song.resize(song.size() + 2 * segmentLength);
    }
    Features alone;
    withThreads(1, [&] { alone = rhythm::extract(song); });
    double done = 0;
    const Context context({.progress = [&](double fraction, const QString&) { done = fraction; }});
    EXPECT_TRUE(same(alone, rhythm::extract(song, context)));
    EXPECT_NEAR(done, 1, 0.01);
}

TEST(Rhythm, StopsWhenAsked) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(rhythm::extract(std::vector<float>(segmentLength), Context({}, stop.get_token())), Cancelled);
}

TEST(RhythmStatistics, AreThoseOfThePopulation) {
    Values values{1, 9, 2, 0};
    const rhythm::Statistics statistics = rhythm::statisticsOf(values);
    // The deviations are -2, 6, -1 and -3.
    const rhythm::Statistics expected{3, 12.5, 45 / std::pow(12.5, 1.5), 348.5 / (12.5 * 12.5), 1.5, 0, 9};
    for (size_t index = 0; index < expected.size(); ++index) {
        EXPECT_DOUBLE_EQ(statistics[index], expected[index]) << rhythm::statisticIds[index];
    }
}

TEST(RhythmStatistics, SeeNoShapeInRoundingErrors) {
    Values values{0.1, 0.1, std::nextafter(0.1, 1)};
    const rhythm::Statistics statistics = rhythm::statisticsOf(values);
    EXPECT_EQ(Values(&statistics[1], &statistics[4]), Values(3, 0));
}

TEST(Hearing, InterpolatesTheContoursInHertzUpToTheirEnd) {
    EXPECT_DOUBLE_EQ(contourLevels(300)[0], 14 - 4 * 100 / 116.2);
    EXPECT_DOUBLE_EQ(contourLevels(15500)[5], 115);
}

TEST(RhythmView, PutsAPulsingToneInItsBandAndAtItsRate) {
    std::vector<float> tone(segmentLength);
    for (size_t i = 0; i < tone.size(); ++i) {
        const double t = static_cast<double>(i) / analysisRate;
        tone[i] = 0.2 * (1 + 0.8 * std::sin(tau * 3 * t)) * std::sin(tau * 1000 * t);
    }
    const RhythmView view = makeRhythmView(tone, Context());
    ASSERT_EQ(view.pattern.size() + 1, view.bandEdges.size());
    const size_t band =
        std::ranges::max_element(view.spectrum, {}, [](const Values& row) { return row[0]; }) - view.spectrum.begin();
    EXPECT_LT(view.bandEdges[band], 1000);
    EXPECT_GT(view.bandEdges[band + 1], 1000);
    EXPECT_NEAR(view.modulationFrequencies[peakOf(view.pattern[band])], 3, 0.09);
    EXPECT_EQ(peakOf(view.histogram), peakOf(view.pattern[band]));
    EXPECT_EQ(view.pattern[band].size(), modulations);
    EXPECT_EQ(view.spectrum[band].size(), view.statistics.size());
}

} // namespace
} // namespace bellbird::test
