#include "widgets/plots/heat_map.h"

#include "widgets/frame/theme.h"
#include "widgets/plots/painted_item.h"

#include <QKeyEvent>
#include <qwt_painter.h>

#include <map>

namespace bellbird {

HeatMap::HeatMap(const QString& title) : Plot(title) {
    PaintedItem::add(this, [this](QPainter& painter, const PaintedItem::Place& place) {
        const auto placeOf = [&](double column, double row) {
            return place(column - 0.5, column + 0.5, row - 0.5, row + 0.5);
        };
        for (size_t row = 0; row < cells_.size(); ++row) {
            for (size_t column = 0; column < cells_[row].size(); ++column) {
                paintCell(painter, placeOf(column, row), cells_[row][column]);
            }
        }
        if (chosen_) {
            painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(placeOf(chosen_->x(), chosen_->y()).adjusted(1, 1, -1, -1));
        }
    });
    connect(this, &Plot::clicked, this, [this](QPointF point) {
        if (choosable_) {
            choose(point.toPoint());
        }
    });
}

void HeatMap::setCells(PlotAxis columns, const PlotAxis& rows, Cells cells) {
    cells_ = std::move(cells);
    chosen_.reset();
    setAxes(std::move(columns), rows.reversed());
}

void HeatMap::setChoosable(bool choosable) {
    choosable_ = choosable;
    canvas()->setCursor(choosable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool HeatMap::holds(QPoint cell) const {
    return static_cast<size_t>(cell.y()) < cells_.size() && static_cast<size_t>(cell.x()) < cells_[cell.y()].size();
}

void HeatMap::choose(std::optional<QPoint> cell) {
    if (cell == chosen_ || (cell && !holds(*cell))) {
        return;
    }
    chosen_ = cell;
    if (cell) {
        for (const auto& [orientation, at] :
             {std::pair(Qt::Horizontal, cell->x()), std::pair(Qt::Vertical, cell->y())}) {
            const QwtInterval shown = view(orientation);
            const double by = std::min(at - 0.5 - shown.minValue(), 0.0) + std::max(at + 0.5 - shown.maxValue(), 0.0);
            setView(orientation, {shown.minValue() + by, shown.maxValue() + by});
        }
    }
    replot();
    emit choiceChanged();
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto step = steps.find(event->key());
    const bool unmodified = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (choosable_ && unmodified && step != steps.end()) {
        choose(chosen_ ? *chosen_ + step->second : QPoint(0, 0));
    } else if (chosen_ && event->key() == Qt::Key_Escape) {
        choose(std::nullopt);
    } else {
        Plot::keyPressEvent(event);
    }
}

void HeatMap::paintCell(QPainter& painter, const QRectF& place, const std::optional<Cell>& cell) const {
    constexpr double smallestScale = 0.75;
    const double inset = place.height() > 12 ? 1 : 0;
    const QColor blank = palette().alternateBase().color();
    const QColor full = cell && cell->colour.isValid() ? cell->colour : palette().accent().color();
    const QColor shade = cell ? theme::blend(blank, full, std::clamp(cell->heat, 0.0, 1.0)) : blank;
    painter.fillRect(place.adjusted(inset, inset, -inset, -inset), shade);
    const double upright = place.height() / (fontMetrics().capHeight() + 4);
    if (!cell || cell->text.isEmpty() || upright < smallestScale) {
        return;
    }
    const double scale = std::min({1.0, upright, (place.width() - 3) / fontMetrics().horizontalAdvance(cell->text)});
    if (scale >= smallestScale) {
        QFont fitted = font();
        fitted.setPointSizeF(fitted.pointSizeF() * scale);
        painter.setFont(fitted);
        painter.setPen(theme::inkOn(shade));
        QwtPainter::drawText(&painter, place, Qt::AlignCenter | Qt::TextDontClip, cell->text);
    }
}

QString HeatMap::readOut(QPointF point) const {
    const QPoint cell = point.toPoint();
    return holds(cell) ? cells_[cell.y()][cell.x()].value_or(Cell()).detail : QString();
}

} // namespace bellbird
