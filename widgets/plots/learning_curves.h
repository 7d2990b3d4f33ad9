#pragma once

#include "widgets/plots/plot.h"

#include <QTimer>

namespace bellbird {

/// The error of each class's dictionary against the iteration. Points may arrive faster than they are drawn.
class LearningCurves : public Plot {
    Q_OBJECT
public:
    LearningCurves();

    void reset(const std::vector<QString>& classes, size_t iterations);
    /// Iteration 1 starts the class's curve afresh.
    void add(const QString& name, int iteration, double error);
    size_t pointCount() const;
    QString readOut(QPointF point) const override;

private:
    struct Curve {
        QString name;
        QPolygonF points;
        QwtPlotCurve* item;
    };
    void redraw();

    std::vector<Curve> curves_;
    size_t iterations_ = 0;
    QTimer redrawing_;
};

} // namespace bellbird
