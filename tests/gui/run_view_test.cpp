#include "app/gui/player.h"
#include "app/gui/results/comparison_view.h"
#include "core/experiment/run_file.h"
#include "core/report/run_tables.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/made_up_run.h"
#include "tests/support/songs.h"
#include "widgets/plots/diagonal_plot.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/plot_export.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/plots/raster_plot.h"
#include "widgets/views/table.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace bellbird::test {
namespace {

class RunViews : public Window {
protected:
    void open(const bellbird::Run& run) {
        saveRun(run, scratch / "run.json");
        drop({scratch / "run.json"});
    }

    /// Only track 180 is there to be heard.
    bellbird::Run withFiles(bellbird::Run run) const {
        for (Prediction& prediction : run.predictions) {
            prediction.path = scratch / toPath(prediction.id + ".flac");
        }
        writeSong(scratch / "t180.flac", sineWave(2000, 2));
        return run;
    }

    HeatMap& matrix() { return the<HeatMap>("Confusion matrix"); }
    QString textAt(size_t row, size_t column) { return matrix().cells()[row][column].value_or(HeatMap::Cell()).text; }
    gui::Player& player() { return *window.findChild<gui::Player*>(); }

    void clickCell(double row, double column) {
        const QPointF pixel(matrix().transform(QwtAxis::XBottom, column), matrix().transform(QwtAxis::YLeft, row));
        QTest::mouseClick(matrix().canvas(), Qt::LeftButton, {}, pixel.toPoint());
        settle();
    }

    void expectTrack180() {
        const Raster& picture = the<RasterPlot>("Spectrogram").raster();
        EXPECT_GT(picture.valueAt(1, 2), picture.valueAt(1, 5) + 40);
        EXPECT_EQ(player().track().path, scratch / "t180.flac");
    }
};

TEST_F(RunViews, AClickOnACellListsItsTracksAndShowsTheSurest) {
    open(withFiles(madeUpRun({})));
    clickCell(0, 1);
    const QStringList rows = rowsOf("Tracks in this cell");
    ASSERT_EQ(rows.size(), 10);
    EXPECT_TRUE(rows.front().startsWith("t180|") && rows.front().endsWith("|91.0 %")) << rows.front();
    EXPECT_TRUE(contains(visibleText(), "class 00 taken for class 01: 10 (20.0 %)"));
    expectTrack180();

    the<Table>("Tracks in this cell").choose(1);
    settle();
    EXPECT_TRUE(contains(visibleText(), "t160.flac is no longer there"));
    click("Back to the classes");
    EXPECT_EQ(rowsOf("Accuracy by class").size(), 5);
}

TEST_F(RunViews, TheArrowKeysWalkTheMatrixAndPercentagesKeepTheCell) {
    open(madeUpRun({}));
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
        QTest::keyClick(&matrix(), key);
    }
    EXPECT_EQ(rowsOf("Tracks in this cell").size(), 40);
    EXPECT_EQ(textAt(1, 1), "40");
    choose("Counts or percentages", "% of row");
    EXPECT_EQ(textAt(1, 1), "80.0");
    EXPECT_EQ(matrix().chosen(), QPoint(1, 1));
    QTest::keyClick(&matrix(), Qt::Key_Escape);
    EXPECT_TRUE(contains(rowsOf("Accuracy by class").at(1), "class 01|80.0 %|80.0 %|66."));
}

TEST_F(RunViews, TheCountsKeepTheirSizeInAnExportedMatrix) {
    HeatMap map("Map");
    map.resize(300, 300);
    map.setCells({"", -0.5, 0.5}, {"", -0.5, 0.5}, {{HeatMap::Cell{"88"}}});
    exportPlot(map, scratch / "map.png");
    const QImage image = QImage(toText(scratch / "map.png")).scaled(map.size());
    QRect ink;
    for (int y = 60; y < 210; ++y) {
        for (int x = 110; x < 250; ++x) {
            if (std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(110, 60))) > 100) {
                ink |= QRect(x, y, 1, 1);
            }
        }
    }
    EXPECT_NEAR(ink.width(), map.fontMetrics().horizontalAdvance("88"), 5);
}

TEST_F(RunViews, ScoresCurvesAndMistakesAreThoseOfTheRunShown) {
    open(madeUpRun({.classes = 3}));
    chooseTab("ROC and calibration");
    const bellbird::Run run = withFiles(madeUpRun({.tracks = 185}));
    const Appraisal expected = appraise(run);
    open(run);
    EXPECT_TRUE(contains(visibleText(), intervalText(expected.scores.accuracy.interval)));
    EXPECT_EQ(the<DiagonalPlot>("ROC curves").lines().size(), 4U);
    choose("Class", "class 02");
    EXPECT_TRUE(contains(the<DiagonalPlot>("ROC curves").title().text(),
                         QString::number(expected.roc[2].value_or(RocCurve()).area, 'f', 3)));
    const Calibration::Bin& bin = expected.calibration.bins.back();
    EXPECT_TRUE(
        contains(the<DiagonalPlot>("Calibration").readOut(100 * QPointF(bin.meanConfidence, bin.accuracy.value)),
                 u"right " + percentText(bin.accuracy.value)));

    chooseTab("Mistakes");
    EXPECT_EQ(rowsOf("Most confident mistakes").size(), 37);
    EXPECT_EQ(the<RankingPlot>("Likeliest classes").bars().at(1).name, "class 00 (true)");
    expectTrack180();
    chooseTab("Details");
    EXPECT_TRUE(contains(rowsOf("Scores").at(3), "Kappa|0.733|"));
}

