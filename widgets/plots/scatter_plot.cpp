#include "widgets/plots/scatter_plot.h"

#include "widgets/plots/painted_item.h"

namespace bellbird {

ScatterPlot::ScatterPlot(const QString& title) : Plot(title) {
    showGrid();
    PaintedItem::add(this, [this](QPainter& painter, const PaintedItem::Place& place) {
        QColor faint = palette().placeholderText().color();
        faint.setAlpha(points_.size() > 300 ? 70 : 170);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faint);
        QPolygonF line;
        for (const auto& [at, standsOut] : points_) {
            const QPointF pixel = place(at.x(), at.x(), at.y(), at.y()).topLeft();
            if (standsOut) {
                line << pixel;
            } else {
                painter.drawEllipse(pixel, 2.5, 2.5);
            }
        }
        std::ranges::sort(line, {}, &QPointF::x);
        painter.setPen(QPen(palette().accent(), 1.5));
        painter.setBrush(palette().accent());
        painter.drawPolyline(line);
        for (const QPointF& pixel : line) {
            painter.drawEllipse(pixel, 3.5, 3.5);
        }
    });
}

void ScatterPlot::setPoints(const QString& horizontalTitle, const QString& verticalTitle, std::vector<Point> points,
                            Detail detail) {
    points_ = std::move(points);
    detail_ = std::move(detail);
    setAxesAround(horizontalTitle, verticalTitle, placesOf(points_));
}

QString ScatterPlot::readOut(QPointF point) const {
    constexpr double reach = 12;
    return nearestOf(placesOf(points_), point, reach).transform(detail_).value_or(QString());
}

} // namespace bellbird
