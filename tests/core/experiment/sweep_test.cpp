#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "core/methods/training_share.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/sweep_file.h"
#include "core/sweep/sweep_runner.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"

#include <numeric>

namespace bellbird::test {
namespace {

using Texts = std::vector<QString>;

class Sweeps : public testing::Test {
protected:
    Sweep onTable() const {
        Sweep sweep{presetNamed("cartesian").experiment()};
        sweep.base.settings.set("learners", "nb");
        sweep.base.settings.set("folds", "3");
        sweep.base.sources.data = {scratch.write("table.csv", tableText({.shifts = {1, 0, -1}}))};
        return sweep;
    }

    Sweep onSongs() const {
        Sweep sweep{presetNamed("ksvd").experiment()};
        for (const auto& [key, value] :
             {std::pair("atoms", "4"), {"iterations", "2"}, {"folds", "3"}, {"window", "0.5"}}) {
            sweep.base.settings.set(key, value);
        }
        sweep.base.sources.data = {writeSongs(scratch / "songs", {"folk", "rock"}, 3)};
        return sweep;
    }

    /// A fold that comes from the cache shows no dictionary, and any other one for each of the two classes.
    static size_t foldsComputedBy(const std::function<void(const Context&)>& work) {
        size_t curves = 0;
        work(Context({.curve = [&](const CurvePoint& point) { curves += point.iteration == 1 ? 1 : 0; }}));
        return curves / 2;
    }

    static Json resultsOf(const Sweep& sweep, const Cache& used, const Context& context = Context()) {
        Json runs = Json::array();
        runSweep(sweep, used, context, {.finished = [&](const SweepResult&, const auto& run) {
                     runs.push_back(run ? withoutTimes(runJson(*run)) : Json());
                 }});
        return runs;
    }

    static Json foldsOf(const Json& run) {
        Json folds;
        for (const Json& prediction : run.at("predictions")) {
            folds.push_back({prediction.at("id"), prediction.at("fold")});
        }
        return folds;
    }

