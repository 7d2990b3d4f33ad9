#include "app/gui/data/edit_actions.h"

#include "app/gui/data/editor.h"
#include "app/gui/make_action.h"
#include "app/gui/workbench.h"
#include "core/import/saved_list.h"
#include "widgets/frame/file_dialogs.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace bellbird::gui {

namespace fs = std::filesystem;

namespace {

/// The file dialog has asked only about the name that was typed.
bool mayReplace(QWidget& page, const std::vector<fs::path>& files, const fs::path& chosen) {
    QStringList taken;
    for (const fs::path& file : files) {
        if (std::error_code absent; file != chosen && fs::exists(file, absent)) {
            taken << toText(file);
        }
    }
    QMessageBox question(QMessageBox::Question, EditActions::tr("Save the list"),
                         EditActions::tr("Replace these files?") + u"\n\n" + taken.join(u'\n'),
                         QMessageBox::Yes | QMessageBox::No, &page);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return taken.isEmpty() || question.exec() == QMessageBox::Yes;
}

} // namespace

EditActions::EditActions(Workbench& workbench, Editor& editor, QWidget& page, Selection selection)
    : QObject(&page),
      undo(editor.history().createUndoAction(this)),
      redo(editor.history().createRedoAction(this)),
      workbench_(workbench),
      editor_(editor),
      page_(page),
      selection_(std::move(selection)),
      all_{undo, redo} {
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addSeparator();
    exclude = add(
        tr("Exclude"), tr("Leaves the selection out of every experiment. No file is changed."),
        [this] { editor_.exclude(selection_()); }, QKeySequence::Delete);
    include = add(
        tr("Include"), tr("Takes the excluded ones of the selection back in."),
        [this] { editor_.include(selection_()); }, Qt::Key_Insert);
    relabel = add(
        tr("Relabel…"), tr("Moves the selection to another class, or a new one. No file is changed."),
        [this] { askForLabel(); }, Qt::Key_F2);
    restoreLabels = add(tr("Restore labels"), tr("Gives the selection the labels of its source again."),
                        [this] { editor_.restoreLabels(selection_()); });
    revertAll = add(tr("Revert all edits"), {}, [this] { editor_.revertAll(); });
    addSeparator();
    saveList = add(tr("Save list…"), tr("Saves the data as it is edited, in a list that opens as the same collection."),
                   [this] { askToSave(); });
    connect(&editor, &Editor::edited, this, &EditActions::enableWhatCanBeDone);
}

QAction* EditActions::add(const QString& text, const QString& help, const std::function<void()>& act,
                          const QKeySequence& keys) {
    QAction* action = makeAction(this, text, help, act, keys);
    action->setEnabled(false);
    all_ << action;
    return action;
}

void EditActions::addSeparator() {
    all_ << new QAction(this);
    all_.back()->setSeparator(true);
}

bool EditActions::hasUnsavedEdits() const {
    return !editor_.edits().empty() && !editor_.history().isClean();
}

void EditActions::enableWhatCanBeDone() const {
    const std::vector<size_t> rows = selection_();
    const auto any = [&](auto holds) {
        return std::ranges::any_of(rows, [&](size_t row) { return holds(editor_.editOf(row)); });
    };
    const bool hasEdits = !editor_.edits().empty();
    exclude->setEnabled(any([](const Edit& edit) { return !edit.excluded; }));
    include->setEnabled(hasEdits && any([](const Edit& edit) { return edit.excluded; }));
    relabel->setEnabled(!rows.empty());
    restoreLabels->setEnabled(hasEdits && any([](const Edit& edit) { return edit.label.has_value(); }));
    revertAll->setEnabled(hasEdits);
    saveList->setEnabled(workbench_.collection() != nullptr);
}

void EditActions::askForLabel() {
    const SharedCollection collection = workbench_.collection();
    const std::vector<size_t> rows = selection_();
    auto* dialog = new QInputDialog(&page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Relabel"));
    dialog->setLabelText(
        tr("Choose a class for the %Ln selected item(s), or type a new one.", nullptr, static_cast<int>(rows.size())));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems({collection->classes.begin(), collection->classes.end()});
    dialog->setTextValue(editor_.editOf(rows.at(0)).label.value_or(collection->listed->instances[rows[0]].label));
    dialog->setOkButtonText(tr("Relabel"));
    dialog->findChild<QComboBox*>()->setAccessibleName(tr("New class"));
    // Without classes to offer, the dialog shows a line edit instead of the combo box.
    for (QLineEdit* field : dialog->findChildren<QLineEdit*>()) {
        field->setAccessibleName(tr("New class"));
    }
    for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
        button->setIcon({});
    }
    connect(dialog, &QInputDialog::textValueSelected, this, [this, collection, rows](const QString& label) {
        if (!label.trimmed().isEmpty() && collection->listed == workbench_.collection()->listed) {
            editor_.relabel(rows, label);
        }
    });
    dialog->open();
}

void EditActions::askToSave(const std::function<void()>& onSaved) {
    std::vector<FileType> types{{tr("CSV list"), "csv"}};
    if (!workbench_.collection()->hasTracks()) {
        types = {{tr("CSV table"), "csv"}, {tr("ARFF table"), "arff"}};
    }
    const auto file = askWhereToSave(&page_, tr("Save the list as"), tr("edited"), types);
    if (!file) {
        return;
    }
    SharedCollection collection = workbench_.collection();
    try {
        if (collection->sources.edits != editor_.edits()) { // The worker thread has not applied the last edit yet.
            collection = std::make_shared<const Collection>(*collection, editor_.edits());
        }
        const SavedList list(collection->dataset, collection->sources, *file);
        const std::vector<fs::path> files = list.files();
        if (mayReplace(page_, files, *file)) {
            const auto markSaved = [this, collection, onSaved] {
                if (collection->sources == workbench_.experiment().sources) {
                    editor_.history().setClean();
                }
                if (onSaved) {
                    onSaved();
                }
            };
            workbench_.save(
                files.front() == *file ? *file : files.front().parent_path(),
                [list, collection] { list.write(collection->dataset, Context()); }, markSaved);
        }
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

} // namespace bellbird::gui
