#include "app/gui/results/results_page.h"

#include "app/gui/commands.h"
#include "app/gui/experiment/sweep_library.h"
#include "app/gui/library/runs_view.h"
#include "app/gui/make_action.h"
#include "app/gui/results/comparison_view.h"
#include "app/gui/results/run_view.h"
#include "app/gui/workbench.h"
#include "core/base/files.h"
#include "core/experiment/run_file.h"
#include "core/report/html_report.h"
#include "core/report/record_tables.h"
#include "core/report/run_tables.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/notice.h"

#include <QComboBox>

namespace bellbird::gui {

using namespace parts;

namespace {

/// The name without the settings that all the runs' names share, so that a chart has room for the rest.
QString distinctPartOf(const QString& name, std::span<const RunLibrary::Loaded> runs) {
    QStringList parts = name.split(", ");
    parts.removeIf([&](const QString& part) {
        return part.contains(u'=') && std::ranges::all_of(runs, [&](const RunLibrary::Loaded& other) {
                   return other.summary.name.split(", ").contains(part);
               });
    });
    return parts.isEmpty() ? name : parts.join(", ");
}

bool isBestPointOfSweep(const RunSummary& run, const SweepLibrary& sweeps) {
    return std::ranges::any_of(sweeps.entries(), [&](const SweepLibrary::Entry& entry) {
        return std::ranges::any_of(entry.result->findBestPoints(), [&](size_t point) {
            return hashOf(entry.result->sweep.experimentAt(point)) == run.experimentHash;
        });
    });
}

} // namespace

ResultsPage::ResultsPage(Workbench& workbench, RunLibrary& library, const Commands& commands, Player& player)
    : workbench_(workbench),
      library_(library),
      chooser_(new QComboBox),
      title_(line({}, Tone::Title)),
      summary_(line({}, Tone::Quiet)),
      caution_(new Notice),
      moved_(new Notice),
      run_(new RunView(workbench, player)),
      runs_(new RunsView(library)),
      comparison_(new ComparisonView(workbench, player)) {
    addRunActions();
    const auto titled = [](const QString& title, QPushButton* back, QWidget* content) {
        return page(column({row({{line(title, Tone::Title), 1}, back}), {content, 1}}, 10));
    };
    addWidget(emptyState("results", tr("No results yet"),
                         tr("Run an experiment to see its confusion matrix and accuracy here, or drop a saved run."),
                         {button(commands.setUp), primary(button(commands.openDemo))}));
    addWidget(makeRunView());
    addWidget(titled(tr("All runs"), button(tr("Back to the run"), [this] { showRun(wanted_); }), runs_));
    addWidget(titled(tr("Comparison"), button(list_), comparison_));

    connect(&library, &RunLibrary::changed, this, &ResultsPage::followLibrary);
    connect(&library, &RunLibrary::relinked, this, [this] { showRun(wanted_); });
    connect(runs_, &RunsView::runChosen, this, &ResultsPage::showRun);
    connect(runs_, &RunsView::comparisonChosen, this, &ResultsPage::compare);
    connect(chooser_, &QComboBox::activated, this, [this](int index) { showRun(library_.runs().rbegin()[index].key); });
    for (const Task* task : workbench.tasks()) {
        connect(task, &Task::started, this, &ResultsPage::enableWhatCanBeDone);
        connect(task, &Task::ended, this, &ResultsPage::enableWhatCanBeDone);
    }
    enableWhatCanBeDone();
}

void ResultsPage::addRunActions() {
    const auto add = [this](const QString& text, const QString& help, const QKeySequence& keys,
                            const std::function<void()>& act) { return makeAction(this, text, help, act, keys); };
    const auto showList = [this] {
        turnTo(View::List);
        emit wanted();
        runs_->setFocus();
    };
    list_ = add(tr("All runs"), tr("Lists the stored runs."), Qt::CTRL | Qt::Key_H, showList);
    compare_ = add(tr("Compare…"), tr("Tests whether runs really differ, and shows where."), Qt::CTRL | Qt::Key_K,
                   [this, showList] {
                       runs_->suggestComparison();
                       showList();
                   });
    report_ = add(tr("Save a report…"), tr("Writes the run as one HTML page that needs no other file."),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_H, [this] { saveReport(); });
    save_ = add(tr("Save run…"), tr("Writes the run as a file that others can open."), {}, [this] { saveRun(); });
    reuse_ =
        add(tr("Use its settings"), tr("Makes this run's method and settings the current experiment."), {}, [this] {
            workbench_.setExperiment(shown_.run->experiment);
            emit workbench_.informed(tr("The settings of %1 are in place.").arg(shown_.summary.name));
        });
    live_ = add(tr("Use in Live"), tr("Trains this run's method on all its data."), {},
                [this] { workbench_.useInLive(shown_.run->experiment, shown_.summary.name); });
    relink_ =
        add(tr("Relink…"), tr("Finds the run's data in the folder that it has moved to."), {}, [this] { relink(); });
}

QList<QAction*> ResultsPage::runActions() const {
    return {list_, compare_, nullptr, report_, save_, nullptr, reuse_, live_, relink_};
}

QWidget* ResultsPage::makeRunView() {
    chooser_->setAccessibleName(tr("Run"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setMinimumContentsLength(24);
    moved_->layout()->addWidget(button(relink_));
    return page(column({row({{column({title_, summary_}, 0), 1},
                             chooser_,
                             button(compare_),
                             button(live_),
                             menuButton(tr("More"), {report_, save_, reuse_, list_})},
                            8),
                        caution_,
                        moved_,
                        {run_, 1}},
                       10));
}

void ResultsPage::turnTo(View view) {
    setCurrentIndex(std::to_underlying(view));
}

void ResultsPage::followLibrary() {
    const std::vector<RunSummary>& runs = library_.runs();
    chooser_->clear();
    for (const RunSummary& run : runs | std::views::reverse) {
        const QString title = marked(percentText(run.accuracy), run) + u" · " + run.name;
        chooser_->addItem(fontMetrics().elidedText(title, Qt::ElideRight, chooser_->sizeHint().width() - 30));
        chooser_->setItemData(chooser_->count() - 1, tip(title), Qt::ToolTipRole);
    }
    if (!std::ranges::contains(runs, shown_.summary.key, &RunSummary::key)) {
        shown_ = {};
    }
    if (!std::ranges::contains(runs, wanted_, &RunSummary::key)) {
        shown_ = {};
        wanted_ = runs.empty() ? RunLibrary::Key() : runs.back().key;
        turnTo(runs.empty() ? View::Nothing : View::List);
    }
    chooser_->setCurrentIndex(std::ranges::find(runs.rbegin(), runs.rend(), wanted_, &RunSummary::key) - runs.rbegin());
    enableWhatCanBeDone();
}

void ResultsPage::showRun(const RunLibrary::Key& key) {
    wanted_ = key;
    library_.load({key}, [this](const std::vector<RunLibrary::Loaded>& loaded) {
        if (loaded.front().summary.key == wanted_) {
            present(loaded.front());
        }
    });
}

void ResultsPage::present(const RunLibrary::Loaded& loaded) {
    shown_ = loaded;
    const Run& run = *loaded.run;
    title_->setText(titleOf(run));
    summary_->setText(QStringList{namesOf(run.experiment.sources.data), run.evaluation, run.grouping}.join(u" · "));
    summary_->setToolTip(tip(summary_->text()));
    std::vector<QString> cautions = run.cautions();
    if (isBestPointOfSweep(loaded.summary, workbench_.sweeps())) {
        cautions.push_back(
            tr("This is the best point of a sweep, chosen on the test folds, so its score is optimistic."));
    }
    caution_->say(Notice::Kind::Caution, QStringList(cautions.begin(), cautions.end()).join(u'\n'));
    moved_->say(Notice::Kind::Caution,
                loaded.missing ? tr("This run's data is no longer at %1").arg(toText(*loaded.missing)) : QString());
    run_->showRun(loaded.run);
    turnTo(View::Run);
    followLibrary();
}

void ResultsPage::compare(const std::vector<RunLibrary::Key>& keys) {
    library_.load(keys, [this](const std::vector<RunLibrary::Loaded>& loaded) {
        std::vector<NamedRun> named;
        named.reserve(loaded.size());
        for (const RunLibrary::Loaded& one : loaded) {
            named.push_back({distinctPartOf(one.summary.name, loaded), one.run});
        }
        comparison_->showRuns(named);
        turnTo(View::Comparison);
    });
}

void ResultsPage::enableWhatCanBeDone() {
    list_->setEnabled(!library_.runs().empty());
    compare_->setEnabled(library_.runs().size() > 1);
    for (QAction* action : {report_, save_, reuse_}) {
        action->setEnabled(shown_.run != nullptr);
    }
    live_->setEnabled(shown_.run && !workbench_.isLearning());
    relink_->setEnabled(shown_.missing.has_value());
}

void ResultsPage::saveRun() {
    const SharedRun run = shown_.run;
    if (const auto file = askWhereToSave(this, tr("Save the run as"), "run", {{tr("Run"), "json"}})) {
        workbench_.save(*file, [path = *file, run] { bellbird::saveRun(*run, path); });
    }
}

void ResultsPage::saveReport() {
    const SharedRun run = shown_.run;
    if (const auto file = askWhereToSave(this, tr("Save the report as"), "report", {{"HTML", "html"}})) {
        workbench_.save(*file, [path = *file, run] { writeFileAtomically(path, htmlReport(*run)); });
    }
}

void ResultsPage::relink() {
    for (const std::filesystem::path& place : askForFolder(this, tr("Where is the data now?"))) {
        library_.relink(shown_.summary.key, place);
    }
}

} // namespace bellbird::gui
