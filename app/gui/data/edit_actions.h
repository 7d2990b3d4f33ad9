#pragma once

#include <QAction>

#include <functional>
#include <vector>

namespace bellbird::gui {

class Editor;
class Workbench;

/// What the Edit menu and the Data page's buttons both offer. Each asks its questions, then calls the editor.
class EditActions : public QObject {
    Q_OBJECT
public:
    /// Gives rows of the collection's `listed` dataset.
    using Selection = std::function<std::vector<size_t>()>;

    EditActions(Workbench& workbench, Editor& editor, QWidget& page, Selection selection);

    QAction* undo;
    QAction* redo;
    QAction* exclude;
    QAction* include;
    QAction* relabel;
    QAction* restoreLabels;
    QAction* revertAll;
    QAction* saveList;

    /// In the order of a menu, with separators.
    const QList<QAction*>& all() const { return all_; }
    /// Whether there are edits that no list has been saved with.
    bool hasUnsavedEdits() const;
    void enableWhatCanBeDone() const;
    /// Asks for a file name and saves the list. `onSaved` is called only if the list was written.
    void askToSave(const std::function<void()>& onSaved = {});

signals:
    void failed(const QString& message);

private:
    QAction* add(const QString& text, const QString& help, const std::function<void()>& act,
                 const QKeySequence& keys = {});
    void addSeparator();
    void askForLabel();

    Workbench& workbench_;
    Editor& editor_;
    QWidget& page_;
    Selection selection_;
    QList<QAction*> all_;
};

} // namespace bellbird::gui
