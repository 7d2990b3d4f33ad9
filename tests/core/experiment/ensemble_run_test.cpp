#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/experiment/model.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "core/extract/survey.h"
#include "core/methods/grid.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"

#include <QRegularExpression>

#include <format>
#include <ranges>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

using Changes = std::initializer_list<std::pair<const char*, const char*>>;

Json toJsonWithoutTimes(const Run& run) {
    Json json = runJson(run);
    json.erase("stages");
    for (Json& model : json.at("models")) {
        model.erase("training_seconds");
        model.erase("test_seconds");
    }
    return json;
}

class EnsembleRun : public testing::Test {
protected:
    Experiment experiment(Changes changes = {}) const {
        Experiment small = presetOrFile("cartesian");
        for (const Changes& list : {Changes{{"folds", "3"}, {"rf.trees", "10"}}, changes}) {
            for (const auto& [key, value] : list) {
                small.settings.set(key, value);
            }
        }
        small.sources = sources;
        return small;
    }

    bellbird::Run run(Changes changes = {}, const Cache& cache = {}, const Context& context = Context()) const {
        return runExperiment(experiment(changes), cache, context);
    }

    Scratch scratch;
    // Each file tells one class from the other two, so only together do they tell all three.
    Sources sources{{scratch.write("first.csv", tableText({.shifts = {5, 0, 0}})),
                     scratch.write("second.csv", tableText({.shifts = {0, 5, 0}, .seed = {2}}))}};
};

TEST_F(EnsembleRun, TrainsEveryLearnerOnEverySubspaceAndBeatsTheBestOfThem) {
    double progress = 0;
    double tested = 0;
    const auto result = run({{"rule", "avg"}}, {},
                            Context({.progress = [&](double fraction, const QString&) { progress = fraction; },
                                     .member = [&](const MemberScore& score) { tested += score.tested; }}));
    ASSERT_EQ(result.members.size(), 20U);
    EXPECT_EQ(result.members[13].member, (Member{"second", "ripper"}));
    EXPECT_TRUE(contains(result.members[13].description, "=> rock"));
    EXPECT_EQ(result.rules.size(), 9U);
    EXPECT_EQ(result.confusion().counts(), result.confusion(result.rules[1].labels).counts());
    EXPECT_GT(result.confusion().accuracy(), 0.9);
    EXPECT_LT(result.confusion(result.bestMember()->labels).accuracy(), 0.8);
    EXPECT_EQ(tested, 20 * result.predictions.size());
    EXPECT_GT(progress, 0.99);
}

TEST_F(EnsembleRun, FusesEarlySelectsMembersAndFiltersFeatures) {
    const auto fused = run({{"fusion", "early"}, {"learners", "nb"}});
    EXPECT_EQ(fused.members.at(0).member, (Member{"fused", "nb"}));
    EXPECT_GT(fused.confusion().accuracy(), 0.9);
    EXPECT_LT(run({{"selection", "pareto"}}).folds[0].committee.value_or(Committee()).selected.size(), 20U);
    for (const char* filter : {"infogain", "fcbf"}) {
        const auto filtered =
            run({{"fusion", "early"}, {"learners", "1nn"}, {"filter", filter}, {"max_features", "2"}});
        EXPECT_GT(filtered.confusion().accuracy(), 0.9) << filter;
    }
}

TEST_F(EnsembleRun, ScoresChanceOnNoiseEvenWhenItChoosesAmongThousandsOfFeatures) {
    sources.data = {scratch.write("noise.csv", tableText({.shifts = {0, 0, 0}, .features = 2000}))};
    const auto result = run({{"learners", "nb,1nn,svm-lin"}, {"filter", "infogain"}, {"max_features", "10"}});
    EXPECT_NEAR(result.confusion().accuracy(), 1 / 3.0, 0.14);
}

TEST_F(EnsembleRun, LearnsNothingFromATestRow) {
    const std::string test = "id,x0,x1,x2,class\nkept,2.5,0.1,-0.3,jazz\n";
    sources = {{sources.data[0]}, {scratch.write("test.csv", test)}};
    const Json alone = toJsonWithoutTimes(run({{"filter", "fcbf"}}));
    scratch.write("test.csv", test + "wild,900.5,-900.5,900.5,soul\nother,5.5,0.5,0.5,rock\n");
    const Json beside = toJsonWithoutTimes(run({{"filter", "fcbf"}}));
    EXPECT_EQ(beside["predictions"][0], alone["predictions"][0]);
    EXPECT_EQ(beside["folds"][0].at("committee"), alone["folds"][0].at("committee"));
}

