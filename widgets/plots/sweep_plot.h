#pragma once

#include "widgets/plots/plot.h"

namespace bellbird {

/// Accuracy against a swept value: a colour for each series, solid for tracks and dashed for windows.
class SweepPlot : public Plot {
    Q_OBJECT
public:
    struct Point {
        /// The caller's number for it.
        size_t id = 0;
        /// A place on the horizontal axis, and a percentage.
        QPointF place;
        /// How far the whiskers reach each way.
        double spread = 0;
        QString readOut;
        /// Drawn with a ring, which the legend explains.
        bool isBest = false;
    };
    struct Series {
        QString name;
        /// Each from left to right.
        std::vector<Point> tracks;
        std::vector<Point> windows;
    };
    /// Values that have no order are not joined by lines.
    enum class Joining : uint8_t { Lines, None };

    SweepPlot();

    void setSeries(const PlotAxis& across, Joining joining, std::vector<Series> series);
    const std::vector<Series>& series() const { return series_; }
    QString readOut(QPointF point) const override;

signals:
    void pointChosen(size_t id);

private:
    enum class Unit : uint8_t { Track, Window };

    void addLine(const QString& name, const QColor& colour, Unit unit, std::span<const Point> points);
    void markBestPoints();
    std::optional<Point> pointNear(QPointF place) const;

    std::vector<Series> series_;
    Joining joining_ = Joining::Lines;
};

} // namespace bellbird
