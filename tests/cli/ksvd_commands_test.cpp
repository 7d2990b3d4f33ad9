#include "core/base/json.h"
#include "tests/support/command_line.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

class KsvdCommands : public testing::Test {
protected:
    CommandResult small(const char* command, const Words& more) const {
        Words words{command,   "ksvd",  "--data",       songs,   "--set",
                    "atoms=6", "--set", "iterations=5", "--set", "window=0.5"};
        if (words.front() == "run" && !std::ranges::contains(more, "--test")) {
            words.append_range(Words{"--set", "folds=2"});
        }
        words.append_range(more);
        return runCommand(words);
    }

    Scratch scratch;
    fs::path songs = writeSongs(scratch / "songs", {"bass", "médium"}, 4);
};

void expectFailure(const CommandResult& result, int status, const QString& named) {
    EXPECT_EQ(result.status, status) << result.messages;
    EXPECT_TRUE(contains(result.messages, named));
    EXPECT_EQ(result.output, "");
}

TEST_F(KsvdCommands, RunPrintsTheContractsFieldsListsSkippedFilesAndStoresTheRun) {
    const fs::path broken = scratch.write("songs/bass/broken.wav", "no music");
    const CommandResult result = small("run", {"--json", "--out", scratch / "run"});
    ASSERT_EQ(result.status, 0) << result.messages;
    const Json json = result.json();
    EXPECT_EQ(json.at("accuracy"), 1);
    EXPECT_GT(json.at("window_accuracy"), 0.9);
    EXPECT_EQ(json.at("classes"), Json::array({"bass", "médium"}));
    EXPECT_EQ(json.at("confusion"), Json::parse("[[4, 0], [0, 4]]"));
    EXPECT_GT(json.at("stages").at("dictionary"), 0);
    ASSERT_EQ(json.at("predictions").size(), 8U);
    for (const Json& prediction : json["predictions"]) {
        EXPECT_TRUE(prediction.at("id").get<std::string>().starts_with(prediction.at("truth").get<std::string>()));
        EXPECT_EQ(prediction.at("label"), prediction["truth"]);
        EXPECT_TRUE(prediction.at("fold") == 1 || prediction["fold"] == 2);
    }
    EXPECT_EQ(json.at("problems").at(0).at("path"), broken.string());
    EXPECT_TRUE(contains(result.messages, toText(broken) + ": " + json["problems"][0].at("message").get<QString>()));
    EXPECT_EQ(Json::parse(contentOf(scratch / "run/run.json")).at("predictions"), json["predictions"]);
}

TEST_F(KsvdCommands, RunMarksFullDataAsOptimisticInTextAndJsonAndNothingElse) {
    EXPECT_EQ(small("run", {"--set", "protocol=full-data", "--json"}).json().at("optimistic"), true);
    const QString text = small("run", {"--set", "protocol=full-data"}).output;
    EXPECT_TRUE(contains(text, "Accuracy per track (optimistic)"));
    EXPECT_TRUE(contains(text, "Accuracy per window (optimistic)"));
    const QString honest = small("run", {}).output;
    EXPECT_TRUE(contains(honest, "8 of 8"));
    EXPECT_FALSE(honest.contains("optimistic", Qt::CaseInsensitive));
}

TEST_F(KsvdCommands, RunDependsOnTheSeedButNotOnThreadsOrCache) {
    const auto predictions = [&](Words options) {
        options.emplace_back("--json");
        return small("run", options).json().at("predictions");
    };
    const Json first = predictions({"--threads", "1", "--no-cache", "--cache", scratch / "cache"});
    EXPECT_FALSE(fs::exists(scratch / "cache"));
    EXPECT_EQ(predictions({"--threads", "2", "--cache", scratch / "cache"}), first);
    EXPECT_TRUE(fs::exists(scratch / "cache"));
    EXPECT_NE(predictions({"--seed", "2", "--cache", scratch / "cache"}), first);
}

