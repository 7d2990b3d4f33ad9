#include "app/gui/experiment/run_queue.h"
#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/shell.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"
#include "widgets/plots/sweep_plot.h"
#include "widgets/views/table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace bellbird::test {

namespace {

class Sweeping : public Window {
protected:
    Sweeping() {
        QObject::connect(&workbench, &gui::Workbench::runFinished,
                         [this](const gui::SharedRun& run, gui::RunKind kind) {
                             finished.push_back(run);
                             kinds.push_back(kind);
                         });
    }

    void setUpQuickRun() {
        drop({writeSongs(scratch / "it's music", {"folk", "rock"}, 4)});
        click("Set up experiment…");
        choose("Method", "K-SVD sparse coding");
        enter("Atoms per class", "4");
        enter("Iterations", "2");
        enter("Folds", "2");
    }

    void type(const QString& field, const QString& text) {
        the<QLineEdit>(field).selectAll();
        QTest::keyClicks(&the<QLineEdit>(field), text);
    }

    /// From the open dialog's menu, or else the page's.
    void share(const QString& item) {
        const QList<QAction*> actions = the<QPushButton>("Save or copy ▾").menu()->actions();
        const auto found = std::ranges::find(actions, item, &QAction::text);
        ASSERT_NE(found, actions.end());
        (*found)->trigger();
        settle();
    }

    CommandResult runCopiedCommand(const QString& more = {}) {
        share("Copy as command line");
        return runInShell(QGuiApplication::clipboard()->text() + more, scratch.path());
    }

    void queueRunWith(const QString& key, const QString& value) {
        Experiment experiment = workbench.experiment();
        experiment.settings.set(key, value);
        workbench.setExperiment(experiment);
        press("Run");
    }

    const std::vector<SweepPlot::Series>& series() { return the<SweepPlot>("Accuracy over the sweep").series(); }

