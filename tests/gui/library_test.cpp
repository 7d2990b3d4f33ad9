#include "app/gui/library/run_library.h"
#include "core/experiment/run_file.h"
#include "core/experiment/run_store.h"
#include "core/report/html_report.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"
#include "widgets/views/table.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class Library : public Window {
protected:
    void use(const char* features, const char* learner, const char* repeats = "1") {
        Experiment experiment = presetNamed("cartesian").experiment();
        experiment.settings.set("features", features);
        experiment.settings.set("learners", learner);
        experiment.settings.set("folds", "2");
        experiment.settings.set("repeats", repeats);
        workbench.setExperiment(experiment);
    }

    void runOnATable(std::initializer_list<const char*> learners) {
        drop({scratch.write("table.csv", tableText({{0, 2, 4}}))});
        for (const char* learner : learners) {
            use("table", learner);
            trigger("Run");
        }
    }

    /// Makes a run, moves its songs, and starts to relink it.
    gui::RunLibrary::Key startRelinking() {
        drop({writeSongs(scratch / "songs", {"bass", "treble"}, 2)});
        use("rh", "nb");
        trigger("Run");
        fs::rename(scratch / "songs", scratch / "moved");
        gui::RunLibrary::Key key = library().runs().at(0).key;
        library().relink(key, scratch / "moved");
        return key;
    }

    gui::RunLibrary& library() { return *window.findChild<gui::RunLibrary*>(); }

    RunStore store{scratch / "home/runs"};
};

TEST_F(Library, RunsAreThereAfterARestartToBeComparedRenamedAndDeleted) {
    runOnATable({"nb", "1nn", "c45"});
    restart();
    click("Results");
    ASSERT_EQ(rowsOf("Stored runs").size(), 3);
    EXPECT_TRUE(contains(rowsOf("Stored runs")[0], "learners=c45"));
    EXPECT_TRUE(contains(rowsOf("Stored runs")[0], percentText(store.list().runs[2].accuracy)));

    trigger("Compare…");
    click("Compare");
    EXPECT_TRUE(contains(visibleText(), "Comparison"));
    click("All runs");
    the<Table>("Stored runs").choose(2);
    click("Rename…");
    window.findChild<QInputDialog*>()->setTextValue("<b>mine");
    click("OK");
    the<Table>("Stored runs").choose(0);
    click("Delete…");
    click("Delete");

    restart();
    click("Results");
    ASSERT_EQ(rowsOf("Stored runs").size(), 2);
    EXPECT_TRUE(rowsOf("Stored runs")[1].startsWith("<b>mine|table.csv|"));
    the<Table>("Stored runs").choose(1);
    click("Open");
    EXPECT_TRUE(contains(visibleText(), percentText(store.list().runs[0].accuracy)));
    trigger("Use its settings");
    EXPECT_EQ(workbench.experiment().settings.text("learners"), "nb");
}

TEST_F(Library, AMovedCollectionIsRelinkedForAllItsRuns) {
    drop({writeSongs(scratch / "songs", {"bass", "treble"}, 2)});
    for (const char* learner : {"nb", "1nn"}) {
        use("rh", learner);
        trigger("Run");
    }
    fs::rename(scratch / "songs", scratch / "moved");
    restart();
    click("Results");
    click("Back to the run");
    EXPECT_TRUE(contains(visibleText(), "no longer at"));
    answeringDialogs({scratch / "moved"}, [this] { click("Relink…"); });
    EXPECT_TRUE(contains(visibleText(), "Found 4 of the run's 4 tracks"));
    EXPECT_FALSE(visibleText().contains("no longer at"));
    for (const RunSummary& summary : store.list().runs) {
        EXPECT_TRUE(fs::exists(store.load(summary).predictions.front().path));
    }
}

TEST_F(Library, ARunRenamedWhileItIsRelinkedKeepsBothChanges) {
    library().rename(startRelinking(), "mine");
    settle();
    for (const RunSummary& summary : {library().runs().at(0), store.list().runs.at(0)}) {
        EXPECT_EQ(summary.name, "mine");
        EXPECT_TRUE(fs::exists(summary.data.at(0)));
    }
}

TEST_F(Library, ARunDeletedWhileItIsRelinkedStaysDeleted) {
    library().remove({startRelinking()});
    settle();
    EXPECT_TRUE(library().runs().empty());
    EXPECT_TRUE(store.list().runs.empty());
}

TEST_F(Library, ARunLeavesAsAReportAndATableInEachFormat) {
    runOnATable({"nb"});
    answeringDialogs({scratch / "report"}, [this] { trigger("Save a report…"); });
    EXPECT_EQ(contentOf(scratch / "report.html"), htmlReport(store.load(store.list().runs.at(0))));

    trigger("All runs");
    for (const auto& [name, start] :
         {std::pair("t.csv", "Name,Data"), std::pair("t.tex", "% Needs"), std::pair("t.md", "**Stored")}) {
        answeringDialogs({scratch / name}, [this] { click("Export…"); });
        EXPECT_TRUE(contentOf(scratch / name).starts_with(start)) << name;
        EXPECT_TRUE(contentOf(scratch / name).contains("table.csv")) << name;
    }
}

TEST_F(Library, ARunThatCannotBeStoredIsShownAllTheSameWithAWarning) {
    scratch.write("home/runs", "a file in the way");
    runOnATable({"nb"});
    EXPECT_TRUE(contains(visibleText(), "could not be stored"));
    answeringDialogs({scratch / "rescued"}, [this] { trigger("Save run…"); });
    EXPECT_EQ(loadRun(scratch / "rescued.json").predictions.size(), 90U);
}

TEST_F(Library, ClosingDuringAJobAsksFirstAndLosesNoFinishedRun) {
    drop({scratch.write("table.csv", tableText({{0, 2, 4}}))});
    size_t finished = 0;
    QObject::connect(&workbench, &gui::Workbench::runFinished, [&] { ++finished; });
    use("table", "nb");
    workbench.run();
    use("table", "rf,svm-puk", "100");
    workbench.run();
    QTimer::singleShot(0, [] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->reject(); });
    EXPECT_FALSE(window.close());

    waitUntil([&] { return finished > 0; });
    restart();
    EXPECT_EQ(store.list().runs.size(), finished);
    EXPECT_TRUE(store.list().problems.empty());
}

} // namespace
} // namespace bellbird::test