    Scratch scratch;
    Cache cache{scratch / "cache"};
};

TEST_F(Sweeps, ValuesAreSplitAtCommasOutsideQuotes) {
    const Texts values{"rp,ssd", "rh", "a \"b\""};
    EXPECT_EQ(splitValues(" \"rp,ssd\" , rh ,\"a \"\"b\"\"\""), values);
    EXPECT_EQ(splitValues(joinValues(values)), values);
    EXPECT_EQ(splitValues("1,,2,"), (Texts{"1", "", "2", ""}));
    EXPECT_TRUE(splitValues(" ").empty());
    EXPECT_THROW(splitValues("\"rp,ssd"), UsageError);
}

TEST_F(Sweeps, UnsoundAxesAreRefusedBeforeAnythingRuns) {
    Sweep sweep{presetNamed("ksvd").experiment()};
    EXPECT_TRUE(contains(errorOf([&] { sweep.addAxis("atom", Texts{"1"}); }), "no setting"));
    EXPECT_TRUE(contains(errorOf([&] { sweep.addAxis("atoms", Texts{"8", "0"}); }), "cannot be \"0\""));
    EXPECT_TRUE(contains(errorOf([&] { sweep.addAxis("atoms", {}); }), "no values"));
    sweep.addAxis("Atoms", Texts{"8", "8.0", "16"});
    EXPECT_EQ(sweep.axes[0], (SweepAxis{"atoms", {"8", "16"}}));
    EXPECT_TRUE(contains(errorOf([&] { sweep.addAxis("atoms", Texts{"4"}); }), "twice"));
    sweep.addAxis("split", Texts{"50", "80"});
    EXPECT_TRUE(contains(errorOf([&] { sweep.requireSound(); }), "changes nothing while protocol"));
    sweep.addAxis("protocol", Texts{"cv", "split"});
    EXPECT_NO_THROW(sweep.requireSound());
    sweep.otherDatasets.resize(Sweep::mostPoints);
    EXPECT_TRUE(contains(errorOf([&] { sweep.requireSound(); }), "the limit is"));
}

TEST_F(Sweeps, EachPointIsItsOwnRunOnTheSameTestFolds) {
    Sweep sweep = onTable();
    sweep.addAxis("learners", Texts{"1nn", "nb,c45"});
    sweep.addAxis("train_on", Texts{"30", "100"});
    const Json runs = resultsOf(sweep, cache);
    ASSERT_EQ(runs.size(), 4U);
    for (const Json& run : runs) {
        EXPECT_EQ(foldsOf(run), foldsOf(runs[0]));
    }
    EXPECT_EQ(runs[0]["folds"][0]["training_tracks"], 18);
    EXPECT_EQ(runs[1]["folds"][0]["training_tracks"], 60);
    Experiment third = sweep.base;
    third.settings.set("learners", "nb,c45");
    third.settings.set("train_on", "30");
    EXPECT_EQ(runs[2], withoutTimes(runJson(runExperiment(third, Cache(), Context()))));
}

TEST_F(Sweeps, AFailingPointLosesNoOtherAndIsStoredWithThem) {
    Sweep sweep = onTable();
    sweep.addAxis("group", Texts{"no such column", "none"});
    sweep.otherDatasets = {{.data = {scratch / "missing.csv"}},
                           {.data = {scratch.write("b/table.csv", tableText({.shifts = {20, 0, -20}}))}}};
    const SweepResult result = runSweep(sweep, cache, Context());
    EXPECT_EQ(result.failureCount(), 4U);
    ASSERT_TRUE(result.score(1) && result.score(5));
    EXPECT_LT(result.score(1)->tracks.overall, 0.9);
    EXPECT_EQ(result.score(5)->tracks.overall, 1);
    EXPECT_EQ(sweep.pointName(5), "b/table.csv, group=none");

    saveSweepResult(result, sweepFileIn(scratch / "out"));
    EXPECT_EQ(sweepResultJson(loadSweepResult(scratch / "out")), sweepResultJson(result));
    Json damaged = Json::parse(contentOf(scratch / "out/sweep.json"));
    damaged["points"].push_back(damaged["points"][1]);
    EXPECT_TRUE(contains(errorOf([&] { loadSweepResult(scratch.write("bad.json", damaged.dump())); }), "damaged"));
}

TEST_F(Sweeps, APointCarriesNoWarningOrTimeOfAnEarlierOne) {
    Sweep sweep = onSongs();
    sweep.addAxis("atoms", Texts{"4000", "4"});
    const Context context;
    std::vector<std::shared_ptr<const bellbird::Run>> runs;
    runSweep(sweep, cache, context, {.finished = [&](const SweepResult&, const auto& run) { runs.push_back(run); }});
    EXPECT_GT(runs[0]->notes.size(), runs[1]->notes.size());
    EXPECT_NEAR(runs[0]->seconds() + runs[1]->seconds(), bellbird::Run{.stages = context.stageTimes()}.seconds(), 1e-6);
}

TEST_F(Sweeps, MoreRepeatsComputeOnlyTheNewFolds) {
    Experiment experiment = onSongs().base;
    Json result;
    const auto run = [&](const Context& context) {
        result = withoutTimes(runJson(runExperiment(experiment, cache, context)));
    };
    EXPECT_EQ(foldsComputedBy(run), 3U);
    experiment.settings.set("repeats", "3");
    EXPECT_EQ(foldsComputedBy(run), 6U);
    EXPECT_EQ(result, withoutTimes(runJson(runExperiment(experiment, Cache(), Context()))));
}

TEST_F(Sweeps, ALearningCurveTakesNestedSamplesOfWholeGroupsFromEveryClass) {
    std::vector<Membership> members(126);
    for (size_t row = 0; row < members.size(); ++row) {
        members[row] = {row / 60, row / 3};
    }
    std::vector<size_t> rows(members.size() - 3);
    std::ranges::iota(rows, size_t{0});
    Settings settings = presetNamed("ksvd").experiment().settings;
    std::vector<size_t> smaller;
    for (const auto& [percent, perClass] : {std::pair("1", 3), {"25", 15}, {"50", 30}, {"100", 60}}) {
        settings.set("train_on", percent);
        const std::vector<size_t> used = usedForTraining(rows, members, settings, {7});
        EXPECT_TRUE(std::ranges::includes(used, smaller) && std::ranges::includes(rows, used));
        const auto countOf = [&](auto part, size_t value) {
            return std::ranges::count(used, value, [&](size_t row) { return members[row].*part; });
        };
        EXPECT_EQ((std::array{countOf(&Membership::label, 0), countOf(&Membership::label, 1),
                              countOf(&Membership::label, 2)}),
                  (std::array<ptrdiff_t, 3>{perClass, perClass, 3}));
        EXPECT_TRUE(std::ranges::all_of(used, [&](size_t row) { return countOf(&Membership::group, row / 3) == 3; }));
        smaller = used;
    }
}

TEST_F(Sweeps, ShardsComputeEachFoldOnceAndLeaveTheLastRunNothingButAssembly) {
    Sweep sweep = onSongs();
    sweep.addAxis("atoms", Texts{"3", "5"});
    sweep.addAxis("protocol", Texts{"cv", "full-data"});
    std::vector<size_t> computed;
    for (const char* name : {"3/4", "1/4", "4/4", "2/4"}) {
        computed.push_back(foldsComputedBy([&](const Context& context) {
            runShard(sweep, Shard::parse(name), ShardWork::ExtractionAndFolds, cache, context);
        }));
    }
    EXPECT_EQ(computed, (std::vector<size_t>{2, 2, 2, 2}));
    Json assembled;
    EXPECT_EQ(foldsComputedBy([&](const Context& context) { assembled = resultsOf(sweep, cache, context); }), 0U);
    EXPECT_EQ(assembled, resultsOf(sweep, Cache()));
}

TEST_F(Sweeps, ShardsShareOutTheExtraction) {
    Sweep sweep{presetNamed("fast").experiment()};
    sweep.base.sources = onSongs().base.sources;
    const auto entriesAfter = [&](const Shard& shard) {
        runShard(sweep, shard, ShardWork::Extraction, cache, Context());
        return std::ranges::count_if(std::filesystem::recursive_directory_iterator(scratch / "cache"),
                                     [](const auto& file) { return file.path().filename().native().size() == 32; });
    };
    const auto third = entriesAfter({0, 3});
    EXPECT_GT(third, 2);
    EXPECT_EQ(entriesAfter({1, 3}), 2 * third);
    EXPECT_EQ(entriesAfter({2, 3}), 3 * third);
    EXPECT_EQ(entriesAfter({}), 3 * third);
}

TEST_F(Sweeps, AShardThatCannotHandOnItsFoldsFails) {
    const Cache blocked(scratch.write("a file", "") / "cache");
    EXPECT_TRUE(contains(errorOf([&] { runShard(onTable(), {}, ShardWork::ExtractionAndFolds, blocked, Context()); }),
                         "did not keep"));
}

TEST_F(Sweeps, AnyBytesComeThroughTheShellUnchanged) {
    std::string everyByte(255, '\0');
    std::ranges::iota(everyByte, '\1');
    for (const std::string& bytes :
         {everyByte, std::string("it's $HOME `x` ~ * é\n"), std::string("a\n"), std::string()}) {
        EXPECT_EQ(runInShell(u"set -- " + shellWord(bytes) + uR"(; printf %s "$#$1" > word)", scratch.path()).status,
                  0);
        EXPECT_EQ(contentOf(scratch / "word"), '1' + bytes);
    }
    EXPECT_EQ(shellWord("atoms=1,2"), "atoms=1,2");
}

} // namespace
} // namespace bellbird::test
