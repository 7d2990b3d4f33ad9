#include "widgets/plots/diagonal_plot.h"

#include "widgets/plots/painted_item.h"

namespace bellbird {

namespace {

using Style = DiagonalPlot::Style;

QPointF pixelOf(const PaintedItem::Place& place, QPointF shares) {
    return place(100 * shares.x(), 100 * shares.x(), 100 * shares.y(), 100 * shares.y()).topLeft();
}

/// Stroke by stroke, which is many times quicker than one long smoothed path.
void paintLine(QPainter& painter, const PaintedItem::Place& place, const DiagonalPlot::Line& line, const QPen& pen) {
    constexpr double shortestStroke = 2;
    QList<QLineF> strokes;
    QPointF from = line.points.empty() ? QPointF() : pixelOf(place, line.points.front().place);
    for (const DiagonalPlot::Point& point : line.points) {
        const QPointF to = pixelOf(place, point.place);
        if ((to - from).manhattanLength() >= shortestStroke || &point == &line.points.back()) {
            strokes << QLineF(std::exchange(from, to), to);
        }
    }
    painter.setPen(pen);
    painter.drawLines(strokes);
}

void paintDots(QPainter& painter, const PaintedItem::Place& place, const DiagonalPlot::Line& line, QColor colour) {
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(colour);
    for (const auto& [at, interval] : line.points) {
        painter.drawEllipse(pixelOf(place, at), 3.5, 3.5);
        if (interval) {
            const QPointF low = pixelOf(place, {at.x(), interval->minValue()});
            const QPointF high = pixelOf(place, {at.x(), interval->maxValue()});
            const QPointF serif(3, 0);
            painter.drawLines(QList<QLineF>{{low, high}, {low - serif, low + serif}, {high - serif, high + serif}});
        }
    }
}

} // namespace

DiagonalPlot::DiagonalPlot(const QString& title, const QString& horizontalTitle, const QString& verticalTitle)
    : Plot(title) {
    showGrid();
    // The margin keeps a line along an edge in view.
    setAxes({horizontalTitle, -1.5, 101.5}, {verticalTitle, -1.5, 101.5});
    PaintedItem::add(this, [this](QPainter& painter, const PaintedItem::Place& place) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().placeholderText(), 1, Qt::DashLine));
        painter.drawLine(pixelOf(place, {0, 0}), pixelOf(place, {1, 1}));
        for (const Line& line : lines_) {
            if (line.style == Style::Background) {
                paintLine(painter, place, line, QPen(palette().dark(), 1));
            }
        }
        for (const Line& line : lines_) {
            const QColor colour = line.style == Style::Dotted ? palette().accent().color() : line.colour;
            if (line.style != Style::Background) {
                paintLine(painter, place, line, QPen(colour, 2));
            }
            if (line.style == Style::Dotted) {
                paintDots(painter, place, line, colour);
            }
        }
    });
}

void DiagonalPlot::setLines(std::vector<Line> lines, Detail detail) {
    lines_ = std::move(lines);
    detail_ = std::move(detail);
    detachItems(QwtPlotItem::Rtti_PlotCurve);
    for (const Line& line : lines_) {
        if (line.style == Style::Named) {
            addCurve(line.name, line.colour);
        }
    }
    resetView();
    replot();
}

QString DiagonalPlot::readOut(QPointF point) const {
    double nearest = view(Qt::Horizontal).width() / 10;
    std::optional<std::pair<size_t, size_t>> found;
    for (size_t line = 0; line < lines_.size(); ++line) {
        for (size_t index = 0; index < lines_[line].points.size(); ++index) {
            const double distance = (100 * lines_[line].points[index].place - point).manhattanLength();
            if (distance < nearest) {
                nearest = distance;
                found = {line, index};
            }
        }
    }
    return found ? detail_(found->first, found->second) : QString();
}

} // namespace bellbird
