#include "core/extract/extraction.h"

#include "core/audio/midi_file.h"
#include "core/features/rhythm.h"
#include "core/features/symbolic.h"
#include "core/features/track_analysis.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

#include <set>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<QString>;

Names namesOf(const std::vector<Subspace>& subspaces) {
    Names names;
    std::ranges::transform(subspaces, std::back_inserter(names), &Subspace::name);
    return names;
}

std::vector<float> rowOf(const Subspace& subspace, size_t instance) {
    std::vector<float> values(subspace.width());
    subspace.copyRow(instance, values);
    return values;
}

std::vector<float> asFloats(const std::vector<double>& values) {
    return {values.begin(), values.end()};
}

Notes scaleFrom(int pitch) {
    Notes notes;
    for (int step = 0; step < 8; ++step) {
        notes.push_back(noteAt(pitch + 2 * step, 80, {0.5 * step, 0.5 * step + 0.25}));
    }
    return notes;
}

class Extraction : public testing::Test {
protected:
    Scratch scratch;
    Sources songs{{writeSongs(scratch / "songs", {"folk", "rock"}, 2)}};
    Context context;
};

TEST(FeatureSets, HaveDistinctNamesAndGiveAValueForEachAttribute) {
    const std::vector<float> song = songInStyle(0, {});
    TrackAnalysis analysis(song);
    std::set<QString> ids;
    for (const Extractor& extractor : extractors()) {
        EXPECT_TRUE(ids.insert(extractor.id).second) << extractor.id;
        const Extractor::Values values = analysis.run(extractor, Context());
        ASSERT_EQ(values.size(), extractor.sets.size());
        for (size_t index = 0; index < values.size(); ++index) {
            const FeatureSet& set = extractor.sets[index];
            const MatrixShape shape = set.shape.value_or(MatrixShape{1, set.size()});
            EXPECT_TRUE(ids.insert(set.id).second) << set.id;
            EXPECT_EQ(findFeatureSets(set.id).size(), 1U) << set.id;
            EXPECT_EQ(std::set(set.attributes.begin(), set.attributes.end()).size(), set.attributes.size()) << set.id;
            EXPECT_EQ(shape.rows * shape.columns, values[index].size()) << set.id;
        }
    }
}

TEST(FeatureSets, NameTheCellsOfAMatrixColumnByColumn) {
    const auto nameOf = [](const char* id, size_t index) {
        return findFeatureSets(id).at(0).set().attributes.at(index);
    };
    EXPECT_EQ(nameOf("rp", 24 * 11 + 4), "rp_b05_m12");
    EXPECT_EQ(nameOf("mvd", 120), "mvd_m01_skew");
    EXPECT_EQ(nameOf("tssd-2", 168 * 6 + 24 + 2), "tssd-2_b03_var_max");
}

TEST(FeatureSets, OfThirdsAreThoseOfEachThirdAlone) {
    const std::vector<float> song = songInStyle(1, {}, 3);
    const std::vector<Subspace> thirds = extractFeatures(song, {"thirds"}, Context());
    ASSERT_EQ(thirds.size(), 18U);
    EXPECT_EQ(thirds[8].name(), "ssd-2");
    EXPECT_EQ(rowOf(thirds[8], 0), asFloats(rhythm::extract(Signal(song).subspan(analysisRate, analysisRate)).ssd));
}

TEST(FeatureSets, RefuseSoundSoLoudThatTheyOverflow) {
    std::vector<float> song = sineWave(3000, 12, 1e18);
    std::fill_n(song.begin(), analysisRate, 0);
    EXPECT_TRUE(contains(errorOf([&] { extractFeatures(song, {"tssd"}, Context()); }), "beyond full scale"));
}

TEST_F(Extraction, GivesEachChosenSetOnceInTheOrderAskedFor) {
    const ExtractedData data = extractFeatures(songs, splitFeatureNames(" SSD, chords ,,rhythm"), {}, context);
    EXPECT_EQ(namesOf(data.subspaces), (Names{"ssd", "chords", "rp", "rh", "mvd", "trh", "tssd"}));
    EXPECT_EQ(data.subspaces[0].instances(), 4U);
    EXPECT_EQ(data.subspaces[0].shape(), (MatrixShape{24, 7}));
    EXPECT_TRUE(contains(context.warnings().at(0), "shorter than 5.94 s"));
}

TEST_F(Extraction, GivesATrackTheSameValuesAloneAndInACollection) {
    const Names names{"rh", "symbolic"};
    const ExtractedData data = extractFeatures(songs, names, {}, context);
    const fs::path file = data.dataset.instances[2].track.path;
    const Recording recording = decodeRecording(file);
    EXPECT_EQ(rowOf(data.subspaces[0], 2), asFloats(rhythm::extract(recording.samples).rh));
    for (size_t set = 0; set < names.size(); ++set) {
        EXPECT_EQ(rowOf(data.subspaces[set], 2), rowOf(extractFeaturesOfFile(file, names, context).subspaces[set], 0));
        EXPECT_EQ(rowOf(data.subspaces[set], 2), rowOf(extractFeatures(recording.samples, names, context)[set], 0));
    }
}

