// Times the real window, off screen. Prints a line for each measurement: its name, its seconds, and the longest time
// that the GUI thread was kept from its events meanwhile, by the clock and in that thread's own processor time.
// usage: bellbird-bench-window runs EXPERIMENT_FILE | table|relabel|sweep LONG_TABLE | recording LONG_RECORDING

#include "app/gui/main_window.h"
#include "app/gui/player.h"
#include "app/gui/preferences.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/map_plot.h"
#include "widgets/plots/sound_plot.h"
#include "widgets/views/table.h"

#include <QAbstractButton>
#include <QApplication>
#include <QInputDialog>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>
#include <iostream>

using namespace bellbird;

namespace {

struct Times {
    double wall = 0;
    double processor = 0;

    static Times now() {
        const auto read = [](clockid_t clock) {
            timespec time{};
            clock_gettime(clock, &time);
            return time.tv_sec + time.tv_nsec / 1e9;
        };
        return {read(CLOCK_MONOTONIC), read(CLOCK_THREAD_CPUTIME_ID)};
    }
};

class Bench {
public:
    Bench() {
        for (const gui::Task* task : tasks()) {
            QObject::connect(task, &gui::Task::failed, [](const QString& why) { qFatal() << why; });
        }
        window_.show();
        spin([] {});
    }

    void runs(const std::filesystem::path& experiment) {
        measure("open", [&] { workbench_.open({experiment}); });
        const double runSeconds = measure("run", [&] { workbench_.run(); });
        visitTabs("results");
        window_.turnTo(gui::MainWindow::Page::Explore);
        spin([] {});
        measure("map", [&] { chooseTab("Map"); });
        useMap("map-use");
        spin([&] { chooseTab("Dictionaries"); });
        measure("dictionaries", [&] { press("Learn dictionaries"); });
        for (const char* tab : {"Overview", "Reconstruction", "Atoms"}) {
            measure("dictionary-tabs", [&] { chooseTab(tab); });
        }
        for (const double share : {0.1, 0.3, 0.5, 0.7, 0.85}) {
            // With another seed, nothing that was learnt comes from the cache.
            Experiment afresh = workbench_.experiment();
            afresh.seed = afresh.seed.derive("again");
            workbench_.setExperiment(afresh);
            spin([&] { workbench_.run(); }, share * runSeconds);
            measure("cancel", [&] { std::ranges::for_each(tasks(), &gui::Task::cancel); });
        }
    }

    void table(const std::filesystem::path& file) {
        measure("table", [&] { workbench_.open({file}); });
        Table* longest = longestTable();
        QScrollBar* bar = longest->verticalScrollBar();
        for (int jump = 1; jump <= 200; ++jump) {
            measure("scroll", [&] { bar->setValue(bar->maximum() / 200 * jump); });
        }
        longest->choose(0);
        measure("table-edit", [&] { press("Exclude"); });
        workbench_.setExperiment(quickExperiment());
        measure("table-run", [&] { workbench_.run(); });
        visitTabs("table-results");
        measure("table-map", [&] { window_.turnTo(gui::MainWindow::Page::Explore); });
        useMap("table-map-use");
    }

    void relabel(const std::filesystem::path& file) {
        spin([&] { workbench_.open({file}); });
        measure("select-all", [&] { longestTable()->selectAll(); });
        // The second time, every row has an edit already.
        for (const char* label : {"one", "another"}) {
            measure("relabel", [&] { press("Relabel…"); });
            shown<QInputDialog>()->setTextValue(label);
            measure("relabel", [&] { press("Relabel"); });
            if (workbench_.collection()->classes != std::vector<QString>{label}) {
                qFatal() << "the rows were not relabelled";
            }
        }
        for (int step = 0; step < 2; ++step) {
            measure("relabel-undo", [&] { press("Undo"); });
        }
    }

    void sweep(const std::filesystem::path& file) {
        spin([&] { workbench_.open({file}); });
        Sweep curve{quickExperiment()};
        curve.addAxis("train_on", splitValues("25,50,100"));
        workbench_.setSweep(curve);
        measure("sweep", [&] { workbench_.run(); });
        spin([&] { window_.turnTo(gui::MainWindow::Page::Results); });
        shown<Table>()->select(std::array{0UZ, 1UZ});
        measure("compare", [&] { press("Compare"); });
        measure("compare-tab", [&] { chooseTab("Disagreements"); });
    }

    void recording(const std::filesystem::path& file) {
        measure("recording", [&] { workbench_.load({.data = {file}}); });
        zoomAndPan("zoom", shown<SoundPlot>(), 34);
        auto* player = window_.findChild<gui::Player*>();
        for (int step = 1; step <= 100; ++step) {
            measure("playhead", [&] { player->seek(player->track().seconds * step / 101); });
        }
        measure("play", [&] { player->play(); });
        measure("close", [&] { emit workbench_.trackOpened({}); });
    }

private:
    QList<gui::Task*> tasks() {
        return window_.findChildren<gui::Task*>() + (workbench_.tasks() | std::ranges::to<QList>());
    }

