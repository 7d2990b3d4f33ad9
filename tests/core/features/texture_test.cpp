#include "core/audio/resampler.h"
#include "core/base/random.h"
#include "core/features/track_analysis.h"
#include "tests/support/expect.h"
#include "tests/support/songs.h"
#include "tests/support/tones.h"

#include <cmath>
#include <numbers>
#include <ranges>

namespace bellbird::test {
namespace {

using Samples = std::vector<float>;

Samples setOf(const char* id, const Samples& samples) {
    const RegisteredSet registered = findFeatureSets(id).at(0);
    return TrackAnalysis(samples).run(*registered.extractor, Context()).at(registered.index);
}

double distance(const Samples& a, const Samples& b) {
    double sum = 0;
    for (size_t index = 0; index < a.size(); ++index) {
        sum += std::pow(a[index] - b[index], 2);
    }
    return std::sqrt(sum);
}

/// Chords on the beat, over a faint hiss.
Samples chords(int root, std::initializer_list<int> intervals, double beatSeconds, double seconds = 8) {
    Notes notes;
    for (int beat = 0; beat * beatSeconds < seconds; ++beat) {
        for (const int interval : intervals) {
            notes.push_back(
                noteAt(root + interval, beat % 4 == 0 ? 120 : 70, {beat * beatSeconds, (beat + 0.6) * beatSeconds}));
        }
    }
    Samples samples = tonesOf(notes, seconds);
    Random random({});
    std::ranges::for_each(samples, [&](float& sample) { sample += 2e-3 * random.gaussian(); });
    return samples;
}

template <class Check>
void forEachSet(const std::vector<Samples>& sounds, Check check) {
    for (const char* family : {"texture", "tonal", "envelopes", "learnt"}) {
        const Extractor& extractor = *findFeatureSets(family).at(0).extractor;
        std::vector<Extractor::Values> values(sounds.size());
        std::ranges::transform(sounds, values.begin(),
                               [&](const Samples& one) { return TrackAnalysis(one).run(extractor, Context()); });
        for (size_t set = 0; set < extractor.sets.size(); ++set) {
            SCOPED_TRACE(extractor.sets[set].id.toStdString());
            check([&](size_t sound) { return values[sound][set]; });
        }
    }
}

TEST(Texture, HearsTheMusicAndNotItsLevelItsSilentStartOrItsHighestOctave) {
    const Samples song = chords(50, {0, 4, 7}, 0.5);
    Samples altered(30'000);
    const Samples whistle = sineWave(9500, 8, 0.002);
    std::ranges::transform(song, whistle, std::back_inserter(altered),
                           [](float a, float b) { return 0.05F * (a + b); });
    forEachSet({song, altered, chords(62, {0, 1, 6}, 0.37)},
               [](auto of) { EXPECT_LT(distance(of(0), of(1)), 0.1 * distance(of(0), of(2))); });
}

TEST(Texture, HasNoFeatureThatVariesOnlyByRounding) {
    const std::vector sounds{chords(50, {0, 4, 7}, 0.5, 4), chords(62, {0, 1, 6}, 0.37, 4),
                             chords(41, {0, 12}, 0.8, 4)};
    forEachSet(sounds, [](auto of) {
        for (size_t feature = 0; const auto [a, b, c] : std::views::zip(of(0), of(1), of(2))) {
            const auto [least, most] = std::minmax({a, b, c});
            EXPECT_TRUE(least == most || most - least > 1e-5 * std::abs(most) + 1e-6) << feature << ": " << most;
            ++feature;
        }
    });
}

TEST(Texture, IsFiniteForSilenceAClickAnOffsetAndTelephoneSound) {
    Samples click(20'000);
    click[5000] = 1;
    const std::vector sounds{Samples(15'000), click, Samples(15'000, 0.5F),
                             resample(resample(chords(50, {0, 7}, 0.4, 2), analysisRate, 8000), 8000, analysisRate)};
    forEachSet(sounds, [&](auto of) {
        for (size_t sound = 0; sound < sounds.size(); ++sound) {
            EXPECT_TRUE(std::ranges::all_of(of(sound), [](float value) { return std::isfinite(value); })) << sound;
        }
    });
}

TEST(Texture, ScatteringAndFluctuationPeakAtTheRateOfATremolo) {
    Samples noise(size_t{6} * analysisRate);
    Random random({});
    for (size_t index = 0; index < noise.size(); ++index) {
        noise[index] = 0.1 * random.gaussian() * (1 + 0.8 * std::sin(2 * std::numbers::pi * 8 * index / analysisRate));
    }
    const Samples scattering = setOf("scattering", noise);
    const auto depthAt = [&](size_t rate) { return scattering[32 * (rate + 1) + 25]; };
    EXPECT_EQ(std::ranges::max(std::views::iota(0U, 13U), {}, depthAt), 6U); // 0.5 Hz * 2^(6 / 1.5)
    const Samples pulses = setOf("fluctuation", noise);
    EXPECT_NEAR((std::ranges::max_element(pulses) - pulses.begin()) % 60 + 1, 8 * 5.944, 0.6);
}

TEST(Texture, GrooveFindsTheBeat) {
    for (const double seconds : {0.45, 0.6}) {
        EXPECT_NEAR(std::exp(setOf("groove", chords(50, {0, 4, 7}, seconds)).back()) * 256 / analysisRate, seconds,
                    0.01);
    }
}

TEST(Texture, HarmonyAndIntervalsTellChordsApartAndNotKeys) {
    for (const char* id : {"harmony", "intervals"}) {
        const Samples major = setOf(id, chords(60, {0, 4, 7}, 0.5));
        EXPECT_LT(distance(major, setOf(id, chords(61, {0, 4, 7}, 0.5))),
                  0.5 * distance(major, setOf(id, chords(60, {0, 3, 6}, 0.5))))
            << id;
    }
}

TEST(Excerpts, AreEqualSkipSilenceAndSpreadOverALongSong) {
    Samples song(size_t{2} * analysisRate);
    for (int part = 0; part < 10; ++part) {
        song.append_range(sineWave(440, 3, part == 4 ? 0 : 0.5));
    }
    const auto startsOf = [&](size_t most) {
        std::vector<long> starts;
        for (const Signal excerpt : cutExcerpts(song, {3.1, most})) {
            EXPECT_NEAR(excerpt.size(), 3 * analysisRate, 2);
            starts.push_back(std::lround(static_cast<double>(excerpt.data() - song.data()) / analysisRate));
        }
        return starts;
    };
    EXPECT_EQ(startsOf(20), (std::vector<long>{2, 5, 8, 11, 17, 20, 23, 26, 29}));
    EXPECT_EQ(startsOf(3), (std::vector<long>{5, 17, 26}));
    EXPECT_EQ(cutExcerpts(song, {}).at(0).size(), song.size());
    EXPECT_EQ(cutExcerpts(Samples(100), {15, 8}).size(), 1U);
}

} // namespace
} // namespace bellbird::test
