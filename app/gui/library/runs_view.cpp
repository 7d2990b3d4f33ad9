#include "app/gui/library/runs_view.h"

#include "app/gui/collection.h"
#include "core/report/run_tables.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QInputDialog>
#include <QMessageBox>

namespace bellbird::gui {

using namespace parts;

RunsView::RunsView(RunLibrary& library)
    : library_(library),
      table_(new Table(tr("Stored runs"))),
      open_(button(tr("Open"), [this] { emit runChosen(chosenKeys().front()); })),
      rename_(button(tr("Rename…"), [this] { rename(); })),
      remove_(button(tr("Delete…"), [this] { remove(); })),
      compare_(primary(button(tr("Compare"), [this] {
          emit comparisonChosen(chosenKeys() | std::views::reverse | std::ranges::to<std::vector>());
      }))) {
    setLayout(column({{table_->inCard(table_->searchField()), 1},
                      row({{line(tr("Select several runs with Ctrl or Shift to compare them."), Tone::Quiet), 1},
                           remove_,
                           rename_,
                           open_,
                           compare_},
                          8)}));
    table_->addAction(rename_->text(), Qt::Key_F2, rename_, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(remove_->text(), QKeySequence::Delete, remove_, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    setFocusProxy(table_);

    connect(&library, &RunLibrary::changed, this, &RunsView::showRuns);
    connect(table_, &Table::rowActivated, this, [this](size_t row) { emit runChosen(runs_[row].key); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsView::enableWhatCanBeDone);
    connect(table_->model(), &QAbstractItemModel::modelReset, this, &RunsView::enableWhatCanBeDone);
    showRuns();
}

std::vector<RunLibrary::Key> RunsView::chosenKeys() const {
    std::vector<RunLibrary::Key> keys;
    for (const size_t row : table_->chosenRows()) {
        keys.push_back(runs_[row].key);
    }
    return keys;
}

void RunsView::showRuns() {
    const std::vector<RunLibrary::Key> chosen = chosenKeys();
    runs_.assign(library_.runs().rbegin(), library_.runs().rend());
    std::vector<std::vector<Cell>> cells;
    std::vector<size_t> rows;
    for (const RunSummary& run : runs_) {
        if (std::ranges::contains(chosen, run.key)) {
            rows.push_back(cells.size());
        }
        cells.push_back({{run.name},
                         {namesOf(run.data)},
                         {run.evaluation},
                         {marked(percentText(run.accuracy), run), run.accuracy},
                         Cell::percent(run.balancedAccuracy),
                         Cell::percent(run.majorityBaseline),
                         {run.finished.toLocalTime().toString("yyyy-MM-dd HH:mm:ss")}});
    }
    table_->setRows(Rows::of(
        {tr("Name"), tr("Data"), tr("Evaluation"), tr("Accuracy"), tr("Balanced"), tr("Majority"), tr("Finished")},
        cells));
    table_->select(rows);
}

void RunsView::suggestComparison() {
    if (chosenKeys().size() < 2 && runs_.size() > 1) {
        table_->select(std::array<size_t, 2>{0, 1});
    }
}

void RunsView::enableWhatCanBeDone() {
    const size_t count = table_->chosenRows().size();
    open_->setEnabled(count == 1);
    rename_->setEnabled(count == 1);
    remove_->setEnabled(count > 0);
    compare_->setEnabled(count > 1);
}

void RunsView::rename() {
    const RunSummary run = runs_[table_->chosenRows().front()];
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the run"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(run.name);
    dialog->resize(420, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, key = run.key](const QString& name) { library_.rename(key, name.simplified()); });
    dialog->open();
}

void RunsView::remove() {
    const std::vector<RunLibrary::Key> keys = chosenKeys();
    auto* box = new QMessageBox(QMessageBox::Question, tr("Delete runs"),
                                tr("Delete %Ln run(s) for good?", nullptr, static_cast<int>(keys.size())),
                                QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, keys] { library_.remove(keys); });
    box->open();
}

} // namespace bellbird::gui
