#include "app/gui/main_window.h"

#include "app/gui/data/data_page.h"
#include "app/gui/data/edit_actions.h"
#include "app/gui/experiment/experiment_page.h"
#include "app/gui/experiment/run_queue.h"
#include "app/gui/experiment/sweep_library.h"
#include "app/gui/explore/explore_page.h"
#include "app/gui/live/live_page.h"
#include "app/gui/menus.h"
#include "app/gui/open_inputs.h"
#include "app/gui/player.h"
#include "app/gui/preferences.h"
#include "app/gui/results/results_page.h"
#include "core/audio/decode.h"
#include "widgets/frame/job_row.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/side_bar.h"
#include "widgets/frame/theme.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

namespace bellbird::gui {

using parts::column;
using parts::panel;
using parts::row;

namespace {

Paths localFilesIn(const QMimeData& dragged) {
    Paths paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(toPath(url.toLocalFile()));
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workbench& workbench, Preferences& preferences)
    : workbench_(workbench),
      preferences_(preferences),
      commands_(workbench, *this),
      library_(new RunLibrary(preferences.runsFolder(), workbench.cache(), this)),
      inputs_(new OpenInputs(workbench, *library_, this)),
      sideBar_(new SideBar),
      pages_(new QStackedWidget),
      notice_(new Notice(Notice::Closing::ByUser)),
      player_(new Player),
      tray_(column({}, 4)) {
    setWindowTitle("Bellbird");
    setAcceptDrops(true);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize().expandedTo({1280, 720})));
    theme::choose(preferences.scheme());

    QWidget* bottomBar = panel(row({{player_, 1}, {panel(tray_), 1}}, 40));
    bottomBar->setObjectName("bottomBar");
    bottomBar->layout()->setContentsMargins(14, 6, 20, 6);
    QBoxLayout* messages = column({notice_});
    messages->setContentsMargins(20, 0, 20, 0);
    QBoxLayout* content = column({messages, {pages_, 1}}, 0);
    content->setContentsMargins(0, 6, 0, 0);
    setCentralWidget(panel(row({sideBar_, {column({{content, 1}, bottomBar}, 0), 1}}, 0)));

    std::ranges::for_each(workbench_.tasks(), [this](Task* task) { addToTray(task); });
    connect(player_, &Player::failed, this, &MainWindow::showFailure);
    workbench_.sweeps().keepIn(preferences.sweepsFolder());
    addPages();
    addMenus(*this, workbench_, commands_, preferences_,
             {.edit = data_->editActions(), .results = results_->runActions(), .view = makeViewActions()});
    followWorkbench();
    followRuns();
    preferences_.restoreLayout(*this);
    turnTo(Page::Data);
    pages_->setFocus();
}

void MainWindow::addPages() {
    const auto add = [this](const QString& icon, const QString& title, QWidget* content) {
        sideBar_->addPage(icon, title);
        pages_->addWidget(content);
    };
    data_ = new DataPage(workbench_, commands_);
    results_ = new ResultsPage(workbench_, *library_, commands_, *player_);
    auto* explorePage = new ExplorePage(workbench_, commands_, *player_);
    add("data", tr("Data"), data_);
    add("explore", tr("Explore"), explorePage);
    add("experiment", tr("Experiment"), new ExperimentPage(workbench_, commands_));
    add("results", tr("Results"), results_);
    auto* livePage = new LivePage(workbench_, commands_, *player_);
    add("live", tr("Live"), livePage);
    connect(livePage, &LivePage::failed, this, &MainWindow::showFailure);
    connect(sideBar_, &SideBar::chosen, pages_, &QStackedWidget::setCurrentIndex);
    std::vector<Task*> tasks = explorePage->tasks();
    tasks.append_range(results_->findChildren<Task*>());
    tasks.push_back(&library_->task());
    for (Task* task : tasks) {
        addToTray(task);
    }
    connect(results_, &ResultsPage::wanted, this, [this] { turnTo(Page::Results); });
    connect(data_, &DataPage::listeningWanted, player_, &Player::playFrom);

    connect(data_, &DataPage::trackActivated, this, [this, explorePage](size_t index) {
        explorePage->choose(index);
        turnTo(Page::Explore);
    });
}

QList<QAction*> MainWindow::makeViewActions() {
    const auto find = [this] {
        for (QLineEdit* field : pages_->findChildren<QLineEdit*>("search")) {
            if (field->isVisible()) {
                field->setFocus();
                field->selectAll();
                return;
            }
        }
    };
    return sideBar_->actions() << nullptr
                               << addAction(tr("Play or pause"), Qt::CTRL | Qt::Key_P, player_, &Player::toggle)
                               << addAction(tr("Search the table"), QKeySequence::Find, this, find);
}

