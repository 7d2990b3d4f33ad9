#pragma once

#include "widgets/plots/plot.h"

namespace bellbird {

/// A cloud of points, some of which stand out and are joined from left to right.
class ScatterPlot : public Plot {
public:
    struct Point {
        QPointF place;
        bool standsOut = false;
    };
    /// The read-out for a point, by its index.
    using Detail = std::function<QString(size_t)>;

    explicit ScatterPlot(const QString& title);

    void setPoints(const QString& horizontalTitle, const QString& verticalTitle, std::vector<Point> points,
                   Detail detail);
    const std::vector<Point>& points() const { return points_; }
    QString readOut(QPointF point) const override;

private:
    std::vector<Point> points_;
    Detail detail_;
};

} // namespace bellbird
