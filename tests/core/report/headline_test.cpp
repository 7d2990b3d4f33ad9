#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/experiment/run_store.h"
#include "core/experiment/runner.h"
#include "core/report/html_report.h"
#include "core/report/record_tables.h"
#include "core/report/run_tables.h"
#include "core/report/sweep_table.h"
#include "core/sweep/sweep_file.h"
#include "tests/support/expect.h"
#include "tests/support/made_up_run.h"
#include "tests/support/scratch.h"

namespace bellbird::test {
namespace {

QString joinCautions(const bellbird::Run& run) {
    const std::vector<QString> cautions = run.cautions();
    return QStringList(cautions.begin(), cautions.end()).join(u'\n');
}

bool claimsIndependence(const bellbird::Run& run) {
    return intervalNote(run, appraise(run).scores).contains("independent");
}

/// On 24 rows, whose second column has 6 values and the name `columnName`.
bellbird::Run runOnTable(const std::string& columnName, const char* group, const char* folds = "3") {
    const Scratch scratch;
    std::string text = "x," + columnName + ",part,class\n";
    for (int row = 0; row < 24; ++row) {
        text += std::format("{}.5,name {},{},{}\n", row, static_cast<char>('A' + row % 6), row < 12 ? "p" : "q",
                            row % 2 == 0 ? "jazz" : "rock");
    }
    Experiment experiment = presetNamed("cartesian").experiment();
    experiment.settings.set("learners", "nb");
    experiment.settings.set("group", group);
    experiment.settings.set("folds", folds);
    experiment.sources.data = {scratch.write("table.csv", text)};
    saveRun(runExperiment(experiment, Cache(), Context()), scratch / "run.json");
    return loadRun(scratch / "run.json");
}

TEST(Headline, OnlyArtistsThatWereKeptApartAreIndependentGroups) {
    const bellbird::Run separated = runOnTable("artist", "auto");
    EXPECT_EQ(joinCautions(separated), "");
    EXPECT_TRUE(claimsIndependence(separated));
    for (const auto& [run, expected] :
         {std::pair(runOnTable("mood", "auto"), "artists may overlap between training and test: the data names none"),
          {runOnTable("artist", "none"), "artists may overlap between training and test: group is none"},
          {runOnTable("artist", "auto", "part"), "overlap between training and test for 24"}}) {
        EXPECT_TRUE(contains(joinCautions(run), expected));
        EXPECT_TRUE(contains(QString::fromStdString(htmlReport(run)), expected));
        EXPECT_FALSE(claimsIndependence(run));
    }
}

TEST(Headline, ARunStoredWithoutItsArtistSeparationClaimsNeither) {
    const Scratch scratch;
    saveRun(runOnTable("artist", "auto"), scratch / "run.json");
    Json json = Json::parse(contentOf(scratch / "run.json"));
    ASSERT_EQ(json.erase("artist_separation"), 1U);
    const bellbird::Run run = loadRun(scratch.write("earlier.json", json.dump()));
    EXPECT_TRUE(contains(joinCautions(run), "does not record whether"));
    EXPECT_FALSE(claimsIndependence(run));
}

TEST(Headline, TheBaselineAndBalancedAccuracyAreInTheReportAndTheRunList) {
    bellbird::Run run = madeUpRun({.tracks = 20, .classes = 2});
    for (size_t index = 0; Prediction& prediction : run.predictions) {
        prediction.truth = index < 16 ? 0 : 1;
        prediction.verdict.label = index++ < 19 ? 0 : 1;
    }
    const QString summary = QString::fromStdString(csvOf(summaryTable(run, appraise(run)))).remove(u'"');
    EXPECT_TRUE(contains(summary, "Balanced accuracy,0.625,"));
    EXPECT_TRUE(contains(summary, "Majority baseline,0.8,"));
    EXPECT_TRUE(contains(QString::fromStdString(htmlReport(run)), "Majority baseline"));
    const Scratch scratch;
    const RunStore store(scratch / "runs");
    store.store(RunSummary::of(run, QDateTime::currentDateTime()), run);
    EXPECT_EQ(store.list().runs.at(0).balancedAccuracy, 0.625);
    EXPECT_EQ(store.list().runs.at(0).majorityBaseline, 0.8);
}

TEST(Headline, EachDatasetsBestPointIsMarkedAsChosenOnTheTestFolds) {
    SweepResult result{.sweep = {presetNamed("ksvd").experiment()}};
    result.sweep.base.sources.data = {"/first"};
    result.sweep.otherDatasets = {{.data = {"/second"}}, {.data = {"/third"}}};
    result.sweep.addAxis("atoms", splitValues("1,2"));
    for (const double accuracy : {0.5, 0.7, 0.9, 0.9, 0.6}) {
        result.outcomes.emplace_back(
            PointScore{.tracks = {accuracy}, .balancedAccuracy = 0.4, .majorityBaseline = 0.25});
    }
    result.outcomes.emplace_back(PointFailure{"failed"});
    EXPECT_EQ(result.findBestPoints(), (std::vector<size_t>{1, 2}));
    const TextTable table = sweepTable(result);
    EXPECT_EQ(table.rows[0].back().text, "");
    EXPECT_EQ(table.rows[1].back().text, "Best, chosen on the test folds");
    EXPECT_EQ(table.rows[1][table.headers.indexOf("Majority")].number, 0.25);
    EXPECT_EQ(table.rows[1][table.headers.indexOf("Balanced")].number, 0.4);
    const Scratch scratch;
    saveSweepResult(result, scratch / "sweep.json");
    const Json points = sweepResultJson(loadSweepResult(scratch / "sweep.json")).at("points");
    EXPECT_FALSE(points[0].contains("best_on_test_folds"));
    EXPECT_EQ(points[1].at("best_on_test_folds"), true);
    EXPECT_EQ(points[1].at("baseline"), 0.25);
    EXPECT_EQ(points[1].at("balanced_accuracy"), 0.4);
}

TEST(Credits, ArtistAndTitleStayTextInEveryFormat) {
    bellbird::Run run = madeUpRun({.tracks = 20});
    run.predictions[0].credit = {"=SUM(A1)", "<b>R&B</b> 100%"};
    const TextTable table = mistakesTable(run, appraise(run), 20);
    EXPECT_EQ(table.headers.mid(0, 3), (QStringList{"Name", "Artist", "Title"}));
    EXPECT_TRUE(contains(QString::fromStdString(csvOf(predictionsTable(run))), "'=SUM(A1)"));
    EXPECT_TRUE(contains(QString::fromStdString(latexOf(table)), R"(R\&B\textless{}/b\textgreater{} 100\%)"));
    const QString html = QString::fromStdString(htmlReport(run));
    EXPECT_EQ(html.count("&lt;b&gt;R&amp;B&lt;/b&gt;"), 2);
    EXPECT_FALSE(html.contains("<b>R"));
    EXPECT_FALSE(predictionsTable(madeUpRun({})).headers.contains("Artist"));
}

TEST(ImportDecisions, AreReportedAndADatasetsOwnFoldsAreNotRandomFolds) {
    bellbird::Run run = namedLikeGtzan(madeUpRun({.tracks = 1000, .classes = 10}));
    run.import = ImportSummary{.labels = {.selected = {"genre", "the column <genre>"}}};
    EXPECT_TRUE(contains(QString::fromStdString(htmlReport(run)), "the column &lt;genre&gt;"));
    EXPECT_EQ(standingOnGtzan(run).value_or(GtzanStanding()).protocol, GtzanProtocol::RandomFolds);
    run.import = ImportSummary{.folds = {.selected = {"fold", "the column fold"}}};
    EXPECT_TRUE(contains(standingOnGtzan(run).value_or(GtzanStanding()).explanation, "folds were given"));
}

} // namespace
} // namespace bellbird::test
