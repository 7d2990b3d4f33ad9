#pragma once

#include "app/gui/collection.h"
#include "core/base/parameters.h"
#include "core/experiment/experiment.h"
#include "core/methods/member.h"

#include <QStackedWidget>
#include <QTimer>

class QLabel;

namespace bellbird {
class HeatMap;
class LearningCurves;
} // namespace bellbird

namespace bellbird::gui {

class RunQueue;

/// Learning as it happens: the dictionaries' errors, or the members' accuracies.
class ProgressView : public QStackedWidget {
    Q_OBJECT
public:
    explicit ProgressView(const RunQueue& queue);

    /// Starts empty. Unless the collection is the experiment's, classes and members appear as they are heard of.
    void prepareFor(const Experiment& experiment, const SharedCollection& collection);

private:
    void count(const MemberScore& score);
    void showScores();

    LearningCurves* curves_;
    HeatMap* map_;
    /// These replace the map where there is one member.
    QLabel* soleAccuracy_;
    QLabel* soleMember_;
    Settings settings_;
    std::vector<Member> members_;
    /// For each member, over the folds so far.
    std::vector<MemberScore> scores_;
    QTimer redrawing_;
};

} // namespace bellbird::gui
