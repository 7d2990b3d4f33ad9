#include "app/gui/experiment/sweep_view.h"

#include "app/gui/commands.h"
#include "app/gui/experiment/run_queue.h"
#include "app/gui/experiment/sweep_figure.h"
#include "app/gui/workbench.h"
#include "core/report/sweep_table.h"
#include "core/sweep/sweep_file.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QSplitter>

namespace bellbird::gui {

using namespace parts;

namespace {

enum class Counted : uint8_t { Both, Tracks, Windows };

Rows rowsOf(const SweepResult& result) {
    Rows rows = Rows::of(sweepTable(result));
    const size_t accuracyColumn = result.sweep.axes.size() + (result.sweep.otherDatasets.empty() ? 0 : 1);
    const size_t remarkColumn = rows.headers.size() - 1;
    rows.cell = [=, cellAt = rows.cell, bestPoints = result.findBestPoints()](size_t row, size_t column) {
        Cell cell = cellAt(row, column);
        cell.help = cell.number ? QString() : cell.text; // a reason for failure is longer than its column
        // The remark is usually scrolled out of view.
        if (column == accuracyColumn && std::ranges::contains(bestPoints, row)) {
            cell.dot = Qt::gray;
            cell.help = cellAt(row, remarkColumn).text;
        }
        return cell;
    };
    return rows;
}

QString failureReport(const SweepResult& result) {
    for (size_t point = 0; point < result.outcomes.size(); ++point) {
        if (const auto* failure = std::get_if<PointFailure>(&result.outcomes[point])) {
            return SweepView::tr("%n point(s) failed. The first is %1: %2", nullptr,
                                 static_cast<int>(result.failureCount()))
                .arg(result.sweep.pointName(point), failure->message.section(u'\n', 0, 0));
        }
    }
    return {};
}

bool isSameSweep(const SweepLibrary::Entry& one, const SweepLibrary::Entry& other) {
    return one.job == other.job && one.file == other.file && one.time == other.time;
}

} // namespace

SweepView::SweepView(Workbench& workbench, const Commands& commands)
    : workbench_(workbench),
      sweeps_(new QComboBox),
      across_(new QComboBox),
      counted_(new QComboBox),
      spread_(new QCheckBox(tr("Spread"))),
      removing_(button(tr("Delete…"), [this] { removeSweep(); })),
      opening_(button(tr("Show result"), [this] { openPoint(point_.value_or(0)); })),
      cautions_(new Notice),
      plot_(new SweepPlot),
      table_(new Table(tr("Points"))) {
    sweeps_->setAccessibleName(tr("Sweep"));
    sweeps_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    opening_->setToolTip(tip(tr("Opens the selected point's run on the Results page.")));
    QPushButton* reusing = button(tr("Use these settings"), [this] { workbench_.adoptSweep(shown_.result->sweep); });
    reusing->setToolTip(tip(tr("Opens this sweep's data and settings, to run it again or with more values. Points "
                               "that are in the cache take no time.")));
    auto* halves = new QSplitter;
    halves->setHandleWidth(gap);
    halves->addWidget(plot_->inCard(makeFigureControls()));
    halves->addWidget(table_->inCard(opening_));
    halves->setChildrenCollapsible(false);
    halves->setSizes({5400, 4600});
    addWidget(emptyState("experiment", tr("No sweeps yet"),
                         tr("A sweep runs the experiment for each value of some settings, or on several datasets, and "
                            "plots the accuracy."),
                         {button(commands.learningCurve), primary(button(commands.sweep))}));
    addWidget(panel(column({row({{sweeps_, 1}, reusing, removing_}, 8), cautions_, {halves, 1}}, 8)));

    connect(&workbench.sweeps(), &SweepLibrary::changed, this, &SweepView::listSweeps);
    connect(&workbench.sweeps(), &SweepLibrary::added, this, [this] { sweeps_->setCurrentIndex(0); });
    connect(&workbench.queue(), &RunQueue::changed, this, &SweepView::enableButtons);
    connect(sweeps_, &QComboBox::currentIndexChanged, this, &SweepView::showSweep);
    connect(plot_, &SweepPlot::pointChosen, table_, &Table::choose);
    connect(table_, &Table::rowActivated, this, &SweepView::openPoint);
    connect(table_, &Table::rowChosen, this, [this](size_t point) {
        point_ = point;
        enableButtons();
    });
    listSweeps();
}

QWidget* SweepView::makeFigureControls() {
    across_->setAccessibleName(tr("Horizontal axis"));
    across_->setToolTip(tip(tr("What runs along the horizontal axis. All else that varies makes the lines.")));
    across_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    counted_->setAccessibleName(tr("What is counted"));
    counted_->addItems({tr("Tracks and windows"), tr("Tracks"), tr("Windows")});
    spread_->setToolTip(tip(tr("Whiskers of one standard deviation over the folds.")));
    connect(across_, &QComboBox::activated, this, &SweepView::draw);
    connect(counted_, &QComboBox::activated, this, &SweepView::draw);
    connect(spread_, &QCheckBox::toggled, this, &SweepView::draw);
    return panel(row({spread_, counted_, across_}, 8));
}

const SweepLibrary::Entry* SweepView::chosenEntry() const {
    return sweeps_->currentIndex() < 0 ? nullptr : &workbench_.sweeps().entries()[sweeps_->currentIndex()];
}

void SweepView::listSweeps() {
    {
        const QSignalBlocker quiet(sweeps_);
        sweeps_->clear();
        for (const SweepLibrary::Entry& entry : workbench_.sweeps().entries()) {
            sweeps_->addItem(entry.result->sweep.title() + u" · " +
                             locale().toString(entry.time, QLocale::ShortFormat));
            if (isSameSweep(entry, shown_)) {
                sweeps_->setCurrentIndex(sweeps_->count() - 1);
            }
        }
    }
    showSweep();
}

void SweepView::showSweep() {
    const SweepLibrary::Entry* entry = chosenEntry();
    setCurrentIndex(entry ? 1 : 0);
    if (entry == nullptr || entry->result == shown_.result) {
        return;
    }
    const SweepResult& result = *entry->result;
    if (!isSameSweep(*entry, std::exchange(shown_, *entry))) {
        across_->clear();
        across_->addItems(dimensionTitles(result.sweep));
        across_->setCurrentIndex(static_cast<int>(usualDimension(result.sweep)));
        across_->setVisible(across_->count() > 1);
        point_.reset();
    }
    counted_->setVisible(result.hasWindows());
    const std::vector<QString> cautions = result.cautions();
    QStringList lines(cautions.begin(), cautions.end());
    plot_->setCaption(lines.join(u'\n')); // so that an exported figure carries them
    cautions_->say(Notice::Kind::Caution, failureReport(result));
    table_->setCaption(lines.join(u' '));
    const Rows rows = rowsOf(result);
    table_->setRows(rows, static_cast<int>(rows.headers.size()) - 1);
    if (point_) {
        table_->choose(*point_);
    }
    draw();
    enableButtons();
}

void SweepView::draw() {
    const auto counted = shown_.result->hasWindows() ? static_cast<Counted>(counted_->currentIndex()) : Counted::Both;
    drawSweep(*plot_, *shown_.result,
              {.across = static_cast<size_t>(across_->currentIndex()),
               .tracks = counted != Counted::Windows,
               .windows = counted != Counted::Tracks,
               .spread = spread_->isChecked()});
}

void SweepView::enableButtons() {
    opening_->setEnabled(point_ && shown_.result->score(*point_) != nullptr);
    removing_->setEnabled(!std::ranges::contains(workbench_.queue().jobs(), shown_.job, &RunQueue::Job::id));
}

void SweepView::openPoint(size_t point) {
    const Sweep& sweep = shown_.result->sweep;
    if (shown_.result->score(point) == nullptr) {
        return;
    }
    if (workbench_.sweeps().owns(shown_)) {
        workbench_.showRunOf(sweep.experimentAt(point));
    } else {
        workbench_.open({shown_.file.parent_path() / pointFolder(sweep, point)});
    }
}

void SweepView::removeSweep() {
    const SweepLibrary::Entry doomed = shown_;
    const QString question = workbench_.sweeps().owns(doomed)
                                 ? tr("Delete this sweep's figure and table? Its runs stay on the Results page.")
                                 : tr("Take this sweep off the list? Its files stay where they are.");
    if (QMessageBox::question(this, tr("Delete the sweep"), question) != QMessageBox::Yes) {
        return;
    }
    // A queued sweep may have joined the list while the question was open.
    const auto& entries = workbench_.sweeps().entries();
    const auto entry = std::ranges::find_if(entries, [&](const auto& one) { return isSameSweep(one, doomed); });
    if (entry != entries.end()) {
        workbench_.sweeps().remove(entry - entries.begin());
    }
}

} // namespace bellbird::gui
