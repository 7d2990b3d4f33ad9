#include "app/gui/data/editor.h"

#include "app/gui/workbench.h"

namespace bellbird::gui {

namespace {

bool listTheSame(const Sources& a, const Sources& b) {
    return std::tie(a.data, a.test, a.columns, a.columnsByFile) == std::tie(b.data, b.test, b.columns, b.columnsByFile);
}

} // namespace

class Editor::Step : public QUndoCommand {
public:
    Step(Editor& editor, const QString& text, State after)
        : QUndoCommand(text), editor_(editor), before_(editor.current_), after_(std::move(after)) {}

    void undo() override { editor_.restore(before_); }
    void redo() override { editor_.restore(after_); }

private:
    Editor& editor_;
    State before_;
    State after_;
};

Editor::Editor(Workbench& workbench, QObject* parent) : QObject(parent), workbench_(workbench) {
    history_.setUndoLimit(200);
    connect(&workbench, &Workbench::collectionChanged, this, &Editor::followWorkbench);
    connect(&deriving_, &Task::failed, this, [this](const QString& reason) {
        history_.undo();
        emit refused(tr("The edit was taken back: %1").arg(reason));
    });
}

const Edits& Editor::edits() const {
    return workbench_.experiment().sources.edits;
}

void Editor::exclude(std::span<const size_t> rows) {
    const std::vector<size_t>& used = workbench_.collection()->listedRows;
    if (std::ranges::count_if(rows, [&](size_t row) { return std::ranges::binary_search(used, row); }) ==
        std::ssize(used)) {
        emit refused(tr("Nothing would be left. To work with a few, exclude the others."));
        return;
    }
    change(
        rows, [](Edit& edit, const Instance& /*instance*/) { edit.excluded = true; },
        [](int count) { return tr("exclusion of %Ln item(s)", nullptr, count); });
}

void Editor::include(std::span<const size_t> rows) {
    change(
        rows, [](Edit& edit, const Instance& /*instance*/) { edit.excluded = false; },
        [](int count) { return tr("inclusion of %Ln item(s)", nullptr, count); });
}

void Editor::relabel(std::span<const size_t> rows, const QString& label) {
    // A class that is typed in another case is the class that there is.
    std::vector<QString> known = workbench_.collection()->listedClasses;
    known.append_range(workbench_.collection()->classes);
    const auto alike = std::ranges::find(known, comparable(label), comparable);
    const QString name = alike == known.end() || std::ranges::contains(known, label) ? label.simplified() : *alike;
    change(
        rows,
        [&](Edit& edit, const Instance& instance) {
            edit.label = name == instance.label ? std::nullopt : std::optional(name);
        },
        [](int count) { return tr("relabelling of %Ln item(s)", nullptr, count); });
}

void Editor::restoreLabels(std::span<const size_t> rows) {
    change(
        rows, [](Edit& edit, const Instance& /*instance*/) { edit.label.reset(); },
        [](int count) { return tr("restoring of %Ln label(s)", nullptr, count); });
}

void Editor::revertAll() {
    Sources sources = workbench_.experiment().sources;
    sources.edits.clear();
    record(tr("reverting of all edits"), std::move(sources));
}

void Editor::change(std::span<const size_t> rows, const std::function<void(Edit&, const Instance&)>& alter,
                    const std::function<QString(int)>& describe) {
    Sources sources = workbench_.experiment().sources;
    const Collection& collection = *workbench_.collection();
    std::vector<bool> chosen(byRow_.size());
    for (const size_t row : rows) {
        chosen[row] = true;
    }
    int changed = 0;
    auto place = sources.edits.begin();
    for (const size_t row : collection.rowsByKey) {
        if (!chosen[row]) {
            continue;
        }
        const Instance& instance = collection.listed->instances[row];
        Edit edit = byRow_[row];
        alter(edit, instance);
        if (edit == byRow_[row]) {
            continue;
        }
        ++changed;
        place =
            std::find_if(place, sources.edits.end(), [&](const auto& entry) { return entry.first >= instance.key; });
        place = sources.edits.insert_or_assign(place, instance.key, edit);
        place = edit == Edit() ? sources.edits.erase(place) : std::next(place);
    }
    if (changed > 0) {
        record(describe(changed), std::move(sources));
    }
}

void Editor::record(const QString& text, Sources sources) {
    history_.push(new Step(*this, text, std::make_shared<const Sources>(std::move(sources))));
}

void Editor::restore(const State& state) {
    current_ = state;
    const SharedCollection open = workbench_.collection();
    if (!listTheSame(*state, open->sources)) {
        workbench_.load(*state);
        return;
    }
    if (state->edits == edits()) {
        return;
    }
    workbench_.setEdits(state->edits);
    byRow_ = open->editsByRow(state->edits);
    emit edited();
    deriving_.start({}, [this, open, state](const Context& /*context*/) {
        return [this, derived = std::make_shared<const Collection>(*open, state->edits)] {
            if (derived->listed == workbench_.collection()->listed) {
                workbench_.adopt(derived);
            }
        };
    });
}

void Editor::followWorkbench() {
    const Collection& opened = *workbench_.collection();
    byRow_ = opened.editsByRow(opened.sources.edits);
    if (current_ && opened.sources == *current_) {
        return;
    }
    if (current_ && (!current_->edits.empty() || history_.count() > 0)) {
        record(tr("opening of %1").arg(opened.title()), opened.sources);
    } else {
        current_ = std::make_shared<const Sources>(opened.sources);
    }
}

} // namespace bellbird::gui
