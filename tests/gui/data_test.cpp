#include "app/gui/data/data_page.h"
#include "app/gui/player.h"
#include "core/audio/decode.h"
#include "core/experiment/run_file.h"
#include "core/io/table_file.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/views/table.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QTest>
#include <QTreeWidget>

namespace bellbird::test {

namespace {

class Data : public Window {
protected:
    void clickRow(const QString& name, int row, Qt::KeyboardModifiers held = {}) {
        const auto& table = the<Table>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, held,
                          table.visualRect(table.model()->index(row, 0)).center());
    }
};

TEST_F(Data, ADroppedFolderShowsItsClassesTracksAndProblems) {
    const auto folder = smallCollection();
    scratch.write("music/<b>odd/broken.wav", "no sound in here");
    drop({folder});
    const QStringList classes = rowsOf("Classes");
    EXPECT_TRUE(classes.front().endsWith("|2"));
    EXPECT_EQ(rowsOf("Instances").size(), 2 * classes.size() + 1);
    EXPECT_TRUE(contains(rowsOf("Instances").front(), "broken.wav|<b>odd|unusable"));
    chooseTab("Problems (1)");
    EXPECT_TRUE(contains(rowsOf("Problems").at(0), "broken.wav"));
}

TEST_F(Data, TheAuditPlaysARepeatAndAQuickFixKeepsOneCopy) {
    const auto folder = smallCollection();
    const DecodedSound sound = decodeRecording(folder / "rock/synthetic-rock-01.flac").samples;
    writeSong(folder / "rock/again.flac", {sound.begin() + analysisRate, sound.end()});
    drop({folder});
    chooseTab("Audit (1)");
    EXPECT_TRUE(contains(rowsOf("Findings").at(0),
                         "Repeated recording|rock/synthetic-rock-01.flac|the same recording, shifted"));
    click("Listen");
    EXPECT_EQ(window.findChild<gui::Player*>()->track().path, folder / "rock/synthetic-rock-01.flac");

    trigger("Exclude the repeats, keeping one of each (1)");
    EXPECT_TRUE(contains(visibleText(), "The audit found nothing"));
    EXPECT_EQ(workbench.experiment().sources.edits, (Edits{{{"rock/again.flac"}, {.excluded = true}}}));
    click("Undo");
    clickRow("In this finding", 1);
    click("Keep only this");
    EXPECT_EQ(workbench.experiment().sources.edits.begin()->first.id, "rock/synthetic-rock-01.flac");
    EXPECT_TRUE(std::filesystem::exists(folder / "rock/synthetic-rock-01.flac"));
}

TEST_F(Data, SeveralTracksAreEditedUndoneAndSavedAsAList) {
    drop({smallCollection()});
    clickRow("Instances", 0);
    clickRow("Instances", 2, Qt::ShiftModifier);
    click("Exclude");
    const QStringList afterExclusion = rowsOf("Classes");
    EXPECT_EQ(afterExclusion.front(), "dance|1");
    choose("Show", "Excluded");
    EXPECT_EQ(rowsOf("Instances").size(), 3);

    choose("Show", "rock");
    the<Table>("Instances").selectAll();
    click("Relabel…");
    the<QComboBox>("New class").setEditText("SWING");
    click("Relabel");
    EXPECT_EQ(rowsOf("Classes").back(), "swing|4");
    choose("Show", "Relabelled");
    EXPECT_TRUE(contains(rowsOf("Instances").at(1), "|swing|was rock|"));
    click("Undo");
    EXPECT_EQ(rowsOf("Classes"), afterExclusion);
    click("Redo");

    const QStringList classes = rowsOf("Classes");
    answeringDialogs({scratch / "clean"}, [this] { click("Save list…"); });
    drop({scratch / "clean.csv"});
    EXPECT_EQ(rowsOf("Classes"), classes);
    EXPECT_EQ(rowsOf("Instances").size(), 9);
    // Opening other data has not lost the edits.
    click("Undo");
    EXPECT_EQ(workbench.collection()->sources.edits.size(), 5U);
}

TEST_F(Data, AnEditThatEndsLateDoesNotPullTheUserBack) {
    drop({scratch.write("a.csv", "id,x,class\na,1.5,jazz\nb,0.2,jazz\nc,7.5,rock\nd,6.2,rock\n")});
    clickRow("Instances", 1);
    the<QAbstractButton>("Exclude").click();
    window.turnTo(Page::Explore);
    settle();
    EXPECT_EQ(workbench.collection()->dataset.instances.size(), 3U);
    EXPECT_EQ(window.page(), Page::Explore);
}

TEST_F(Data, ARunStraightAfterAnEditUsesAndRecordsIt) {
    drop({scratch.write("a.csv", "id,x,class\na,1.5,jazz\nb,0.2,jazz\nc,1.1,jazz\nd,0.7,jazz\n"
                                 "e,7.5,rock\nf,6.2,rock\ng,8.1,rock\nh,6.7,rock\n")});
    the<Table>("Instances").selectAll();
    click("Exclude");
    EXPECT_TRUE(contains(visibleText(), "Nothing would be left"));
    gui::SharedRun run;
    QObject::connect(&workbench, &gui::Workbench::runFinished, [&](const gui::SharedRun& done) { run = done; });
    clickRow("Instances", 1);
    press("Exclude");
    click("Run");
    ASSERT_TRUE(run);
    EXPECT_EQ(run->predictions.size(), 7U);
    EXPECT_FALSE(std::ranges::contains(run->predictions, "b", &Prediction::id));
    saveRun(*run, scratch / "run.json");
    EXPECT_TRUE(loadRun(scratch / "run.json").experiment.sources.edits.at({"b"}).excluded);
}

TEST_F(Data, EditsReachTheirRowsWhateverTheOrderOfTheIds) {
    // One edit names no row, and lies between those that do.
    const Edit out{.excluded = true};
    workbench.load({.data = {scratch.write("a.csv", "id,x,class\nm,1.5,jazz\nz,0.2,jazz\nb,1.1,jazz\n"
                                                    "y,7.5,rock\na,6.2,rock\nk,8.1,rock\n")},
                    .edits = {{{"c"}, out}, {{"k"}, out}}});
    settle();
    const auto relabel = [this](const std::vector<size_t>& rows, const QString& label) {
        the<Table>("Instances").select(rows);
        click("Relabel…");
        the<QComboBox>("New class").setEditText(label);
        click("Relabel");
    };
    const Edit soul{.label = "soul"};
    relabel({0, 1, 4, 5}, "soul");
    const Edits first{
        {{"a"}, soul}, {{"c"}, out}, {{"k"}, {.excluded = true, .label = "soul"}}, {{"m"}, soul}, {{"z"}, soul}};
    EXPECT_EQ(workbench.experiment().sources.edits, first);
    relabel({1, 2, 3, 4}, "rock");
    const Edit rock{.label = "rock"};
    EXPECT_EQ(
        workbench.experiment().sources.edits,
        (Edits{
            {{"b"}, rock}, {{"c"}, out}, {{"k"}, {.excluded = true, .label = "soul"}}, {{"m"}, soul}, {{"z"}, rock}}));

    click("Undo");
    EXPECT_EQ(workbench.experiment().sources.edits, first);
    QStringList shown = rowsOf("Instances");
    for (QString& row : shown) {
        row = row.section(u'|', 0, 2);
    }
    EXPECT_EQ(shown, QStringList({"m|soul|was jazz", "z|soul|was jazz", "b|jazz|", "y|rock|", "a|soul|was rock",
                                  "k|soul|excluded"}));
}

TEST_F(Data, EditsCountAsSavedOnlyOnceTheListIsWritten) {
    drop({smallCollection()});
    clickRow("Instances", 0);
    click("Exclude");
    const auto* page = window.findChild<gui::DataPage*>();
    std::filesystem::create_directory(scratch / "out");
    {
        const QObject whileSaving;
        for (const gui::Task* task : workbench.tasks()) {
            QObject::connect(task, &gui::Task::started, &whileSaving, [this] {
                std::filesystem::remove(scratch / "out");
                scratch.write("out", "a file in the way");
            });
        }
        answeringDialogs({scratch / "out/clean"}, [this] { click("Save list…"); });
    }
    EXPECT_TRUE(page->hasUnsavedEdits());
    answeringDialogs({scratch / "clean"}, [this] { click("Save list…"); });
    EXPECT_FALSE(page->hasUnsavedEdits());
}

TEST_F(Data, SortedAndSearchedTablesMakeWayForSmallerData) {
    drop({scratch.write("large.csv", tableText({.shifts = {0, 2, 4}, .features = 6}))});
    for (const auto& [tab, table] : {std::pair("Rows", "Instances"), std::pair("Attributes", "Attributes")}) {
        chooseTab(tab);
        the<Table>(table).sortByColumn(0, Qt::DescendingOrder);
        the<QLineEdit>("Search").setText("x");
    }
    drop({scratch.write("small.csv", "id,max,class\nw,60,jazz\nx,80,jazz\ny,140,rock\nz,120,rock\n")});
    EXPECT_EQ(rowsOf("Instances").size(), 1);
    chooseTab("Attributes");
    EXPECT_EQ(rowsOf("Attributes"), QStringList({"max|small|numeric"}));
}

TEST(TypedPath, StartsAtHomeUnlessItIsAbsolute) {
    const std::filesystem::path home = toPath(QDir::homePath());
    EXPECT_EQ(gui::typedPath(" ~/features "), home / "features");
    EXPECT_EQ(gui::typedPath("features"), home / "features");
    EXPECT_EQ(gui::typedPath("~"), home);
    EXPECT_EQ(gui::typedPath("/data/~/a"), "/data/~/a");
    EXPECT_TRUE(gui::typedPath(" ").empty());
}

TEST_F(Data, AFolderOfLooseSongsIsLeftForLiveToDecode) {
    const auto folder = smallCollection() / "rock";
    const gui::Collection listed({{folder}}, {}, Context());
    EXPECT_TRUE(listed.isLooseSongs());
    EXPECT_EQ(listed.dataset.instances.at(0).content, Digest());
    drop({folder});
    EXPECT_EQ(window.page(), Page::Live);
}

TEST_F(Data, TheWindowFitsASmallScreen) {
    drop({smallCollection()});
    click("Explore");
    EXPECT_LE(window.minimumSizeHint().width(), 1100);
    EXPECT_LE(window.minimumSizeHint().height(), 680);
}

TEST_F(Data, AnUnusableDropIsExplainedAndWhatWasOpenStays) {
    drop({smallCollection()});
    const QStringList tracks = rowsOf("Instances");
    drop({scratch.write("bad.arff", "@relation r\n@attribute a numeric\n@data\n1\nx\n")});
    EXPECT_TRUE(contains(visibleText(), "bad.arff: line 5"));
    EXPECT_EQ(rowsOf("Instances"), tracks);
}

TEST_F(Data, FeatureFilesJoinByIdAndTheClassColumnCanBeChosen) {
    drop({scratch.write("a.csv",
                        "id,tempo,mood,class\nw,60,calm,jazz\nx,80,wild,jazz\ny,140,wild,rock\nz,120,wild,rock\n"),
          scratch.write("b.csv", "id,level\nz,0.5\ny,3\nx,2.5\nw,1\n")});
    EXPECT_EQ(rowsOf("Classes"), QStringList({"jazz|2", "rock|2"}));
    EXPECT_TRUE(rowsOf("Instances").front().startsWith("w|jazz|"));
    EXPECT_TRUE(rowsOf("Instances").front().endsWith("|1"));

    chooseTab("Attributes");
    EXPECT_TRUE(contains(visibleText(), "Mean\n100"));
    const BarPlot::Bar& all = the<BarPlot>("Histogram by class").bars().at(0);
    EXPECT_EQ(all.parts.at(0).detail, "jazz: 2 (60 to 140)");
    EXPECT_EQ(all.parts.at(1).height, 2);

    chooseTab("Files and columns");
    EXPECT_TRUE(rowsOf("Files").back().endsWith("|4|4|0"));
    choose("Class", "mood");
    chooseTab("Rows");
    EXPECT_EQ(rowsOf("Classes"), QStringList({"calm|1", "wild|3"}));
}

TEST_F(Data, TheExtractDialogWritesTheTickedSets) {
    drop({smallCollection()});
    click("Extract features…");
    the<QTreeWidget>("Feature sets").findItems("rh", Qt::MatchRecursive, 1).at(0)->setCheckState(0, Qt::Checked);
    QTest::keyClicks(&the<QLineEdit>("Folder"), toText(scratch / "out"));
    click("Extract");
    EXPECT_TRUE(contains(visibleText(), "Wrote 1 feature file to"));
    const FeatureTable written = readTable(scratch / "out/rh.arff", Context()).table;
    EXPECT_EQ(written.rows(), workbench.collection()->dataset.instances.size());
    EXPECT_GT(written.columns(), 60U);
}

} // namespace

} // namespace bellbird::test
