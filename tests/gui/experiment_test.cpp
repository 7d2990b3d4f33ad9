#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "tests/gui/window_fixture.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/learning_curves.h"
#include "widgets/views/table.h"

#include <QDoubleSpinBox>

namespace bellbird::test {

namespace {

class Experiments : public Window {
protected:
    void setUpQuickRun() {
        click("Set up experiment…");
        choose("Method", "K-SVD sparse coding");
        enter("Atoms per class", "8");
        enter("Iterations", "3");
        enter("Folds", "2");
    }

    std::vector<std::vector<double>> shownConfusion() {
        std::vector<std::vector<double>> counts;
        for (const auto& row : the<HeatMap>("Confusion matrix").cells()) {
            counts.emplace_back();
            for (const auto& cell : row) {
                counts.back().push_back(cell.value_or(HeatMap::Cell()).text.toUInt());
            }
        }
        return counts;
    }
};

TEST_F(Experiments, TheDemoLeadsFromAnEmptyWindowToTheRunnersConfusionMatrix) {
    click("Try the demo");
    EXPECT_TRUE(contains(visibleText(), "This music is synthetic"));
    const size_t classes = rowsOf("Classes").size();
    ASSERT_GE(classes, 4U);
    setUpQuickRun();
    click("Run");

    ASSERT_EQ(window.page(), Page::Results);
    EXPECT_EQ(workbench.experiment().settings.count("atoms"), 8U);
    const bellbird::Run expected = runExperiment(workbench.experiment(), Cache(), Context());
    EXPECT_EQ(shownConfusion(), expected.confusion().counts());
    EXPECT_TRUE(contains(visibleText(), percentText(expected.confusion().accuracy())));
    EXPECT_TRUE(contains(visibleText(), "Synthetic demo music"));
    EXPECT_EQ(rowsOf("Accuracy by class").size(), classes + 1);
    choose("What is counted", "Windows");
    EXPECT_EQ(shownConfusion(), expected.windowConfusion.counts());

    chooseTab("Atom usage");
    const auto& bars = the<BarPlot>("Atom usage").bars();
    ASSERT_EQ(bars.size(), classes);
    EXPECT_DOUBLE_EQ(bars[1].parts[0].height, 100 * expected.usageOfClass(0)[1]);
    the<Table>("Predictions").choose(3);
    EXPECT_DOUBLE_EQ(bars[1].parts[0].height, 100 * expected.predictions[3].usage[1]);

    click("Experiment");
    EXPECT_EQ(the<LearningCurves>("Dictionary learning").pointCount(), 3 * classes);
}

TEST_F(Experiments, CancelStopsARunAndLeavesNoResult) {
    drop({smallCollection()});
    click("Set up experiment…");
    choose("Method", "K-SVD sparse coding");
    enter("Iterations", "1000");
    enter("Sparsity", "3");
    enter("Repeats", "100");
    press("Run");
    waitUntil([this] {
        return the<LearningCurves>("Dictionary learning").pointCount() > 0 && visibleText().contains("Fold ");
    });
    EXPECT_TRUE(workbench.isLearning());
    click("Cancel");
    EXPECT_FALSE(workbench.isLearning());
    click("Results");
    EXPECT_TRUE(contains(visibleText(), "No results yet"));
}

TEST_F(Experiments, FullDataIsMarkedOptimisticBeforeAndAfterTheRun) {
    drop({smallCollection()});
    setUpQuickRun();
    choose("Protocol", "Full data (optimistic)");
    click("Apply");
    click("Experiment");
    EXPECT_TRUE(contains(visibleText(), "Optimistic"));
    click("Run");
    EXPECT_TRUE(contains(visibleText(), "Accuracy per track (optimistic)"));
    EXPECT_TRUE(contains(the<HeatMap>("Confusion matrix").title().text(), "Optimistic"));
}

TEST_F(Experiments, SavedRunsAndExperimentsOpenAgainByADrop) {
    drop({smallCollection()});
    setUpQuickRun();
    click("Run");
    const auto counts = shownConfusion();
    answeringDialogs({scratch / "kept"}, [this] { trigger("Save run…"); });
    answeringDialogs({scratch / "settings"}, [this] { trigger("Save experiment…"); });
    EXPECT_EQ(loadRun(scratch / "kept.json").confusion().counts(), counts);

    click("Data");
    click("Set up experiment…");
    click("Restore defaults");
    click("Apply");
    EXPECT_EQ(workbench.experiment().settings.count("atoms"), 200U);
    drop({scratch / "settings.json"});
    EXPECT_EQ(workbench.experiment().settings.count("atoms"), 8U);
    drop({scratch / "kept.json"});
    EXPECT_EQ(shownConfusion(), counts);
}

TEST_F(Experiments, TheDialogShowsOnlyWhatMattersAndCancelChangesNothing) {
    drop({smallCollection()});
    click("Set up experiment…");
    EXPECT_THROW(the<QDoubleSpinBox>("Training share"), std::runtime_error);
    choose("Protocol", "Percentage split");
    enter("Training share", "70");
    click("Cancel");
    EXPECT_EQ(workbench.experiment().settings.text("protocol"), "cv");
    EXPECT_EQ(workbench.experiment().settings.count("split"), 90U);
}

} // namespace

} // namespace bellbird::test
