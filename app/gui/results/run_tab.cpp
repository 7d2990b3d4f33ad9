#include "app/gui/results/run_tab.h"

#include "core/report/run_tables.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace bellbird::gui {

QString captioned(const QString& text, const Run& run) {
    return (text + u'\n' + captionOf(run)).trimmed();
}

QString foldTitle(const Run& run, size_t fold) {
    const FoldRecord& record = run.folds[fold];
    return run.folds.back().repeat > 1 ? Text::tr("Fold %1, repeat %2").arg(record.name, QString::number(record.repeat))
                                       : Text::tr("Fold %1").arg(record.name);
}

QComboBox* makeChoiceBox(const QString& name, int widest) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(widest);
    box->view()->setTextElideMode(Qt::ElideMiddle);
    return box;
}

Cell makeTrackCell(const Prediction& prediction) {
    if (prediction.credit == TrackCredit()) {
        return {prediction.id};
    }
    return {.text = prediction.credit.formatName(prediction.id), .help = prediction.id};
}

Rows predictionRows(const SharedRun& run) {
    QStringList headers{Text::tr("Name"), Text::tr("True class"), Text::tr("Predicted"), Text::tr("Probability")};
    const bool hasWeights = run->hasWeights();
    if (hasWeights) {
        headers << Text::tr("Weight");
    }
    if (std::ranges::any_of(run->predictions, [](const Prediction& one) { return !one.credit.title.isEmpty(); })) {
        headers << Text::tr("File");
    }
    return {headers, run->predictions.size(), [run, hasWeights](size_t row, size_t column) {
                const Prediction& prediction = run->predictions[row];
                const size_t label = prediction.verdict.label;
                switch (column) {
                case 0: return makeTrackCell(prediction);
                case 1: return Cell::ofClass(run->classes[prediction.truth], prediction.truth);
                case 2: return Cell::ofClass(run->classes[label], label);
                case 3: return Cell::percent(prediction.verdict.probabilities[label]);
                default:
                    return column == 4 && hasWeights ? Cell::of(TextCell::weightedCount(prediction.weight))
                                                     : Cell{prediction.id};
                }
            }};
}

std::optional<QwtInterval> rangeOf(const Estimate& estimate) {
    return estimate.interval.transform([](Interval interval) { return QwtInterval(interval.low, interval.high); });
}

} // namespace bellbird::gui
