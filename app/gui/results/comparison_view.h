#pragma once

#include "app/gui/workbench.h"
#include "core/report/comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabWidget;

namespace bellbird {
class RankingPlot;
class Table;
} // namespace bellbird

namespace bellbird::gui {

class DisagreementsTab;
class Player;

/// Several runs, each tested against one of them.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    ComparisonView(Workbench& workbench, Player& player);

    /// Needs two or more. The first is the baseline, unless the user has chosen another of them.
    void showRuns(std::vector<NamedRun> runs);

private:
    void compare();
    void adopt(const std::shared_ptr<const Comparison>& comparison);

    std::vector<NamedRun> runs_;
    /// By name, since a stored run is read anew for each comparison.
    QString chosenBaseline_;
    QComboBox* baseline_;
    Table* table_;
    RankingPlot* chart_;
    QLabel* notes_;
    DisagreementsTab* disagreements_;
    QTabWidget* tabs_;
    Task comparing_{this};
};

} // namespace bellbird::gui
