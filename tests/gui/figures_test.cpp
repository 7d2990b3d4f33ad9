#include "core/experiment/run_file.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/made_up_run.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"
#include "tests/support/tagged_audio.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/sweep_plot.h"
#include "widgets/views/table.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace bellbird::test {
namespace {

class WindowFigures : public Window {
protected:
    void openTable(const char* name = "table.csv") { drop({scratch.write(name, tableText({.shifts = {2, 0, -2}}))}); }

    void applySetting(const QString& key, const QString& value) {
        Experiment experiment = workbench.experiment();
        experiment.settings.set(key, value);
        workbench.setExperiment(experiment);
    }

    void applySweep(const QString& key, const QString& values) {
        Sweep sweep{workbench.experiment()};
        sweep.addAxis(key, splitValues(values));
        workbench.setSweep(sweep);
    }
};

TEST_F(WindowFigures, TheDefaultPresetIsFastAndReplacesKsvdOnATable) {
    drop({writeSongs(scratch / "songs", {"folk", "rock"}, 2)});
    EXPECT_EQ(workbench.experiment().method, "fast");
    workbench.setExperiment(presetNamed("ksvd").experiment());
    applySetting("folds", "4");
    openTable();
    EXPECT_EQ(workbench.experiment().method, "fast");
    EXPECT_EQ(workbench.experiment().settings.text("folds"), "4");
}

TEST_F(WindowFigures, ChangingTheMethodKeepsTheEvaluationSettings) {
    drop({writeSongs(scratch / "songs", {"folk", "rock"}, 2)});
    click("Set up experiment…");
    choose("Method", "K-SVD sparse coding");
    choose("Folds", "Number");
    EXPECT_EQ(the<QDoubleSpinBox>("Folds").value(), 10);
    enter("Folds", "4");
    enter("Repeats", "3");
    choose("Keep together", "None");
    choose("Protocol", "Full data (optimistic)");
    choose("Method", "Most accurate");
    click("Apply");
    const Settings& settings = workbench.experiment().settings;
    EXPECT_EQ((QStringList{workbench.experiment().method, settings.text("folds"), settings.text("repeats"),
                           settings.text("group"), settings.text("protocol")}),
              (QStringList{"best", "4", "3", "none", "cv"}));
}

TEST_F(WindowFigures, OtherDataClearsTheSweepAndAnEditDoesNot) {
    openTable();
    applySweep("train_on", "50,100");
    the<Table>("Instances").choose(0);
    click("Exclude");
    EXPECT_EQ(workbench.sweep().pointCount(), 2U);
    openTable("other.csv");
    EXPECT_TRUE(workbench.sweep().isSingle());
}

TEST_F(WindowFigures, ASettingWithoutAnEffectIsNeitherShownNorOfferedAsAnAxis) {
    openTable();
    click("Set up experiment…");
    chooseTab("Settings");
    EXPECT_THROW(the<QComboBox>("Rule"), std::runtime_error);
    chooseTab("Sweep");
    click("Add a setting");
    const auto isOffered = [this](const char* key) { return the<QComboBox>("Swept setting").findData(key) >= 0; };
    EXPECT_TRUE(isOffered("rf.trees")); // The first axis sweeps all learners.
    choose("Swept setting", "Evaluation: Folds");
    for (const char* key : {"rule", "split", "atoms", "rf.trees", "excerpt", "fusion"}) {
        EXPECT_FALSE(isOffered(key)) << key;
    }
    chooseTab("Settings");
    choose("Protocol", "Percentage split");
    chooseTab("Sweep");
    EXPECT_TRUE(isOffered("split"));
    EXPECT_FALSE(the<QPushButton>("Run").isEnabled());
}

TEST_F(WindowFigures, TheHeadlineHasTheBaselineTheOverlapAndTheActualK) {
    openTable();
    applySetting("learners", "1nn");
    applySetting("1nn.k", "5");
    click("Run");
    chooseTab("Details");
    const QString text = visibleText();
    EXPECT_TRUE(contains(text, "5-NN (Euclidean) on table"));
    EXPECT_FALSE(text.contains("1-NN"));
    EXPECT_TRUE(contains(text, "Majority baseline\n" + percentText(1.0 / 3)));
    EXPECT_TRUE(contains(text, "may overlap between training and test"));
}

TEST_F(WindowFigures, TheBestPointIsMarkedInThePlotTheTableAndItsRun) {
    openTable();
    applySweep("train_on", "1,100");
    click("Run");
    click("Experiment");
    const auto& points = the<SweepPlot>("Accuracy over the sweep").series().at(0).tracks;
    EXPECT_FALSE(points.at(0).isBest);
    EXPECT_TRUE(points.at(1).isBest);
    EXPECT_TRUE(contains(rowsOf("Points").at(1), "Best, chosen on the test folds"));
    the<Table>("Points").choose(1);
    click("Show result");
    EXPECT_TRUE(contains(visibleText(), "best point of a sweep"));
}

TEST_F(WindowFigures, ResultsShowWeightsCreditsAndImportDecisions) {
    bellbird::Run run = madeUpRun({.tracks = 20, .classes = 2});
    run.predictions[0].credit = {"<b>Ada", "First Light"};
    run.predictions[0].weight = 2.5;
    run.import = ImportSummary{.labels = {.selected = {"genre", "the genre tag"}}};
    saveRun(run, scratch / "run.json");
    drop({scratch / "run.json"});
    auto& matrix = the<HeatMap>("Confusion matrix");
    EXPECT_EQ(matrix.cells()[0][1].value_or(HeatMap::Cell()).text, "3.5");
    matrix.choose(QPoint(1, 0));
    EXPECT_TRUE(contains(rowsOf("Tracks in this cell").back(), "<b>Ada – First Light|"));
    chooseTab("Mistakes");
    const QString row = rowsOf("Most confident mistakes").back();
    EXPECT_TRUE(row.startsWith("<b>Ada – First Light|") && row.endsWith("|2.5|t0")) << row;
    chooseTab("Details");
    EXPECT_TRUE(contains(visibleText(), "the genre tag"));
}

TEST_F(WindowFigures, LiveNamesTracksByTheirTags) {
    writeTaggedTone(scratch / "01.flac", 440, {{"artist", "Ada"}, {"title", "First Light"}}, 3);
    writeTaggedTone(scratch / "02.flac", 220, {}, 3);
    drop({scratch / "01.flac"});
    EXPECT_TRUE(contains(visibleText(), "Ada – First Light\n01.flac"));
    drop({scratch / "01.flac", scratch / "02.flac"});
    EXPECT_TRUE(rowsOf("Answers").at(0).startsWith("Ada – First Light|"));
    EXPECT_TRUE(rowsOf("Answers").at(1).startsWith("02.flac|"));
}

} // namespace
} // namespace bellbird::test