TEST_F(Extraction, NeedsNoFileThatTheSurveyDecoded) {
    FeatureStore store({"rh"}, {});
    Dataset dataset = survey(songs, {}, context,
                             [&](const Digest& content, Signal signal) { store.offer(content, signal, context); });
    fs::remove_all(songs.data.front());
    EXPECT_EQ(store.subspacesOf(dataset, context).at(0).instances(), 4U);
}

TEST_F(Extraction, FindsTheWholeFamilyInTheCacheWithoutTheFiles) {
    const Cache cache(scratch / "cache");
    const ExtractedData fresh = extractFeatures(songs, {"mvd"}, {}, context);
    Dataset dataset = extractFeatures(songs, {"rh"}, cache, context).dataset;
    fs::remove_all(songs.data.front());
    EXPECT_EQ(rowOf(FeatureStore({"mvd"}, cache).subspacesOf(dataset, context).at(0), 3), rowOf(fresh.subspaces[0], 3));
}

TEST_F(Extraction, ListsTracksThatFailAndKeepsTheOthersAligned) {
    const ExtractedData before = extractFeatures(songs, {"rh"}, {}, context);
    Dataset dataset = before.dataset;
    fs::remove(dataset.instances[0].track.path);
    writeSong(dataset.instances[2].track.path, songInStyle(3, {9}));

    const Subspace rh = FeatureStore({"rh"}, {}).subspacesOf(dataset, context).at(0);
    ASSERT_EQ(dataset.problems.size(), 2U);
    EXPECT_EQ(dataset.problems[0].path, before.dataset.instances[0].track.path);
    EXPECT_TRUE(contains(dataset.problems[1].message, "changed during the run"));
    ASSERT_EQ(rh.instances(), 2U);
    EXPECT_EQ(dataset.instances[1].id, before.dataset.instances[3].id);
    EXPECT_EQ(rowOf(rh, 1), rowOf(before.subspaces[0], 3));

    fs::remove_all(songs.data.front());
    EXPECT_TRUE(contains(errorOf([&] { FeatureStore({"rh"}, {}).subspacesOf(dataset, context); }), "no such file"));
}

TEST_F(Extraction, RefusesAnUnknownNameBeforeOpeningAnyTrack) {
    const QString message =
        errorOf<UsageError>([&] { extractFeatures(songs, {"rp", "sdd"}, Cache(scratch / "cache"), context); });
    EXPECT_TRUE(contains(message, "\"sdd\""));
    EXPECT_TRUE(contains(message, "rp, rh, ssd"));
    EXPECT_FALSE(fs::exists(scratch / "cache"));
}

TEST_F(Extraction, TakesNotesFromMidiFilesAndSaysThatTheyHaveNoSound) {
    const Sources midi{{scratch / "midi"}};
    writeMidiFile(scratch / "midi/low/a.mid", scaleFrom(40));
    writeMidiFile(scratch / "midi/high/b.mid", scaleFrom(70));
    const ExtractedData data = extractFeatures(midi, {}, {}, context);
    EXPECT_EQ(namesOf(data.subspaces), (Names{"symbolic", "chords", "interval-ngrams", "chord-ngrams"}));
    EXPECT_EQ(rowOf(data.subspaces[0], 1), symbolicDescriptors(scaleFrom(40)));
    EXPECT_EQ(featureChoices(data.dataset).size(), 4U);

    EXPECT_TRUE(contains(errorOf<UsageError>([&] { extractFeatures(midi, {"rp"}, {}, context); }), "need audio"));
    EXPECT_TRUE(contains(
        errorOf<FileError>([&] { extractFeaturesOfFile(scratch / "midi/low/a.mid", {"rp"}, context); }), "no sound"));
}

TEST_F(Extraction, ListsTheMidiFilesOfAMixedCollectionWhenSoundIsNeeded) {
    writeMidiFile(scratch / "midi/folk/tune.mid", scaleFrom(60));
    writeMidiFile(scratch / "midi/rock/riff.mid", scaleFrom(40));
    songs.data.push_back(scratch / "midi");
    EXPECT_EQ(extractFeatures(songs, {"chords"}, {}, context).dataset.instances.size(), 6U);
    const Dataset heard = extractFeatures(songs, {"chords", "rh"}, {}, context).dataset;
    EXPECT_EQ(heard.instances.size(), 4U);
    EXPECT_TRUE(contains(heard.problems.at(1).message, "no sound"));
}

TEST_F(Extraction, PrefersAFeatureFileToTheSetOfTheSameName) {
    const Sources table{{scratch.write("ssd.csv", "id,x,y,class\na,1.5,2,folk\nb,3,4.5,rock\n")}};
    const ExtractedData data = extractFeatures(table, {"SSD"}, {}, context);
    EXPECT_EQ(rowOf(data.subspaces.at(0), 1), (std::vector<float>{3, 4.5}));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { extractFeatures(table, {"rp"}, {}, context); }), "offers ssd"));
}

} // namespace
} // namespace bellbird::test
