#include "app/gui/member_map.h"
#include "core/experiment/runner.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/tables.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/scatter_plot.h"
#include "widgets/views/table.h"
#include "widgets/views/tick_grid.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTest>

namespace bellbird::test {

namespace {

class Ensembles : public Window {
protected:
    Ensembles() {
        drop({scratch.write("first.csv", tableText({.shifts = {4, 0, 0}})),
              scratch.write("second.csv", tableText({.shifts = {0, 4, 0}, .seed = {2}}))});
        click("Set up experiment…");
        choose("Method", "Cartesian ensemble");
    }

    void tick(int row, int column) {
        auto& grid = the<TickGrid>("Subspaces by learners");
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualItemRect(grid.item(row, column)).center());
    }

    void tickRow(int row) {
        QHeaderView* heading = the<TickGrid>("Subspaces by learners").verticalHeader();
        QTest::mouseClick(heading->viewport(), Qt::LeftButton, {}, {5, heading->sectionViewportPosition(row) + 5});
    }

    QString cellOf(const QString& map, size_t row, size_t column) {
        return the<HeatMap>(map).cells().at(row).at(column).value_or(HeatMap::Cell()).text;
    }
};

TEST_F(Ensembles, TheTickedModelsAreTrainedAndEveryViewShowsTheRunnersResult) {
    tick(1, 0);
    click("Run");
    const bellbird::Run expected = runExperiment(workbench.experiment(), Cache(), Context());
    ASSERT_EQ(expected.members.size(), 19U);
    const Confusion tree = expected.confusion(expected.members[4].labels);
    choose("What is counted", "C4.5 on first");
    EXPECT_EQ(cellOf("Confusion matrix", 1, 1), QString::number(tree.counts()[1][1]));

    chooseTab("Ensemble");
    EXPECT_EQ(cellOf("Members", 0, 4), gui::barePercent(tree.accuracy()));
    EXPECT_EQ(cellOf("Members", 1, 0), "");
    EXPECT_TRUE(contains(rowsOf("Rules").at(8), u"QBWWV (used)|" + percentText(expected.confusion().accuracy())));

    chooseTab("Diversity");
    EXPECT_EQ(the<ScatterPlot>("Kappa-error diagram").points().size(), 19U * 18 / 2);
    EXPECT_TRUE(contains(rowsOf("Weights").at(0), "|1.000|"));

    chooseTab("Trees and rules");
    the<Table>("Models").choose(1);
    EXPECT_EQ(the<QPlainTextEdit>("Model").toPlainText(), expected.members[4].description);

    click("Experiment");
    waitUntil([&] { return cellOf("Accuracy so far (%)", 0, 4) == gui::barePercent(tree.accuracy()); });
}

TEST_F(Ensembles, OneTickRunsALearnerAloneAndNoneCannotRun) {
    tickRow(0);
    tickRow(1);
    EXPECT_FALSE(the<QAbstractButton>("Run").isEnabled());
    tick(1, 6);
    chooseTab("Settings");
    enter("Trees", "7");
    click("Run");
    EXPECT_EQ(workbench.experiment().settings.count("rf.trees"), 7U);
    EXPECT_TRUE(contains(visibleText(), "Random forest on second"));
}

} // namespace

} // namespace bellbird::test
