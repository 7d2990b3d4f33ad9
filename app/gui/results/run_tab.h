#pragma once

#include "app/gui/workbench.h"
#include "core/report/appraisal.h"
#include "widgets/views/table_model.h"

#include <QWidget>
#include <qwt_interval.h>

class QComboBox;

namespace bellbird::gui {

class Player;

using SharedAppraisal = std::shared_ptr<const Appraisal>;

/// One tab of a RunView: a way to look at a run.
class RunTab : public QWidget {
public:
    virtual bool suits(const Run& /*run*/, const Appraisal& /*appraisal*/) const { return true; }
    /// Called only with runs that suit it, and not before the user turns to it. Its tables have the run's
    /// caption by then.
    virtual void showRun(const SharedRun& run, const SharedAppraisal& appraisal) = 0;
};

/// The confusion matrix, with each class's scores or one cell's tracks.
RunTab* makeConfusionTab(Player& player);
/// Each class's scores, if they have no room beside the matrix.
RunTab* makeClassesTab();
/// ROC curves and the calibration of the probabilities.
RunTab* makeRocTab();
/// The wrong tracks, the most confident first, to look at and listen to.
RunTab* makeMistakesTab(Player& player);
/// The same for every prediction.
RunTab* makePredictionsTab(Player& player);
/// A run on GTZAN among the published results.
RunTab* makePublishedTab();
/// How much a track or a class draws on each class's dictionary.
RunTab* makeUsageTab();
/// The members' accuracies, weights and times, and the rules against the best of them.
RunTab* makeEnsembleTab();
/// Each fold's kappa-error diagram and weights.
RunTab* makeDiversityTab();
/// Trees and rule lists as text.
RunTab* makeModelsTab();
/// Each fold's dictionary errors.
RunTab* makeCurvesTab();
/// Settings, scores, folds, times, notes and problems.
RunTab* makeDetailsTab();

/// Of a bar that the others are measured against.
inline constexpr QRgb referenceColour = 0x66737a;

/// The text, and under it what every figure of the run must carry.
QString captioned(const QString& text, const Run& run);
/// "Fold 3", or "Fold 3, repeat 2".
QString foldTitle(const Run& run, size_t fold);
/// As wide as its items, up to `widest`.
QComboBox* makeChoiceBox(const QString& name, int widest = 240);
/// "Artist – Title" with the ID as its tooltip, or else the ID.
Cell makeTrackCell(const Prediction& prediction);
/// The name, true class, label and probability of each prediction; also its weight and ID where the run has weights or
/// credits.
Rows predictionRows(const SharedRun& run);
/// Its interval, for a plot.
std::optional<QwtInterval> rangeOf(const Estimate& estimate);

} // namespace bellbird::gui