TEST_F(RunViews, EveryTableOfAnOptimisticRunSaysSoWhenItLeaves) {
    bellbird::Run run = madeUpRun({.folds = 2});
    run.optimistic = true;
    open(run);
    for (const auto& [tab, table] :
         {std::pair("Confusion", "Accuracy by class"), std::pair("Predictions", "Predictions"),
          std::pair("Details", "Scores"), std::pair("Details", "Folds")}) {
        chooseTab(tab);
        const QList<QAction*> actions = the<Table>(table).actions();
        (*std::ranges::find(actions, QString("Copy as Markdown"), &QAction::text))->trigger();
        EXPECT_TRUE(contains(QGuiApplication::clipboard()->text(), "Optimistic (full-data protocol)")) << table;
    }
    EXPECT_TRUE(contains(QGuiApplication::clipboard()->text(), "| Fold | Trained on | Accuracy (optimistic) |\n"));
}

TEST_F(RunViews, OfManyClassesTheMostConfusedComeFirst) {
    open(madeUpRun({.tracks = 400, .classes = 40, .isRight = [](size_t track, size_t) { return track % 40 < 25; }}));
    ASSERT_EQ(matrix().cells().size(), 16U);
    EXPECT_TRUE(contains(matrix().title().text(), "16 most confused of 40"));
    EXPECT_TRUE(contains(visibleText(), "class 25 taken for class 26: 10"));
    clickCell(3, 4);
    EXPECT_TRUE(contains(visibleText(), "class 27 taken for class 28: 10"));
    choose("Classes shown", "All classes");
    EXPECT_EQ(textAt(39, 0), "10");
    chooseTab("Classes");
    EXPECT_EQ(rowsOf("Accuracy by class").size(), 41);
}

TEST_F(RunViews, GtzanStandsAmongThePublishedResultsOfItsProtocol) {
    open(namedLikeGtzan(madeUpRun({.tracks = 1000, .classes = 10})));
    chooseTab("Published");
    const auto& bars = the<RankingPlot>("Published accuracies on GTZAN").bars();
    EXPECT_EQ(bars.at(2).name, "This run");
    EXPECT_EQ(bars.at(3).remark, "Random folds · Lidy et al. 2010");
    EXPECT_EQ(std::ranges::count(bars, false, &RankingPlot::Bar::hollow), 5);
    open(madeUpRun({}));
    EXPECT_EQ(textAt(0, 0), "40");
}

TEST_F(RunViews, AComparisonTestsRunsAgainstTheChosenBaselineAndLeadsToTheirDisagreements) {
    const auto named = [&](const QString& name, const RunPlan& plan) {
        return NamedRun{name, std::make_shared<bellbird::Run>(withFiles(madeUpRun(plan)))};
    };
    auto* view = new gui::ComparisonView(workbench, player());
    view->setParent(&window);
    view->resize(1150, 560);
    view->show();
    view->showRuns({named("plain", {}), named("perfect", {.isRight = [](size_t, size_t) { return true; }}),
                    named("reseeded", {.seed = {2}, .isRight = [](size_t track, size_t) {
                                           return track % 5 != 0 || track == 180;
                                       }})});
    settle();
    EXPECT_TRUE(contains(rowsOf("Comparison").at(1), "|+20.0 %|< 0.001|< 0.001|Better"));
    EXPECT_TRUE(contains(rowsOf("Comparison").at(2), "|+0.5 %|n/a|1.000|No clear difference"));
    EXPECT_TRUE(contains(visibleText(), "“reseeded”: The t-test does not apply"));

    chooseTab("Disagreements");
    choose("Run to set against the baseline", "reseeded");
    EXPECT_EQ(rowsOf("Disagreements"), QStringList{"t180|class 00|class 01|class 00|This run"});
    expectTrack180();

    chooseTab("Tests");
    choose("Baseline", "perfect");
    EXPECT_TRUE(contains(rowsOf("Comparison").at(0), "|Worse"));

    view->showRuns({named("plain", {}), named("perfect", {.isRight = [](size_t, size_t) { return true; }})});
    settle();
    EXPECT_TRUE(contains(rowsOf("Comparison").at(1), "|Baseline"));
}

} // namespace
} // namespace bellbird::test