    std::vector<gui::SharedRun> finished;
    std::vector<gui::RunKind> kinds;
};

TEST_F(Sweeping, ASweepPlotsEachRunsAccuracyPerTrackAndPerWindow) {
    setUpQuickRun();
    chooseTab("Sweep");
    click("Add a setting");
    type("Values of Atoms per class", "6, 0");
    EXPECT_TRUE(contains(visibleText(), "atoms cannot be \"0\""));
    EXPECT_FALSE(the<QPushButton>("Run").isEnabled());
    type("Values of Atoms per class", "6, 1, 3");
    click("Add a setting");
    type("Values of Sparsity", "1,2");
    EXPECT_TRUE(contains(visibleText(), "A sweep of 6 run"));
    click("Run");

    EXPECT_EQ(kinds, std::vector(6, gui::RunKind::SweepPoint));
    click("Experiment");
    EXPECT_EQ(rowsOf("Points").size(), 6);
    ASSERT_EQ(series().size(), 2U);
    EXPECT_EQ(series()[1].name, "Sparsity 2");
    Experiment least = workbench.experiment();
    least.settings.set("atoms", "1");
    least.settings.set("sparsity", "2");
    const bellbird::Run expected = runExperiment(least, Cache(), Context());
    EXPECT_EQ(series()[1].tracks.at(0).place, QPointF(1, 100 * expected.confusion().accuracy()));
    EXPECT_EQ(series()[1].windows.at(0).place, QPointF(1, 100 * expected.windowConfusion.accuracy()));
    choose("Horizontal axis", "Sparsity");
    choose("What is counted", "Tracks");
    ASSERT_EQ(series().size(), 3U);
    EXPECT_TRUE(series()[0].windows.empty());
}

TEST_F(Sweeping, ALearningCurveOverTwoDatasetsIsThereAfterARestart) {
    drop({scratch.write("near.csv", tableText({.shifts = {1, 0, -1}}))});
    click("Experiment");
    EXPECT_FALSE(visibleText().contains("Sets from audio"));
    Experiment quick = workbench.experiment();
    quick.settings.set("learners", "nb");
    workbench.setExperiment(quick);
    chooseTab("Sweeps");
    click("Learning curve…");
    for (const auto& file :
         {scratch.write("bad.csv", ""), scratch.write("far.csv", tableText({.shifts = {4, 0, -4}}))}) {
        answeringDialogs({file}, [this] { click("Add files…"); });
    }
    click("Run");
    click("Experiment");
    EXPECT_EQ(finished.size(), 10U);
    EXPECT_TRUE(contains(visibleText(), "5 point"));
    EXPECT_EQ(series().at(2).tracks.size(), 5U);
    const QStringList rows = rowsOf("Points");
    const QPointF place = series().at(2).tracks.at(1).place;

    restart();
    click("Experiment");
    EXPECT_EQ(rowsOf("Points"), rows);
    EXPECT_EQ(series().at(2).tracks.at(1).place, place);
    EXPECT_TRUE(contains(rows.at(5), "Failed: "));
}

TEST_F(Sweeping, RunsQueueAndCanBeRemovedOrCancelledAndAFailureStopsNoOther) {
    setUpQuickRun();
    enter("Iterations", "1000");
    enter("Repeats", "100");
    press("Run");
    queueRunWith("repeats", "1");
    queueRunWith("iterations", "2");
    queueRunWith("group", "mood");
    queueRunWith("group", "none");
    ASSERT_EQ(rowsOf("Queue").size(), 5);
    EXPECT_TRUE(rowsOf("Queue")[0].endsWith("|Running") && rowsOf("Queue")[1].endsWith("|Waiting"));
    the<Table>("Queue").choose(1);
    press("Remove");
    the<Table>("Queue").choose(0);
    click("Remove");

    EXPECT_EQ(kinds, std::vector(2, gui::RunKind::Single));
    EXPECT_EQ(finished.at(0)->experiment.settings.text("iterations"), "2");
    EXPECT_EQ(finished.at(1)->experiment.settings.text("group"), "none");
    click("Experiment");
    EXPECT_TRUE(contains(rowsOf("Queue").join(u'\n'), "Failed: "));
    click("Cancel all");
    EXPECT_TRUE(workbench.queue().jobs().empty());
}

TEST_F(Sweeping, TheCopiedCommandGivesTheWindowsResultEditsAndAll) {
    setUpQuickRun();
    const CommandResult fromDialog = runCopiedCommand(" --json");
    click("Run");
    EXPECT_EQ(withoutTimes(fromDialog.json()), withoutTimes(runJson(*finished.at(0))));

    const auto& tracks = workbench.collection()->dataset.instances;
    workbench.setEdits({{tracks[0].key, {.excluded = true}}, {tracks[1].key, {.label = "rock"}}});
    click("Experiment");
    const CommandResult fromPage = runCopiedCommand(" --json");
    click("Run");
    EXPECT_EQ(finished.at(1)->predictions.size(), 7U);
    EXPECT_EQ(withoutTimes(fromPage.json()), withoutTimes(runJson(*finished.at(1))));
}

TEST_F(Sweeping, ASavedSweepAndTheResultOfItsCommandOpenByADrop) {
    std::vector<gui::Paths> opened;
    setUpQuickRun();
    chooseTab("Sweep");
    click("Add a setting");
    type("Values of Atoms per class", "2,3");
    answeringDialogs({scratch / "sweep"}, [this] { share("Save experiment…"); });
    ASSERT_EQ(runCopiedCommand(" --out stored").status, 0);
    click("Cancel");
    EXPECT_TRUE(workbench.sweep().isSingle());

    const auto listening = QObject::connect(&workbench, &gui::Workbench::opened,
                                            [&](const gui::Paths& paths) { opened.push_back(paths); });
    drop({scratch / "sweep.json"});
    EXPECT_EQ(workbench.sweep().axes, (std::vector<SweepAxis>{{"atoms", {"2", "3"}}}));
    drop({scratch / "missing"});
    drop({scratch / "stored"});
    EXPECT_EQ(opened, (std::vector<gui::Paths>{{scratch / "sweep.json"}, {scratch / "stored"}}));
    QObject::disconnect(listening);
    click("Experiment");
    the<Table>("Points").choose(1);
    click("Show result");
    EXPECT_EQ(window.page(), Page::Results);
}

TEST_F(Sweeping, AnExtractionIsCopiedAndSavedToo) {
    drop({smallCollection()});
    click("Extract features…");
    the<QTreeWidget>("Feature sets").findItems("rh", Qt::MatchRecursive, 1).at(0)->setCheckState(0, Qt::Checked);
    type("Folder", toText(scratch / "my features"));
    choose("Format", "CSV");
    answeringDialogs({scratch / "extraction"}, [this] { share("Save experiment…"); });
    ASSERT_EQ(runCopiedCommand().status, 0);
    click("Cancel");
    const std::string ofCommand = contentOf(scratch / "my features/rh.csv");
    std::filesystem::remove_all(scratch / "my features");

    drop({scratch / "extraction.json"});
    click("Extract");
    EXPECT_EQ(contentOf(scratch / "my features/rh.csv"), ofCommand);
    ASSERT_EQ(runCommand({"extract", scratch / "extraction.json", "--out", scratch / "other"}).status, 0);
    EXPECT_EQ(contentOf(scratch / "other/rh.csv"), ofCommand);
}

TEST_F(Sweeping, TheSlurmScriptRunsTheDialogsExperiment) {
    setUpQuickRun();
    share("Write a Slurm script…");
    answeringDialogs({scratch / "job"}, [this] { click("Save script…"); });
    click("Run");
    ASSERT_EQ(runInShell("sh job.sh assemble", scratch.path()).status, 0);
    EXPECT_EQ(withoutTimes(runJson(loadRun(scratch / "job-results"))), withoutTimes(runJson(*finished.at(0))));
}

} // namespace

} // namespace bellbird::test
