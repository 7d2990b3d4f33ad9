#include "app/gui/task.h"
#include "core/experiment/experiment.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/plot_export.h"
#include "widgets/views/parameter_form.h"
#include "widgets/views/table.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QTest>
#include <QTextDocumentFragment>

#include <latch>

namespace bellbird::test {

namespace {

TEST(TableModel, SortsNumbersByValueFiltersAndKeepsTheModelContract) {
    TableModel model;
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setRows(
        Rows::of({"name", "count"},
                 {{{"Beta"}, Cell::count(10)}, {{"alpha"}, Cell::count(9)}, {{"<i>gamma"}, Cell::count(100)}}));
    model.sort(1, Qt::AscendingOrder);
    EXPECT_EQ(model.sourceRow(0), 1U);
    EXPECT_EQ(model.sourceRow(2), 2U);
    model.setFilter("GAM");
    ASSERT_EQ(model.rowCount(), 1);
    EXPECT_FALSE(model.indexOf(0).isValid());
    EXPECT_EQ(QTextDocumentFragment::fromHtml(model.index(0, 0).data(Qt::ToolTipRole).toString()).toPlainText(),
              "<i>gamma");
}

TEST(Table, TightensItsColumnsToSpareAScrollBarAndLoosensThemAgain) {
    Table table("scores");
    table.resize(30, 200);
    table.show();
    table.setRows(Rows::of({"Class", "Precision", "Recall", "Tested"},
                           {{{"blues"}, Cell::percent(1), Cell::percent(1), Cell::count(100)}}));
    const int whole = table.horizontalHeader()->length();
    const int roomy = table.columnWidth(1);
    table.resize(whole - 12, 200);
    EXPECT_LT(table.columnWidth(1), roomy);
    EXPECT_EQ(table.horizontalHeader()->length(), table.viewport()->width());
    table.resize(whole + 100, 200);
    EXPECT_EQ(table.columnWidth(1), roomy);
}

TEST(TableModel, AsksOnlyForTheCellsThatAreLookedAt) {
    size_t asked = 0;
    TableModel model;
    model.setRows({{"row"}, 1'000'000, [&](size_t row, size_t /*column*/) {
                       ++asked;
                       return Cell{QString::number(row)};
                   }});
    EXPECT_EQ(model.index(999'999, 0).data().toString(), "999999");
    EXPECT_EQ(asked, 1U);
}

TEST(ParameterForm, GivesBackWhatItWasGiven) {
    for (const Preset& preset : presets()) {
        Settings given = preset.experiment().settings;
        given.set("folds", "a column of another list");
        given.set("group", "album");
        const Settings returned = ParameterForm(given, {"album", "7"}).settings();
        for (const Parameter& parameter : preset.parameters) {
            EXPECT_EQ(returned.text(parameter.id), given.text(parameter.id)) << parameter.id;
        }
    }
}

TEST(Plot, ZoomStaysOnTheAxisAndExportsKeepLabelsAsText) {
    HeatMap plot("map");
    const PlotAxis names = PlotAxis::ofNames("class", {"<b>a</b>", "b", "c", "d"});
    plot.setCells(names, names, {{HeatMap::Cell{"7", 1, "seven"}}});
    plot.resize(640, 480);
    EXPECT_EQ(plot.readOut({0.2, -0.2}), "seven");
    EXPECT_EQ(plot.readOut({-1, 2}), "");
    plot.setView(Qt::Horizontal, {3, 5});
    EXPECT_EQ(plot.view(Qt::Horizontal), QwtInterval(1.5, 3.5));
    plot.resetView();

    const Scratch scratch;
    for (const char* name : {"plot.svg", "plot.pdf", "plot.png"}) {
        exportPlot(plot, scratch / name);
    }
    EXPECT_TRUE(contains(QString::fromStdString(contentOf(scratch / "plot.svg")), "&lt;b&gt;a&lt;/b&gt;"));
    EXPECT_TRUE(contentOf(scratch / "plot.pdf").starts_with("%PDF"));
    EXPECT_EQ(QImage(toText(scratch / "plot.png")).size(), QSize(1920, 1440));
}

TEST(Task, DropsTheAnswerOfWorkThatWasReplaced) {
    std::vector<int> answers;
    std::latch firstHasAnswered(1);
    gui::Task task;
    task.start({}, [&](const Context& /*context*/) {
        firstHasAnswered.count_down();
        return [&] { answers.push_back(1); };
    });
    firstHasAnswered.wait();
    task.start({}, [&](const Context& /*context*/) { return [&] { answers.push_back(2); }; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return task.children().isEmpty(); }, std::chrono::minutes(1)));
    EXPECT_EQ(answers, std::vector{2});
}

TEST(Task, CanStillReportTheFailureOfWorkThatWasReplaced) {
    QStringList failures;
    gui::Task task(gui::Task::Replaced::StillHeard);
    QObject::connect(&task, &gui::Task::failed, [&](const QString& message) { failures << message; });
    task.start({}, [](const Context& /*context*/) -> gui::Task::Completion { throw Error("the disk is full"); });
    task.start({}, [](const Context& /*context*/) { return [] {}; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return task.children().isEmpty(); }, std::chrono::minutes(1)));
    EXPECT_EQ(failures, QStringList{"the disk is full"});
}

} // namespace

} // namespace bellbird::test
