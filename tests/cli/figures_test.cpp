#include "core/base/json.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/sweep_file.h"
#include "tests/support/command_line.h"
#include "tests/support/expect.h"
#include "tests/support/shell.h"
#include "tests/support/tables.h"
#include "tests/support/tagged_audio.h"

namespace bellbird::test {
namespace {

using Words = std::vector<std::string>;

class Figures : public testing::Test {
protected:
    CommandResult runOnTable(const Words& options, const char* command = "run") const {
        Words words{command, "cartesian", "--data", table, "--set", "learners=nb"};
        words.append_range(options);
        return runCommand(words);
    }

    Scratch scratch;
    std::string table = scratch.write("first.csv", tableText({.shifts = {2, 0, -2}}));
    std::string otherTable = scratch.write("second.csv", tableText({.shifts = {0, 2, 0}, .seed = {2}}));
    std::string testTable = scratch.write("test.csv", tableText({.shifts = {2, 0, -2}, .seed = {3}, .prefix = "t"}));
};

TEST_F(Figures, ASettingWithoutAnEffectIsRefusedWithItsCause) {
    const std::vector<std::pair<Words, QString>> cases{
        {{"--set", "split=80"}, R"(split has no effect: protocol is "cv", and not split)"},
        {{"--set", "folds=5", "--set", "protocol=split"}, R"(folds has no effect: protocol is "split")"},
        {{"--set", "folds=5", "--test", testTable}, "folds has no effect: a test set is supplied"},
        {{"--sweep", "folds=2,5", "--test", testTable}, "folds has no effect: a test set is supplied"},
        {{"--set", "rf.trees=7"}, R"(learners is "nb", which does not include rf)"},
        {{"--set", "c45.confidence=0.1"}, "which does not include c45"},
        {{"--set", "rf.trees=7", "--sweep", "learners=nb,c45"}, "does not include rf"},
        {{"--set", "learners=nb,rf", "--set", "without=first:rf", "--set", "rf.trees=7"}, "without excludes rf"},
        {{"--set", "atoms=5"}, R"(ksvd is "off")"},
        {{"--set", "rule=MAJ"}, "only one member"},
        {{"--sweep", "inner_folds=2,3"}, "only one member"},
        {{"--data", otherTable, "--set", "fusion=early", "--set", "selection=pareto"}, "only one member"},
        {{"--set", "fusion=early"}, "only one subspace"},
        {{"--set", "excerpt=5"}, "no subspace is extracted from audio"},
        {{"--set", "audio_features=rp"}, "is not audio"}};
    for (const auto& [options, cause] : cases) {
        const CommandResult result = runOnTable(options);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_TRUE(contains(result.messages, cause));
    }
    const CommandResult training = runOnTable({"--set", "train_on=50", "--out", scratch / "model"}, "train");
    EXPECT_EQ(training.status, 2);
    EXPECT_TRUE(contains(training.messages, "train fits all of the data"));
}

TEST_F(Figures, ASettingIsAcceptedInAnyOrderIfAnyPointUsesIt) {
    for (const Words& options : {Words{"--set", "split=80", "--set", "protocol=split"},
                                 {"--set", "split=80", "--set", "folds=2", "--sweep", "protocol=cv,split"},
                                 {"--set", "rf.trees=3", "--sweep", "learners=nb,rf"},
                                 {"--set", "rule=MAJ", "--data", otherTable},
                                 {"--set", "rule=MAJ", "--dataset", table, otherTable}}) {
        const CommandResult result = runOnTable(options);
        EXPECT_EQ(result.status, 0) << result.messages;
    }
}

TEST_F(Figures, AStoredExperimentWithIneffectiveSettingsRunsAsAFileACommandAndAScript) {
    Sweep sweep{presetNamed("cartesian").experiment()};
    sweep.base.sources = {{table}, {testTable}};
    for (const auto& [key, value] : {std::pair("learners", "nb"), {"folds", "4"}, {"split", "70"}, {"rf.trees", "3"}}) {
        sweep.base.settings.set(key, value);
    }
    const CommandResult copied = runInShell(shellCommand(sweep) + u" --json", scratch.path());
    ASSERT_EQ(copied.status, 0) << copied.messages;
    sweep.base.settings.set("rule", "MAJ");
    saveSweep(sweep, scratch / "experiment.json");
    EXPECT_EQ(runCommand({"run", scratch / "experiment.json", "--json"}).json().at("predictions"),
              copied.json().at("predictions"));
    ASSERT_EQ(
        runCommand({"run", scratch / "experiment.json", "--slurm", scratch / "job.sh", "--cache", scratch / "cache"})
            .status,
        0);
    const CommandResult job = runInShell("sh job.sh assemble", scratch.path());
    EXPECT_EQ(job.status, 0) << job.messages;
}

TEST_F(Figures, TheTextReportHasTheBaselineTheOverlapAndTheActualK) {
    const QString text = runOnTable({"--set", "learners=1nn", "--set", "1nn.k=5"}).output.simplified();
    EXPECT_TRUE(contains(text, "Majority baseline " + percentText(1.0 / 3).simplified()));
    EXPECT_TRUE(contains(text, "Balanced accuracy"));
    EXPECT_TRUE(contains(text, "may overlap between training and test"));
    EXPECT_TRUE(contains(text, "5-NN (Euclidean) alone on first"));
    EXPECT_FALSE(text.contains("1nn") || text.contains("1-NN"));
    EXPECT_TRUE(contains(runOnTable({"--sweep", "learners=nb,1nn"}).output, "Best, chosen on the test folds"));
}

TEST_F(Figures, PredictNamesTheArtistAndTitle) {
    writeTaggedTone(scratch / "01.flac", 440, {{"artist", "Ada"}, {"title", "First\nLight"}}, 3);
    const QString line = runCommand({"predict", scratch / "01.flac"}).output.trimmed();
    EXPECT_TRUE(contains(line, "01.flac"));
    EXPECT_TRUE(line.endsWith("Ada – First Light")) << line;
}

} // namespace
} // namespace bellbird::test
