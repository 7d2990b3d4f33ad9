#pragma once

#include "core/report/comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace bellbird {
class Table;
}

namespace bellbird::gui {

class Player;
class TrackPane;

/// The tracks that a run labels otherwise than the baseline, to look at and listen to.
class DisagreementsTab : public QWidget {
    Q_OBJECT
public:
    explicit DisagreementsTab(Player& player);

    void showComparison(const std::shared_ptr<const Comparison>& comparison);
    /// By its index in the comparison.
    void chooseRun(size_t entry);

private:
    size_t entry() const;
    const Prediction& getPlayablePrediction(size_t row) const;
    void showChosen();

    std::shared_ptr<const Comparison> comparison_;
    std::vector<Disagreement> listed_;
    QComboBox* run_;
    QLabel* summary_;
    Table* list_;
    TrackPane* pane_;
};

} // namespace bellbird::gui
