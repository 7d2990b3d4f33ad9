#include "core/audio/decode.h"
#include "core/dsp/sound_picture.h"
#include "core/experiment/model.h"
#include "core/experiment/runner.h"
#include "core/extract/extraction.h"
#include "core/features/rhythm_view.h"
#include "core/features/track_analysis.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

#include <format>
#include <numbers>

namespace bellbird::test {
namespace {

constexpr auto minSampleCount = static_cast<size_t>(shortestRecordingSeconds * analysisRate);

enum class Drum : uint8_t { Kick, Snare, Hat };
constexpr std::array drumNames{"kick", "snare", "hat"};

/// A decaying hit whose pitch, decay and level depend on `seed`.
std::vector<float> synthesizeHit(Drum drum, size_t sampleCount, Seed seed) {
    Random random(seed);
    const double frequencyHz = (drum == Drum::Kick ? 70 : 200) * random.uniform(0.85, 1.15);
    const double decaySeconds = random.uniform(0.04, 0.1);
    const double amplitude = random.uniform(0.3, 0.8);
    std::vector<float> samples(sampleCount);
    double previousNoise = 0;
    for (size_t index = 0; index < sampleCount; ++index) {
        const double seconds = static_cast<double>(index) / analysisRate;
        const double tone = std::sin(2 * std::numbers::pi * frequencyHz * seconds);
        const double noise = random.uniform(-1, 1);
        const std::array byDrum{tone, (tone + noise) / 2, (noise - std::exchange(previousNoise, noise)) / 2};
        samples[index] = amplitude * std::exp(-seconds / decaySeconds) * byDrum[std::to_underlying(drum)];
    }
    return samples;
}

/// Eight hits of each drum, from 0.05 s to 0.4 s long.
Sources writeDrumHits(const std::filesystem::path& directory) {
    for (const Drum drum : {Drum::Kick, Drum::Snare, Drum::Hat}) {
        const char* name = drumNames[std::to_underlying(drum)];
        for (size_t index = 0; index < 8; ++index) {
            writeSong(directory / name / std::format("{}{:c}.flac", name, 'a' + index),
                      synthesizeHit(drum, (index + 1) * minSampleCount, Seed{index}.derive(name)));
        }
    }
    return {.data = {directory}};
}

TEST(ShortSamples, AreClassifiedByEveryPreset) {
    const Scratch scratch;
    const Sources sources = writeDrumHits(scratch / "hits");
    const std::filesystem::path unseen = scratch / "unseen.flac";
    writeSong(unseen, synthesizeHit(Drum::Snare, minSampleCount, {99}));
    for (const char* preset : {"fast", "best", "cartesian", "ksvd"}) {
        SCOPED_TRACE(preset);
        Experiment experiment = presetOrFile(preset);
        experiment.settings.set("folds", "3");
        experiment.sources = sources;
        const auto confusion = runExperiment(experiment, {}, Context()).confusion();
        EXPECT_EQ(confusion.total(), 24);
        EXPECT_GT(confusion.accuracy(), 0.85);

        const Model model = Model::train(experiment, {}, Context()).model;
        const Answer answer = model.classify({&unseen, 1}, Context()).at(0);
        ASSERT_TRUE(answer.verdict.has_value()) << answer.problem;
        EXPECT_EQ(model.pipeline().classes().at(answer.verdict.value_or(Verdict()).label), "snare");
    }
}

TEST(ShortSamples, AreNotDuplicatesOfEachOther) {
    const Scratch scratch;
    const Dataset dataset = survey(writeDrumHits(scratch / "hits"), {}, Context());
    EXPECT_EQ(dataset.instances.size(), 24);
    EXPECT_TRUE(dataset.problems.empty());
    EXPECT_TRUE(dataset.repeats.empty());
}

TEST(ShortSamples, HaveFiniteValuesInEveryFeatureSet) {
    std::vector<float> click(minSampleCount);
    click.back() = 0.5F;
    for (const std::vector<float>& samples : {synthesizeHit(Drum::Kick, minSampleCount, {}), click}) {
        for (const Extractor& extractor : extractors()) {
            TrackAnalysis analysis(samples, {.seconds = 15, .speedChange = 0.06});
            const Extractor::Values values = analysis.run(extractor, Context());
            for (const auto& [set, setValues] : std::views::zip(extractor.sets, values)) {
                EXPECT_EQ(setValues.size(), 3 * set.size()) << set.id;
                EXPECT_TRUE(std::ranges::all_of(setValues, [](float value) { return std::isfinite(value); })) << set.id;
            }
        }
    }
}

TEST(ShortSamples, HaveSpectraAndARhythmView) {
    const std::vector<float> samples = sineWave(440, shortestRecordingSeconds);
    SoundPicture picture;
    picture.append(samples);
    picture.finish();
    EXPECT_EQ(picture.waveform().size(), samples.size());
    for (const SpectrumKind kind : {SpectrumKind::Spectrogram, SpectrumKind::ConstantQ, SpectrumKind::Mel}) {
        const Spectrum& spectrum = picture.spectrum(kind);
        const std::vector<uint8_t> shades = spectrum.shades(0, shortestRecordingSeconds, 1);
        EXPECT_NEAR(spectrum.frequency(std::ranges::max_element(shades) - shades.begin()), 440, 30);
    }
    const RhythmView view = makeRhythmView(samples, Context());
    const auto loudestBand =
        std::ranges::max_element(view.spectrum, {}, [](const auto& statistics) { return statistics.front(); });
    EXPECT_EQ(loudestBand - view.spectrum.begin(), 4); // 400 to 510 Hz
}

} // namespace
} // namespace bellbird::test
