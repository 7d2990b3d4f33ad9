#include "app/gui/data/data_page.h"

#include "app/gui/commands.h"
#include "app/gui/data/attributes_view.h"
#include "app/gui/data/audit_view.h"
#include "app/gui/data/collection_rows.h"
#include "app/gui/data/edit_actions.h"
#include "app/gui/data/editor.h"
#include "app/gui/data/files_view.h"
#include "app/gui/data/import_view.h"
#include "app/gui/data/tracks_view.h"
#include "app/gui/problem_rows.h"
#include "app/gui/workbench.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

using namespace parts;

namespace {

enum Tab : uint8_t { Instances, Audit, Attributes, Files, Problems };

/// Its name stays, whereas the action's says which step it would take.
QToolButton* historyButton(const QString& icon, const QString& name, QAction* action) {
    QToolButton* made = iconButton(icon, name, [action] { action->trigger(); });
    const auto follow = [made, action] {
        made->setEnabled(action->isEnabled());
        made->setToolTip(
            tip(action->iconText() + u" (" + action->shortcut().toString(QKeySequence::NativeText) + u')'));
    };
    QObject::connect(action, &QAction::changed, made, follow);
    follow();
    return made;
}

} // namespace

DataPage::DataPage(Workbench& workbench, const Commands& commands)
    : workbench_(workbench),
      editor_(new Editor(workbench, this)),
      actions_(new EditActions(workbench, *editor_, *this, [this] { return selection(); })),
      title_(line({}, Tone::Title)),
      summary_(line({}, Tone::Quiet)),
      notice_(new Notice),
      refusal_(new Notice(Notice::Closing::ByUser)),
      tracks_(new TracksView(workbench, *editor_, *actions_)),
      audit_(new AuditView(workbench, *editor_, *actions_)),
      attributes_(new AttributesView),
      files_(new FilesView(workbench)),
      problems_(new Table(tr("Problems"))),
      tabs_(tabs({{{}, tracks_},
                  {{}, audit_},
                  {tr("Attributes"), attributes_},
                  {tr("Files and columns"), files_},
                  {{}, card(tr("Left out, or used only in part"), problems_)}})) {
    addWidget(emptyState(
        "data", tr("Drop your music here"),
        tr("A folder of audio or MIDI files with class subfolders, tags or an annotation table; a list of paths and "
           "labels; or feature files. Or drop one song to see its genre."),
        {button(commands.openFolder), button(commands.openFiles), primary(button(commands.openDemo))}));
    QLayout* header = row({{title_, 1},
                           menuButton(tr("Open"), {commands.openFolder, commands.openUnlabelledFolder,
                                                   commands.openFiles, commands.addFiles, commands.chooseTestFolder,
                                                   commands.chooseTestFiles, commands.removeTestSet}),
                           button(commands.extract),
                           button(commands.setUp),
                           primary(button(commands.run))},
                          8);
    QToolButton* save = iconButton("export", actions_->saveList->text(), [this] { actions_->saveList->trigger(); });
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    save->setToolTip(actions_->saveList->toolTip());
    tabs_->setCornerWidget(panel(row(
        {historyButton("undo", tr("Undo"), actions_->undo), historyButton("redo", tr("Redo"), actions_->redo), save},
        2)));
    addWidget(page(column({column({header, summary_}, 0), new ImportView(workbench), notice_, refusal_, {tabs_, 1}})));
    addActions(actions_->all());

    const auto refuse = [this](const QString& reason) { refusal_->say(Notice::Kind::Caution, reason); };
    connect(editor_, &Editor::refused, this, refuse);
    connect(actions_, &EditActions::failed, this, refuse);
    connect(editor_, &Editor::edited, this, [refuse] { refuse({}); });
    connect(&workbench, &Workbench::collectionChanged, this, &DataPage::showCollection);
    connect(tabs_, &QTabWidget::currentChanged, actions_, &EditActions::enableWhatCanBeDone);
    connect(tracks_, &TracksView::activated, this, &DataPage::activate);
    connect(tracks_, &TracksView::listeningWanted, this, &DataPage::listenTo);
    connect(audit_, &AuditView::listeningWanted, this, &DataPage::listenTo);
}

QList<QAction*> DataPage::editActions() const {
    return actions_->all();
}

bool DataPage::hasUnsavedEdits() const {
    return actions_->hasUnsavedEdits();
}

void DataPage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    actions_->enableWhatCanBeDone();
}

void DataPage::hideEvent(QHideEvent* event) {
    QStackedWidget::hideEvent(event);
    actions_->enableWhatCanBeDone();
}

std::vector<size_t> DataPage::selection() const {
    if (!isVisible() || !listed_ || tabs_->currentIndex() > Audit) {
        return {};
    }
    return tabs_->currentIndex() == Audit ? audit_->selection() : tracks_->selection();
}

void DataPage::activate(size_t row) {
    const std::vector<size_t>& used = workbench_.collection()->listedRows;
    if (const auto place = std::ranges::find(used, row); place != used.end() && workbench_.collection()->hasTracks()) {
        emit trackActivated(place - used.begin());
    } else if (isAudible(listed_->instances[row].track)) {
        listenTo(row, 0);
    }
}

void DataPage::listenTo(size_t row, double seconds) {
    emit listeningWanted(listed_->instances[row].track, seconds);
}

void DataPage::showCollection() {
    const SharedCollection& collection = workbench_.collection();
    const Dataset& dataset = collection->dataset;
    const bool isOtherData = std::exchange(listed_, collection->listed) != collection->listed;
    title_->setText(collection->title());
    showNotes();
    tracks_->showCollection(isOtherData);
    audit_->showCollection(isOtherData);
    problems_->setRows(problemRows(dataset.problems), 2);
    attributes_->setCollection(collection, isOtherData);
    files_->setCollection(collection);

    tabs_->setTabText(Instances, collection->hasTracks() ? tr("Tracks") : tr("Rows"));
    tabs_->setTabText(Audit, tr("Audit (%L1)").arg(collection->findings.size()));
    tabs_->setTabText(Problems, tr("Problems (%L1)").arg(dataset.problems.size()));
    tabs_->setTabVisible(Attributes, !dataset.subspaces.empty());
    tabs_->setTabVisible(Files, !dataset.files.empty());
    tabs_->setTabEnabled(Problems, !dataset.problems.empty());
    if (isOtherData) {
        refusal_->say(Notice::Kind::Caution, {});
        if (tabs_->currentIndex() != Files || dataset.files.empty()) {
            tabs_->setCurrentIndex(Instances);
        }
    }
    setCurrentIndex(1);
    actions_->enableWhatCanBeDone();
}

void DataPage::showNotes() {
    const Collection& collection = *workbench_.collection();
    const QStringList all(collection.dataset.notes.begin(), collection.dataset.notes.end());
    // What edits add goes on a line that is always there, so that the table does not move under the pointer.
    const qsizetype unedited = std::ssize(listed_->notes);
    summary_->setText((QStringList{collection.summary()} + all.sliced(unedited)).join(u" · "));
    QStringList notes = all.first(unedited);
    if (collection.dataset.isSynthetic()) {
        notes << tr("This music is synthetic. Accuracy on it says nothing about real recordings.");
    }
    const bool biased = std::ranges::contains(collection.findings, Finding::Kind::GivesClassAway, &Finding::kind);
    if (biased) {
        notes << tr("The format of the files gives some classes away, which can flatter any result. See the audit.");
    }
    notice_->say(biased ? Notice::Kind::Caution : Notice::Kind::Information, notes.join(u' '));
}

} // namespace bellbird::gui
