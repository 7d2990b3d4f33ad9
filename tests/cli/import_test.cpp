#include "core/base/json.h"
#include "tests/support/command_line.h"
#include "tests/support/expect.h"
#include "tests/support/tagged_audio.h"

#include <format>

namespace bellbird::test {
namespace {

class ImportCommands : public testing::Test {
protected:
    /// The pitch gives the class. The table's numeric columns do not.
    ImportCommands() {
        std::string table = "clip,fold,target,category,src_file,loudness\n";
        for (int index = 0; index < 12; ++index) {
            const std::string name = std::format("{:c}.flac", static_cast<char>('a' + index));
            writeTaggedTone(root / "audio" / name, (index % 2 == 0 ? 200 : 1500) + 11 * index, {{"title", "Tone"}});
            table += std::format("{},{},{},{},{},{}\n", name, 1 + index / 4, index % 2, index % 2 == 0 ? "low" : "high",
                                 900 + index / 4 * 2 + index % 2, std::sin(index));
        }
        scratch.write("set/meta/clips.csv", table);
    }

    Scratch scratch;
    std::filesystem::path root = scratch / "set";
};

TEST_F(ImportCommands, ARunOnARootLearnsFromTheAudioOnItsOwnFoldsAndStoresTheDecisions) {
    const Json run = runCommand({"run", "fast", "--data", root, "--json"}).json();
    EXPECT_EQ(run.at("accuracy"), 1);
    EXPECT_EQ(run.at("classes"), Json({"high", "low"}));
    EXPECT_EQ(run.at("folds").size(), 3U);
    EXPECT_EQ(run.at("import").at("folds").at("source"), "fold");
    EXPECT_EQ(run.at("predictions").at(0).at("title"), "Tone");
    EXPECT_TRUE(contains(runCommand({"inspect", root}).output, "Classes: column \"category\" of meta/clips.csv"));
}

TEST_F(ImportCommands, ExtractedFeaturesKeepTheFoldsAndGroupsAndStayFeaturesBesideTheAudio) {
    ASSERT_EQ(runCommand({"extract", root, "--features", "rh", "--format", "csv", "--out", root / "features"}).status,
              0);
    const Json summary = runCommand({"inspect", root / "features/rh.csv", "--json"}).json();
    EXPECT_EQ(summary.at("features"), 60);
    EXPECT_EQ(summary.at("import").at("folds").at("source"), "fold");
    EXPECT_EQ(summary.at("import").at("groups").at("source"), "source_id");
}

TEST_F(ImportCommands, TrainingLeavesOutTheTracksThatAnExperimentsTestListNames) {
    scratch.write("held-out.txt", "a.flac\nb.flac\n");
    const auto experiment = scratch.write("experiment.json", R"({"format": "bellbird-experiment", "version": 1,
        "method": "fast", "data": ["set"], "test": ["held-out.txt"]})");
    EXPECT_EQ(runCommand({"train", experiment, "--out", scratch / "m.bellbird", "--json"}).json().at("instances"), 10);
}

TEST_F(ImportCommands, AModelOfTableColumnsClassifiesRowsWhoseTracksAreNearby) {
    const auto table = root / "meta/clips.csv";
    ASSERT_EQ(runCommand({"train", "cartesian", "--set", "learners=nb", "--data", table, "--audio-column", "", "--out",
                          scratch / "m.bellbird"})
                  .status,
              0);
    EXPECT_EQ(runCommand({"predict", "--model", scratch / "m.bellbird", table, "--json"}).json().at(0).at("id"),
              "a.flac");
}

TEST_F(ImportCommands, AmbiguousFoldsFailWithBothNamedUnlessTheSettingsDecide) {
    scratch.write("set/test.txt", "audio/a.flac\naudio/b.flac\n");
    const CommandResult result = runCommand({"run", "fast", "--data", root});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(contains(result.messages, "--fold-column \"fold\""));
    EXPECT_TRUE(contains(result.messages, "--fold-column \"split\""));
    EXPECT_EQ(runCommand({"run", "fast", "--data", root, "--set", "folds=2"}).status, 0);
}

} // namespace
} // namespace bellbird::test
