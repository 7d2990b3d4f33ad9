#include "core/atoms/atom_usage.h"
#include "core/atoms/reconstruction.h"
#include "core/base/parallel.h"
#include "core/experiment/model.h"
#include "core/extract/survey.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

namespace bellbird::test {
namespace {

using Changes = std::initializer_list<std::pair<const char*, const char*>>;
using Side = Reconstruction::Side;

std::vector<float> atomsOf(const Dictionaries& dictionaries) {
    std::vector<float> values;
    for (size_t atom = 0; atom < dictionaries.codebook().atoms(); ++atom) {
        values.append_range(dictionaries.codebook().atom(atom));
    }
    return values;
}

/// Of a transform's frames, summed over time.
size_t strongestBin(TransformKind kind, Signal signal) {
    std::vector<float> sums(transformOf(kind).bins);
    transformOf(kind).compute(
        signal, [&](std::span<float> frame) { std::ranges::transform(sums, frame, sums.begin(), std::plus()); });
    return std::ranges::max_element(sums) - sums.begin();
}

/// Two classes of one steady tone each, so that what every atom must be is known.
class ToneDictionaries : public testing::Test {
protected:
    ToneDictionaries() {
        writeSong(scratch / "tones/high/a.flac", sineWave(880, 2));
        writeSong(scratch / "tones/low/b.flac", sineWave(220, 3));
        experiment.sources.data = {scratch / "tones"};
    }

    Dataset surveyed() const { return survey(experiment.sources, Cache(), Context()); }

    Dictionaries learn(Changes changes = {}) {
        for (const Changes& list : {Changes{{"atoms", "1"}, {"iterations", "3"}, {"window", "0.5"}}, changes}) {
            for (const auto& [key, value] : list) {
                experiment.settings.set(key, value);
            }
        }
        FrameStore frames(KsvdConfig(experiment.settings).frames);
        return Dictionaries::learn(surveyed(), experiment.settings, experiment.seed, {frames, Cache()}, Context());
    }

    static AtomUsage usageOf(const Dictionaries& dictionaries, const Dataset& dataset, const Cache& cache = {}) {
        FrameStore frames(dictionaries.frames());
        return AtomUsage::count(dictionaries, dataset, {frames, cache}, Context());
    }

    static std::vector<float> lowThenHigh() {
        std::vector<float> samples = sineWave(220, 3, 0.25);
        samples.append_range(sineWave(880, 1.2, 0.1));
        return samples;
    }