    template <class Widget>
    QList<Widget*> visible() const {
        QList<Widget*> all = window_.findChildren<Widget*>();
        all.removeIf([](const Widget* one) { return !one->isVisible(); });
        return all;
    }

    /// What is hidden is not painted, and would seem fast.
    template <class Widget>
    Widget* shown() const {
        const QList<Widget*> all = visible<Widget>();
        if (all.isEmpty()) {
            qFatal() << Widget::staticMetaObject.className() << "is not on show";
        }
        return all.front();
    }

    Table* longestTable() const {
        return std::ranges::max(visible<Table>(), {}, [](const Table* one) { return one->model()->rowCount(); });
    }

    Experiment quickExperiment() const {
        Experiment quick = workbench_.experiment();
        quick.settings.set("learners", "nb");
        quick.settings.set("folds", "2");
        return quick;
    }

    /// Acts, and handles events until all work is done and painted or the time is up. Returns the longest gap.
    Times spin(const std::function<void()>& act, double mostSeconds = 1e9) {
        const QList<gui::Task*> all = tasks();
        const Times start = Times::now();
        Times last = start;
        Times longest;
        int idleTicks = 0;
        act();
        QEventLoop loop;
        QTimer ticks;
        QObject::connect(&ticks, &QTimer::timeout, [&] {
            const Times now = Times::now();
            longest = {std::max(longest.wall, now.wall - last.wall),
                       std::max(longest.processor, now.processor - last.processor)};
            last = now;
            idleTicks = std::ranges::any_of(all, &gui::Task::isRunning) ? 0 : idleTicks + 1;
            if (idleTicks > 1 || now.wall - start.wall > mostSeconds) {
                loop.quit();
            }
        });
        ticks.start(2);
        loop.exec();
        return longest;
    }

    double measure(const char* name, const std::function<void()>& act) {
        const double start = Times::now().wall;
        const Times gap = spin(act);
        const double seconds = Times::now().wall - start;
        std::cout << name << ' ' << seconds << ' ' << gap.wall << ' ' << gap.processor << '\n' << std::flush;
        return seconds;
    }

    void press(const QString& text) const {
        for (QAbstractButton* button : visible<QAbstractButton>()) {
            if (button->text() == text && button->isEnabled()) {
                button->click();
                return;
            }
        }
        qFatal() << "no button offers" << text;
    }

    void chooseTab(const QString& title) const {
        for (QTabBar* bar : visible<QTabBar>()) {
            for (int index = 0; index < bar->count(); ++index) {
                if (bar->tabText(index) == title) {
                    bar->setCurrentIndex(index);
                    return;
                }
            }
        }
        qFatal() << "no tab is called" << title;
    }

    void visitTabs(const char* name) {
        for (QTabBar* bar : visible<QTabBar>()) {
            for (int index = 0; index < bar->count(); ++index) {
                if (bar->isTabVisible(index)) {
                    measure(name, [&] { bar->setCurrentIndex(index); });
                }
            }
        }
    }

    /// Zooms in and out again, and pans at each step.
    void zoomAndPan(const char* name, Plot* plot, int steps) {
        for (const Qt::Key zoom : {Qt::Key_Plus, Qt::Key_Minus}) {
            for (int step = 0; step < 2 * steps; ++step) {
                QKeyEvent key(QEvent::KeyPress, step % 2 == 0 ? zoom : Qt::Key_Right, {});
                measure(name, [&] { QApplication::sendEvent(plot, &key); });
            }
        }
    }

    void useMap(const char* name) {
        auto* map = shown<MapPlot>();
        for (const size_t point : {0, 100, 200}) {
            measure(name,
                    [&] { emit map->clicked(map->content().points.at(point % map->content().points.size()).place); });
        }
        zoomAndPan(name, map, 8);
    }

    QTemporaryDir folder_;
    gui::Workbench workbench_{Cache(toPath(folder_.filePath("cache"))), {}};
    gui::Preferences preferences_{toPath(folder_.filePath("home"))};
    gui::MainWindow window_{workbench_, preferences_};
};

} // namespace

int main(int argc, char** argv) {
    const std::map<std::string_view, void (Bench::*)(const std::filesystem::path&)> parts{
        {"runs", &Bench::runs},
        {"table", &Bench::table},
        {"relabel", &Bench::relabel},
        {"sweep", &Bench::sweep},
        {"recording", &Bench::recording}};
    if (argc != 3 || !parts.contains(argv[1])) {
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    theme::install();
    std::invoke(parts.at(argv[1]), Bench(), argv[2]);
}
