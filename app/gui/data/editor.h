#pragma once

#include "app/gui/collection.h"
#include "app/gui/task.h"

#include <QUndoStack>

namespace bellbird::gui {

class Workbench;

/// Changes the edits of the open data, with undo. Once there are edits, opening other data is a step of the history
/// too, so that a stray drop loses none. Rows are those of the collection's `listed` dataset.
class Editor : public QObject {
    Q_OBJECT
public:
    Editor(Workbench& workbench, QObject* parent);

    /// Up to date at once, whereas the workbench's collection follows from a worker thread.
    const Edits& edits() const;
    /// A table may still ask for rows of the data that was open before. Those past the end have no edit.
    Edit editOf(size_t row) const { return row < byRow_.size() ? byRow_[row] : Edit(); }
    QUndoStack& history() { return history_; }

    void exclude(std::span<const size_t> rows);
    void include(std::span<const size_t> rows);
    void relabel(std::span<const size_t> rows, const QString& label);
    void restoreLabels(std::span<const size_t> rows);
    void revertAll();

signals:
    void edited();
    void refused(const QString& reason);

private:
    using State = std::shared_ptr<const Sources>;
    class Step;

    /// `describe` is given the number of rows that changed.
    void change(std::span<const size_t> rows, const std::function<void(Edit&, const Instance&)>& alter,
                const std::function<QString(int)>& describe);
    void record(const QString& text, Sources sources);
    void restore(const State& state);
    void followWorkbench();

    Workbench& workbench_;
    State current_;
    /// The same as `edits`, for views that go through every row.
    std::vector<Edit> byRow_;
    QUndoStack history_;
    Task deriving_{this};
};

} // namespace bellbird::gui