    Scratch scratch;
    Experiment experiment = presetNamed("ksvd").experiment();
};

TEST_F(ToneDictionaries, AnUnlabelledTrackDoesNotAffectLearning) {
    const std::vector<float> expected = atomsOf(learn());
    Dataset dataset = surveyed();
    dataset.instances.push_back(dataset.instances.front());
    dataset.instances.back().label.clear();
    FrameStore frames(KsvdConfig(experiment.settings).frames);
    EXPECT_EQ(atomsOf(Dictionaries::learn(dataset, experiment.settings, experiment.seed, {frames, Cache()}, Context())),
              expected);
}

TEST_F(ToneDictionaries, AreThoseOfAModelTrainedOnTheSameDataAndKnowNothingOfTheTestSet) {
    experiment.sources.data = {writeSongs(scratch / "songs", {"bass", "treble"}, 3)};
    experiment.sources.test = {writeSongs(scratch / "unseen", {"bass", "treble"}, 1, {7})};
    const Dictionaries learnt = learn({{"atoms", "4"}});
    Model::train(experiment, Cache(), Context()).model.save(scratch / "model");
    const Dictionaries stored = Dictionaries::ofModelFile(scratch / "model");
    EXPECT_EQ(atomsOf(learnt), atomsOf(stored));
    EXPECT_EQ(stored.classes(), learnt.classes());
    EXPECT_EQ(stored.classOf(5), 1U);
    EXPECT_EQ(stored.numberOf(5), 2U);
}

TEST_F(ToneDictionaries, AModelOfAnotherKindIsRefusedByName) {
    const QString message = errorOf([] { Dictionaries::ofModelFile(sourceFile("resources/genres.bellbird")); });
    EXPECT_TRUE(contains(message, "genres.bellbird"));
    EXPECT_TRUE(contains(message, "only a K-SVD model"));
}

TEST_F(ToneDictionaries, UsageCountsFramesByClassAndFindsTheSecondThatUsesAnAtom) {
    const Dictionaries dictionaries = learn();
    writeSong(scratch / "tones/low/c.flac", lowThenHigh());
    const AtomUsage usage = usageOf(dictionaries, surveyed());
    const size_t high = 0;
    const size_t low = 1;

    EXPECT_EQ(usage.frames(high, high), transformOf(TransformKind::Spectrogram).frameCount(size_t{2} * analysisRate));
    EXPECT_NEAR(usage.frames(high, low), 1.2 * analysisRate / 512, 2);
    EXPECT_EQ(usage.frames(low, high), 0U);
    EXPECT_EQ(usage.ratesOf(high)[high], 1);
    EXPECT_EQ(usage.selectivityOf(low), 1);
    EXPECT_NEAR(usage.selectivityOf(high), 1 / (1 + 1.2 / 7.2), 0.01);
    EXPECT_NEAR(usage.sharesOfDictionaries(low, dictionaries)[high], 1.2 / 7.2, 0.01);

    ASSERT_EQ(usage.moments(high).size(), 2U);
    EXPECT_EQ(usage.moments(high)[0].track, 0U);
    EXPECT_EQ(usage.moments(high)[1].track, 2U);
    EXPECT_NEAR(usage.moments(high)[1].seconds, 3, 0.05);
}

TEST_F(ToneDictionaries, UsageIsTheSameOnAnyThreadsAndFromTheCacheUntilALabelChanges) {
    experiment.sources.data = {writeSongs(scratch / "songs", {"bass", "treble"}, 12)};
    const Dictionaries dictionaries = learn({{"atoms", "2"}, {"sparsity", "2"}});
    Dataset dataset = surveyed();
    const Cache cache(scratch / "cache");
    const AtomUsage usage = usageOf(dictionaries, dataset, cache);
    withThreads(1, [&] { EXPECT_TRUE(usageOf(dictionaries, dataset) == usage); });
    ASSERT_GT(usage.tracks(0), AtomUsage::mostMoments);
    EXPECT_EQ(usage.moments(0).size(), AtomUsage::mostMoments);
    EXPECT_TRUE(std::ranges::is_sorted(usage.moments(0), std::greater(), &AtomUsage::Moment::share));

    std::filesystem::remove_all(scratch / "songs");
    EXPECT_TRUE(usageOf(dictionaries, dataset, cache) == usage);
    dataset.instances.front().label = "treble";
    EXPECT_THROW(usageOf(dictionaries, dataset, cache), FileError);
}

TEST_F(ToneDictionaries, EveryKindOfAtomLooksAndSoundsLikeItsToneAndRebuildsItAtAnyLevel) {
    for (const char* frames : {"spectrogram", "cqt"}) {
        for (const char* scaling : {"unit", "log"}) {
            SCOPED_TRACE(std::string(frames) + ", " + scaling);
            const Dictionaries dictionaries = learn({{"frames", frames}, {"scaling", scaling}, {"update", "exact"}});
            const TransformKind kind = dictionaries.frames().transform;
            const size_t bin = strongestBin(kind, sineWave(880, 1));
            EXPECT_EQ(AtomSpectrum(dictionaries, 0).added[bin], 0);
            EXPECT_EQ(strongestBin(kind, soundOfAtom(dictionaries, 0, Context())), bin);

            const Reconstruction known(dictionaries, sineWave(880, 2, scaling[0] == 'u' ? 0.05 : 0.5), Context());
            const size_t middle = known.frameCount() / 2 * transformOf(kind).bins + bin;
            const double ratio = known.frames(Side::Rebuilt)[middle] / known.frames(Side::Original)[middle];
            // In decibels, the splatter at a tone's two ends is a good part of the atom and of the error.
            EXPECT_NEAR(transformOf(kind).decibelsPerDecade * std::log10(ratio), 0, 4);
            EXPECT_LT(known.error(), 0.15);
            EXPECT_EQ(strongestBin(kind, known.sound(Side::Rebuilt, Context())), bin);
            EXPECT_GT(Reconstruction(dictionaries, sineWave(440, 2), Context()).error(), 0.7);
        }
    }
}

TEST_F(ToneDictionaries, TheErrorLiesWhereTheUnknownSoundIsAndSilenceHasNone) {
    std::vector<float> samples = sineWave(220, 1);
    samples.append_range(sineWave(3000, 1));
    samples.resize(size_t{3} * analysisRate);
    const Reconstruction reconstruction(learn(), samples, Context());
    EXPECT_NEAR(reconstruction.errorOf(0, 40), 0, 0.001);
    EXPECT_NEAR(reconstruction.errorOf(45, 38), 1, 0.001);
    EXPECT_EQ(reconstruction.errorOf(90, 30), 0);
    EXPECT_NEAR(reconstruction.error(), 0.5, 0.03);
}

} // namespace
} // namespace bellbird::test
