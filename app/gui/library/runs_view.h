#pragma once

#include "app/gui/library/run_library.h"

#include <QWidget>

class QPushButton;

namespace bellbird {
class Table;
}

namespace bellbird::gui {

/// The library as a table, from which runs are opened, compared, renamed and deleted.
class RunsView : public QWidget {
    Q_OBJECT
public:
    explicit RunsView(RunLibrary& library);

    /// Selects the newest two, unless the user has chosen several.
    void suggestComparison();

signals:
    void runChosen(const bellbird::gui::RunLibrary::Key& key);
    void comparisonChosen(const std::vector<bellbird::gui::RunLibrary::Key>& keys);

private:
    std::vector<RunLibrary::Key> chosenKeys() const;
    void showRuns();
    void enableWhatCanBeDone();
    void rename();
    void remove();

    RunLibrary& library_;
    /// The newest first, as in the table.
    std::vector<RunSummary> runs_;
    Table* table_;
    QPushButton* open_;
    QPushButton* rename_;
    QPushButton* remove_;
    QPushButton* compare_;
};

} // namespace bellbird::gui