TEST_F(KsvdCommands, RunTakesAnExperimentFileAndATestListWhoseSharedArtistsItCounts) {
    scratch.write("train.csv", "path,label,artist\nsongs/bass/bass-a.flac,low,A\nsongs/bass/bass-b.flac,low,B\n"
                               "songs/médium/médium-a.flac,high,C\nsongs/médium/médium-b.flac,high,D\n");
    const fs::path test =
        scratch.write("test.csv", "path,label,artist\nsongs/bass/bass-c.flac,low,A\nsongs/bass/bass-d.flac,low,E\n");
    const fs::path file = scratch.write("mine.json", R"({"format": "bellbird-experiment", "version": 1,
        "method": "ksvd", "data": "train.csv", "settings": {"atoms": 4, "iterations": 9}})");
    const Json json = runCommand({"run", file, "--test", test, "--set", "iterations=3", "--json"}).json();
    EXPECT_EQ(json.at("confusion"), Json::parse("[[0, 0], [0, 2]]"));
    EXPECT_EQ(json.at("test_tracks_with_group_in_training"), 1);
    EXPECT_EQ(json["experiment"]["settings"]["atoms"], 4);
    EXPECT_EQ(json["experiment"]["settings"]["iterations"], 3);
}

TEST_F(KsvdCommands, TrainSavesAModelThatPredictAnswersWithFileByFile) {
    const fs::path model = scratch / "model";
    EXPECT_EQ(small("train", {"--out", model, "--json"}).json().at("instances"), 8);
    const fs::path song = scratch / "new.flac";
    writeSong(song, songInStyle(1, {7}));
    const fs::path missing = scratch / "missing.wav";

    const CommandResult result = runCommand({"predict", "--model", model, missing, song, "--json"});
    EXPECT_EQ(result.status, 0);
    const Json json = result.json();
    ASSERT_EQ(json.size(), 2U);
    EXPECT_EQ(json[0], (Json{{"path", missing.string()}, {"message", "no such file"}}));
    EXPECT_EQ(json[1].at("path"), song.string());
    EXPECT_EQ(json[1].at("label"), "médium");
    const Json& probabilities = json[1].at("probabilities");
    EXPECT_NEAR(probabilities.at("bass").get<double>() + probabilities.at("médium").get<double>(), 1, 1e-9);

    EXPECT_TRUE(contains(runCommand({"predict", "--model", model, song}).output, "new.flac  médium"));
    expectFailure(runCommand({"predict", "--model", model, missing}), 1, "missing.wav: no such file");
    expectFailure(runCommand({"predict", "--model", song, song}), 1, "new.flac: not a bellbird-model file");
}

TEST_F(KsvdCommands, WrongUsageIsStatusTwoAndNamesTheMistake) {
    expectFailure(runCommand({}), 2, "predict");
    expectFailure(runCommand({"dance"}), 2, "dance");
    expectFailure(runCommand({"run", "ksvd"}), 2, "--data");
    expectFailure(runCommand({"run", "kvsd", "--data", songs}), 2, "ksvd");
    expectFailure(small("train", {}), 2, "--out");
    expectFailure(small("run", {"--set", "atoms"}), 2, "KEY=VALUE");
    expectFailure(small("run", {"--set", "atoms=0"}), 2, "from 1 to");
    expectFailure(small("run", {"--set", "group=album"}), 2, "album");
    expectFailure(small("run", {"--threads", "0"}), 2, "--threads");
    expectFailure(small("run", {"--seed", "-1"}), 2, "--seed");
}