TEST_F(EnsembleRun, KeepsGroupsWholeInTheInnerFoldsToo) {
    // A singer's rows are nearly the same, and the labels are arbitrary.
    Random random({3});
    std::string text = "x,y,singer,class\n";
    for (int singer = 0; singer < 60; ++singer) {
        const std::array centre{random.gaussian(), random.gaussian()};
        for (int song = 0; song < 4; ++song) {
            text +=
                std::format("{},{},{},{}\n", centre[0] + song * 1e-3, centre[1], singer, singer % 2 == 0 ? "p" : "q");
        }
    }
    sources.data = {scratch.write("singers.csv", text)};
    const auto innerAccuracy = [&](const char* group) {
        return run({{"learners", "1nn,nb"}, {"group", group}})
            .folds[0]
            .committee.value_or(Committee())
            .accuracies.at(0);
    };
    EXPECT_GT(innerAccuracy("none"), 0.8);
    EXPECT_LT(innerAccuracy("singer"), 0.7);
}

TEST_F(EnsembleRun, LearnsItsVocabularyFromTheTrainingPart) {
    std::string text = "id,lyrics,class\n";
    for (int row = 0; row < 30; ++row) {
        text += std::format("s{}x,oh my {} and the word{} goes on,{}\n", row, row % 2 == 0 ? "whisky" : "highway", row,
                            row % 2 == 0 ? "folk" : "rock");
    }
    sources.data = {scratch.write("words.csv", text)};
    const auto result = run({{"learners", "c45"}});
    EXPECT_EQ(result.confusion().accuracy(), 1);
    EXPECT_TRUE(result.members.at(0).description.contains(QRegularExpression("^(whisky|highway) <=")));
}

TEST_F(EnsembleRun, GivesTheSameOnOneThreadFromTheCacheAndFromItsFile) {
    const Cache cache(scratch / "cache");
    const auto result = run({}, cache);
    withThreads(1, [&] { EXPECT_EQ(toJsonWithoutTimes(run()), toJsonWithoutTimes(result)); });
    EXPECT_EQ(runJson(run({}, cache))["models"], runJson(result)["models"]);
    saveRun(result, scratch / "run.json");
    EXPECT_EQ(runJson(loadRun(scratch / "run.json")), runJson(result));

    scratch.write("second.csv", tableText({.shifts = {0, 0, 0}, .seed = {2}}));
    EXPECT_EQ(toJsonWithoutTimes(run({}, cache)), toJsonWithoutTimes(run()));
}

TEST_F(EnsembleRun, TheTickedCellsAreWhatTheSettingsSpell) {
    const Dataset dataset = survey(sources, {}, Context());
    Settings settings = experiment().settings;
    const std::vector<Member> cells{{"first", "nb"}, {"second", "nb"}, {"second", "rf"}};
    setTickedCells(settings, dataset, cells);
    EXPECT_EQ(settings.text("without"), "first:rf");
    EXPECT_EQ(tickedCells(settings, dataset), cells);
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { run({{"features", "third"}}); }), "first, second"));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { run({{"without", "first:knn"}}); }), "first:knn"));
}

TEST_F(EnsembleRun, ASavedModelClassifiesNewRowsAndNamesAColumnThatTheyLack) {
    const std::vector<fs::path> unseen{
        scratch.write("new/b.csv", tableText({.shifts = {5, 0, 0}, .seed = {4}, .prefix = "n"}))};
    sources.data.pop_back();
    Model::train(experiment(), {}, Context()).model.save(scratch / "model");
    const std::vector<Answer> answers = Model::load(scratch / "model").classify(unseen, Context());
    ASSERT_EQ(answers.size(), 90U);
    EXPECT_EQ(answers[3].id, "n3x");
    const auto rightAmongJazz = std::ranges::count_if(answers | std::views::stride(3), [](const Answer& answer) {
        return answer.verdict && answer.verdict->label == 0;
    });
    EXPECT_GE(rightAmongJazz, 28);
    const std::vector narrow{scratch.write("narrow.csv", "id,x0,x1\na,1.5,2\n")};
    EXPECT_TRUE(contains(errorOf([&] { Model::load(scratch / "model").classify(narrow, Context()); }), "x2"));
}

TEST_F(EnsembleRun, OnAudioItUsesThePublishedSubspacesTakesKsvdAndPredictsASong) {
    sources = {{writeSongs(scratch / "songs", {"bass", "middle", "treble"}, 4)}};
    const Changes changes{{"folds", "2"}, {"ksvd", "on"}, {"atoms", "6"}, {"iterations", "3"}, {"window", "0.5"}};
    const auto result = run(changes);
    ASSERT_EQ(result.members.size(), 81U);
    EXPECT_EQ(result.members[79].member, (Member{"chords", "svm-puk"}));
    EXPECT_EQ(result.confusion(result.members[80].labels).accuracy(), 1);

    Model::train(experiment(changes), {}, Context()).model.save(scratch / "model");
    writeSong(scratch / "new.flac", songInStyle(2, {99}));
    const auto answers = Model::load(scratch / "model").classify(std::array{scratch / "new.flac"}, Context());
    EXPECT_EQ(answers.at(0).verdict.value_or(Verdict()).label, 2U);
}

} // namespace
} // namespace bellbird::test