void MainWindow::addToTray(Task* task) {
    auto* job = new JobRow;
    tray_->addWidget(job);
    connect(task, &Task::started, job, &JobRow::begin);
    connect(task, &Task::progressed, job, &JobRow::advance);
    connect(task, &Task::ended, job, &JobRow::end);
    connect(job, &JobRow::cancelAsked, task, &Task::cancel);
    connect(task, &Task::failed, this, &MainWindow::showFailure);
}

void MainWindow::inform(const QString& message) {
    notice_->say(Notice::Kind::Information, message);
}

void MainWindow::showFailure(const QString& message) {
    notice_->say(Notice::Kind::Failure, message);
}

void MainWindow::followWorkbench() {
    const auto turnAfresh = [this](Page next) {
        return [this, next] {
            inform({});
            turnTo(next);
        };
    };
    connect(&workbench_, &Workbench::informed, this, &MainWindow::inform);
    connect(&workbench_, &Workbench::dataOpened, this, turnAfresh(Page::Data));
    connect(&workbench_, &Workbench::trackOpened, this, turnAfresh(Page::Explore));
    connect(&workbench_, &Workbench::learningStarted, this, turnAfresh(Page::Experiment));
    connect(&workbench_, &Workbench::runOpened, this, turnAfresh(Page::Results));
    connect(&workbench_, &Workbench::sweepOpened, this, turnAfresh(Page::Experiment));
    connect(&workbench_, &Workbench::liveWanted, this, turnAfresh(Page::Live));
    connect(&workbench_, &Workbench::opened, this, [this](const Paths& paths) { preferences_.addRecent(paths); });
}

void MainWindow::followRuns() {
    connect(library_, &RunLibrary::failed, this, &MainWindow::showFailure);
    connect(library_, &RunLibrary::relinked, this, &MainWindow::inform);
    connect(&workbench_, &Workbench::runOpened, this,
            [this](const SharedRun& run) { results_->showRun(library_->visit(run)); });
    connect(&workbench_, &Workbench::runFinished, this, [this](const SharedRun& run, RunKind kind) {
        const RunLibrary::Key key = library_->keep(run);
        if (kind == RunKind::SweepPoint) {
            return;
        }
        // Whoever has gone on to other work is not pulled away from it.
        if (page() != Page::Results || library_->runs().size() == 1) {
            results_->showRun(key);
        }
        if (page() == Page::Experiment && !workbench_.queue().hasWaiting()) {
            turnTo(Page::Results);
        } else {
            inform(tr("The run has finished. It is on the Results page."));
        }
    });
    connect(&workbench_, &Workbench::runWanted, this, [this](const Experiment& experiment) {
        const auto stored = std::ranges::find_last(library_->runs(), hashOf(experiment), &RunSummary::experimentHash);
        if (stored.empty()) {
            workbench_.run({experiment});
        } else {
            results_->showRun(stored.front().key);
            turnTo(Page::Results);
        }
    });
}

MainWindow::Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::turnTo(Page page) {
    sideBar_->choose(std::to_underlying(page));
}

bool MainWindow::isInput(const std::filesystem::path& file) const {
    return inputs_->contains(file);
}

void MainWindow::saveListAndClose() {
    turnTo(Page::Data); // A refusal is shown there.
    data_->findChild<EditActions*>()->askToSave([this] { close(); });
}

bool MainWindow::mayClose() {
    QStringList losses;
    if (workbench_.isLearning()) {
        losses << tr("A run is in progress. Its finished folds are kept, so running it again resumes it.");
    }
    if (workbench_.queue().hasWaiting()) {
        losses << tr("The runs that wait in the queue will not be made.");
    }
    if (data_->hasUnsavedEdits()) {
        losses << tr("Your exclusions and new labels have not been saved as a list.");
    }
    if (losses.isEmpty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Quit Bellbird?"), losses.join("\n\n"), QMessageBox::Cancel, this);
    const QPushButton* quit = box.addButton(tr("Quit"), QMessageBox::DestructiveRole);
    if (data_->hasUnsavedEdits()) {
        box.setDefaultButton(box.addButton(QMessageBox::Save));
    }
    if (box.exec() == QMessageBox::Save) {
        QMetaObject::invokeMethod(this, &MainWindow::saveListAndClose, Qt::QueuedConnection);
    }
    return box.clickedButton() == quit;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences_.saveGeometry(*this);
    event->setAccepted(mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty()) {
        // Accepting a move would let the file manager delete the originals.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const Paths paths = localFilesIn(*event->mimeData()); !paths.empty()) {
        if (page() == Page::Live) {
            workbench_.classify(paths);
        } else if (page() == Page::Explore && paths.size() == 1 && hasAudioSuffix(paths.front())) {
            workbench_.load({.data = paths});
        } else {
            workbench_.open(paths);
        }
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

} // namespace bellbird::gui