TEST_F(KsvdCommands, NoUsableInputIsStatusOneAndNamesTheCause) {
    scratch.write("junk/a/noise.wav", "no music");
    expectFailure(runCommand({"run", "ksvd", "--data", scratch / "nowhere"}), 1, "nowhere: no such file");
    expectFailure(runCommand({"run", "ksvd", "--data", scratch / "junk"}), 1, "noise.wav");
    expectFailure(runCommand({"run", "ksvd", "--data", songs / "bass"}), 1, "two classes");
    expectFailure(small("run", {"--test", scratch / "junk"}), 1, "noise.wav");
    expectFailure(small("run", {"--test", songs}), 1, "nothing is left to train on");
    expectFailure(runCommand({"demo", songs}), 1, "not empty");
}

TEST_F(KsvdCommands, AnOutputThatCannotBeWrittenIsRefusedBeforeAnyWork) {
    for (const CommandResult& result :
         {small("train", {"--out", songs}), small("run", {"--out", songs / "bass/bass-a.flac"})}) {
        expectFailure(result, 1, "cannot be written");
        EXPECT_FALSE(result.messages.contains("Reading"));
    }
}

TEST_F(KsvdCommands, PredictUsesTheBuiltInModelUnlessGivenAnother) {
    const Json answer = runCommand({"predict", songs / "bass/bass-a.flac", "--json"}).json().at(0);
    EXPECT_EQ(answer.at("probabilities").size(), 10U);
    EXPECT_EQ(answer.at("unsure"), answer["probabilities"].at(answer.at("label").get<std::string>()) < 0.5);
}

TEST(PredictCommand, TheBuiltInModelKeepsItsAnswersOnFixedAudio) {
    const std::map<std::string, std::vector<double>> expectedByFile{
        {"ambient.flac", {0.0262, 0.1191, 0.757, 0.0171, 0.0057, 0.0133, 0.0532, 0.0028, 0.005, 0.0006}},
        {"dance.flac", {0.2326, 0.0079, 0.2568, 0.1498, 0.0219, 0.0474, 0.0082, 0.0018, 0.079, 0.1946}},
        {"rock.flac", {0.11, 0.0079, 0.1762, 0.06, 0.048, 0.0747, 0.0557, 0.0028, 0.0592, 0.4055}}};
    for (const auto& [file, expected] : expectedByFile) {
        const Json actual =
            runCommand({"predict", sourceFile("tests/fixtures/v1") / file, "--json"}).json().at(0).at("probabilities");
        ASSERT_EQ(actual.size(), expected.size());
        for (size_t index = 0; const auto& [genre, probability] : actual.items()) {
            EXPECT_NEAR(probability.get<double>(), expected[index++], 0.001) << file << ' ' << genre;
        }
    }
}

TEST(ListCommand, ShowsThePublishedConfigurationAsTheKsvdPreset) {
    const Json presets = runCommand({"list", "--json"}).json().at("presets");
    const auto ksvd = std::ranges::find_if(presets, [](const Json& preset) { return preset.at("id") == "ksvd"; });
    ASSERT_TRUE(ksvd != presets.end());
    const QString text = runCommand({"list"}).output;
    for (const char* setting : {"frames=spectrogram", "atoms=200", "sparsity=1", "iterations=50", "update=approximate",
                                "window=5", "c=0.3553", "protocol=cv", "group=auto"}) {
        EXPECT_TRUE(contains(text, '`' + QString(setting) + '`'));
    }
}

TEST(DemoCommand, WritesACollectionThatThePresetFindsInterestingAndCallsSynthetic) {
    const Scratch scratch;
    EXPECT_EQ(runCommand({"demo", scratch.path(), "--json"}).json().at("instances"), 72);
    const Json json = runCommand({"run", "ksvd", "--data", scratch.path(), "--set", "folds=3", "--json"}).json();
    EXPECT_GT(json.at("accuracy"), 0.6);
    EXPECT_LT(json.at("accuracy"), 0.97);
    EXPECT_EQ(json.at("synthetic"), true);
    EXPECT_EQ(json.at("problems"), Json::array());
    EXPECT_EQ(json.at("notes"), Json::array());
}

} // namespace
} // namespace bellbird::test
