#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/sweep_file.h"
#include "core/sweep/sweep_runner.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/tables.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

class SweepCommands : public testing::Test {
protected:
    CommandResult run(const Words& more) const {
        Words words{"run", "cartesian", "--data", first, "--set", "folds=3", "--set", "learners=nb"};
        words.append_range(more);
        return runCommand(words);
    }

    Scratch scratch;
    fs::path first = scratch.write("it's \"$HOME\" `x`; %1 %a\n#SBATCH é/first.csv", tableText({.shifts = {1, 0, -1}}));
    fs::path second = scratch.write("second.csv", tableText({.shifts = {0, 2, 0}, .seed = {2}}));
};

TEST_F(SweepCommands, ASweepRunsEachValueOnEachDatasetAndStoresEveryRun) {
    const CommandResult result = run({"--sweep", R"(learners=1nn,"nb,c45")", "--sweep", "train_on=50,100", "--dataset",
                                      first, second, "--out", scratch / "out", "--json"});
    ASSERT_EQ(result.status, 0) << result.messages;
    const Json points = result.json().at("points");
    ASSERT_EQ(points.size(), 8U);
    EXPECT_EQ(points[6].at("dataset"), "first.csv + second.csv");
    EXPECT_EQ(points[6].at("values"), (Json{{"learners", "nb,c45"}, {"train_on", 50}}));
    const Json alone = run({"--data", second, "--set", "learners=nb,c45", "--set", "train_on=50", "--json"}).json();
    EXPECT_EQ(withoutTimes(points[6].at("result")), withoutTimes(alone));
    EXPECT_EQ(points[6].at("accuracy"), alone.at("accuracy"));
    EXPECT_EQ(loadRun(scratch / "out/point-7").confusion().accuracy(), alone.at("accuracy"));
    EXPECT_EQ(loadSweepResult(scratch / "out").outcomes.size(), 8U);
}

TEST_F(SweepCommands, TheTableNamesAFailedPointAndOnlyTotalFailureIsAnError) {
    const CommandResult partly = run({"--sweep", "group=mood,none"});
    EXPECT_EQ(partly.status, 0);
    EXPECT_TRUE(contains(partly.output, "Failed: "));
    EXPECT_TRUE(contains(partly.output, percentText(run({"--set", "group=none", "--json"}).json().at("accuracy"))));
    EXPECT_EQ(run({"--sweep", "group=mood,year"}).status, 1);
}

TEST_F(SweepCommands, WrongUsageIsRefused) {
    for (const Words& words : {Words{"--sweep", "folds"},
                               {"--sweep", "folds=2,1"},
                               {"--sweep", "tempo=1,2"},
                               {"--sweep", "folds=2", "--sweep", "folds=3"},
                               {"--shard", "0/2"},
                               {"--shard", "3/2"},
                               {"--shard", "1/2/3"},
                               {"--shard", "1/2", "--no-cache"},
                               {"--shard", "1/2", "--out", scratch / "out"},
                               {"--extract-only"},
                               {"--slurm", scratch / "job.sh", "--no-cache"}}) {
        EXPECT_EQ(run(words).status, 2) << testing::PrintToString(words);
    }
    EXPECT_EQ(runCommand({"run", "cartesian", "--sources", scratch.write("s.json", "[{}]")}).status, 2);
}

TEST_F(SweepCommands, ACopiedCommandAndASavedFileGiveWhatTheSweepDoes) {
    Sweep sweep{presetNamed("cartesian").experiment()};
    sweep.base.settings.set("folds", "4");
    sweep.base.seed = {18'000'000'000'000'000'000U};
    sweep.base.sources.data = {first};
    sweep.otherDatasets = {{.data = {first, second}}};
    sweep.addAxis("learners", std::vector<QString>{"nb,1nn", "c45"});
    for (const bool edited : {false, true}) {
        if (edited) {
            sweep.base.sources.edits = {{{"s1x"}, {.excluded = true}}, {{"s2x"}, {.label = "it's\t$(odd)"}}};
            sweep.otherDatasets[0].columnsByFile[second].ignored = {"x0"};
        }
        Json expected;
        runSweep(sweep, Cache(), Context(), {.finished = [&](const SweepResult&, const auto& done) {
                     expected.push_back(withoutTimes(runJson(*done)));
                 }});
        EXPECT_EQ(expected[0]["predictions"].size(), edited ? 89U : 90U);
        saveSweep(sweep, scratch / "sweep.json");
        for (const CommandResult& result : {runInShell(shellCommand(sweep) + u" --json", scratch.path()),
                                            runCommand({"run", scratch / "sweep.json", "--json"})}) {
            ASSERT_EQ(result.status, 0) << result.messages;
            for (size_t point = 0; point < expected.size(); ++point) {
                EXPECT_EQ(withoutTimes(result.json().at("points").at(point).at("result")), expected[point]);
            }
        }
    }
    EXPECT_EQ(runCommand({"train", scratch / "sweep.json", "--out", scratch / "model"}).status, 2);
}

TEST_F(SweepCommands, ShardsAndALastRunGiveTheResultOfOneProcess) {
    size_t folds = 0;
    for (const char* shard : {"2/2", "1/2"}) {
        folds += run({"--set", "learners=rf,c45", "--cache", scratch / "cache", "--shard", shard, "--json"})
                     .json()
                     .at("folds")
                     .get<size_t>();
    }
    EXPECT_EQ(folds, 3U);
    EXPECT_EQ(withoutTimes(run({"--set", "learners=rf,c45", "--cache", scratch / "cache", "--json"}).json()),
              withoutTimes(run({"--set", "learners=rf,c45", "--no-cache", "--json"}).json()));
}

TEST_F(SweepCommands, TheStepsOfTheSlurmScriptGiveTheResultOfOneProcess) {
    const fs::path out = first.parent_path() / "out";
    ASSERT_EQ(
        run({"--slurm", scratch / "job.sh", "--shards", "2", "--cache", first.parent_path() / "cache", "--out", out})
            .status,
        0);
    const CommandResult steps = runInShell("set -e; for step in extract folds; do for task in 1 2; do "
                                           "SLURM_ARRAY_TASK_ID=$task sh job.sh $step; done; done; sh job.sh assemble",
                                           scratch.path());
    ASSERT_EQ(steps.status, 0) << steps.messages;
    EXPECT_TRUE(contains(steps.output, "Shard 2/2 is done (tracks: 0, folds: 1)"));
    EXPECT_EQ(withoutTimes(runJson(loadRun(out))), withoutTimes(run({"--json"}).json()));
}

} // namespace
} // namespace bellbird::test
