#include "core/base/json.h"
#include "core/extract/extraction.h"
#include "core/io/table_file.h"
#include "tests/support/command_line.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class TableCommands : public testing::Test {
protected:
    fs::path listWithArtists() const {
        writeSongs(scratch / "songs", {"folk", "rock"}, 2);
        return scratch.write("list.csv",
                             "path,label,artist\nsongs/folk/folk-a.flac,folk,One\nsongs/folk/folk-b.flac,folk,One\n"
                             "songs/rock/rock-a.flac,rock,\nsongs/rock/rock-b.flac,rock,Two\n");
    }

    Scratch scratch;
    fs::path first = scratch.write("first.csv", tableText({.shifts = {9, 0, -9}}));
    fs::path second = scratch.write("second.csv", tableText({.shifts = {0, 5, 0}, .seed = {2}}));
};

TEST(Inspect, ReportsTheAuditAsTextAndJson) {
    const Scratch folder;
    const std::string table = folder.write("a.csv", "id,x,y,class\nu,1.5,7.1,rock\nv,0.5,2.2,rock\nw,1.5,7.1,folk\n"
                                                    "x,3.1,0.4,folk\ny,0.9,5.5,jazz\n");
    const Json audit = runCommand({"inspect", table, "--json"}).json().at("audit");
    ASSERT_EQ(audit.size(), 2U);
    EXPECT_EQ(audit[0].at("kind"), "conflicting-labels");
    EXPECT_EQ(audit[0].at("instances").at(1).at("id"), "w");
    EXPECT_EQ(audit[1].at("kind"), "rare-class");
    EXPECT_TRUE(contains(runCommand({"inspect", table}).output, "u, w: identical features, labelled rock"));
}

TEST_F(TableCommands, InspectCountsRowsAndFeaturesAndTakesAChoiceOfColumns) {
    const Json json = runCommand({"inspect", first, second, "--json"}).json();
    EXPECT_EQ(json.at("instances"), 90);
    EXPECT_EQ(json.at("features"), 6);
    EXPECT_EQ(json.at("classes").at("soul"), 30);
    EXPECT_FALSE(json.contains("duration"));
    EXPECT_EQ(runCommand({"inspect", "--ignore", "x0", first, "--ignore", "x2", "--json"}).json().at("features"), 1);
    EXPECT_EQ(runCommand({"inspect", first, "--class-column", "mood"}).status, 2);
}

TEST_F(TableCommands, ExtractWritesTheSameValuesInEveryFormatAndKeepsTheGroupsOrSaysSo) {
    const fs::path list = listWithArtists();
    const Subspace expected = extractFeatures({{list}}, {"rh"}, {}, Context()).subspaces.at(0);
    for (const auto& [format, groups] : {std::pair("arff", 3), {"csv", 3}, {"somlib", 4}, {"libsvm", 4}}) {
        const CommandResult result = runCommand(
            {"extract", list, "--features", "ssd,rh", "--out", scratch / format, "--format", format, "--json"});
        ASSERT_EQ(result.status, 0) << result.messages;
        EXPECT_EQ(result.messages.contains("no place for the column \"artist\""), groups == 4);
        const std::string file = result.json().at("files").at(1).at("path");
        EXPECT_EQ(runCommand({"inspect", file, "--json"}).json().at("groups"), groups) << format;
        const Dataset back = readSources({{file}}, Context());
        ASSERT_EQ(back.featureCount(), 60U) << format;
        EXPECT_EQ(back.classes().size(), 2U);
        EXPECT_EQ(static_cast<float>(back.subspaces[0].value(3, 17)), expected.value(3, 17));
    }
}

TEST_F(TableCommands, ExtractNeverReplacesWhatItReads) {
    const std::string before = contentOf(first);
    const CommandResult result = runCommand({"extract", first, "--out", scratch.path(), "--format", "csv"});
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(contains(result.messages, "would be replaced"));
    EXPECT_EQ(contentOf(first), before);
}

TEST_F(TableCommands, ExtractRefusesFeaturesThatAreLearnt) {
    const CommandResult result =
        runCommand({"extract", listWithArtists(), "--features", "patches", "--out", scratch / "x"});
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(contains(result.messages, "learnt inside each training part"));
}

TEST_F(TableCommands, AnEnsembleRunPrintsItsModelsAndRules) {
    const std::vector<std::string> words{"run",    "cartesian", "--data", first,
                                         "--data", second,      "--set",  "learners=nb,c45"};
    EXPECT_TRUE(contains(runCommand(words).output, "Best single, nb on first"));
    auto asJson = words;
    asJson.emplace_back("--json");
    const Json json = runCommand(asJson).json();
    EXPECT_EQ(json.at("models").at(3).at("subspace"), "second");
    EXPECT_EQ(json.at("models").at(3).at("learner"), "c45");
    EXPECT_EQ(json.at("models").at(0).at("accuracy"), 1);
    EXPECT_EQ(json.at("rules").size(), 9U);
    EXPECT_EQ(json.at("rules").at("QBWWV"), json.at("accuracy"));
    EXPECT_FALSE(json.contains("window_accuracy"));
}

TEST_F(TableCommands, NoNameCanSteerTheTerminal) {
    const CommandResult result =
        runCommand({"train", "cartesian", "--data", first, "--set", "learners=nb", "--out", scratch / "m\x1b[2J"});
    EXPECT_TRUE(contains(result.output, "m\uFFFD[2J"));
}

TEST_F(TableCommands, KsvdSaysThatItNeedsAudio) {
    const CommandResult result = runCommand({"run", "ksvd", "--data", first});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(contains(result.messages, "needs audio"));
}

} // namespace
} // namespace bellbird::test
