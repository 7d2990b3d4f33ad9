#include "widgets/plots/bar_plot.h"

#include "widgets/frame/theme.h"
#include "widgets/plots/painted_item.h"

namespace bellbird {

BarPlot::BarPlot(const QString& title) : Plot(title) {
    showGrid();
    setZoom(Zoom::Horizontal);
    PaintedItem::add(this, [this](QPainter& painter, const PaintedItem::Place& place) {
        for (const Bar& bar : bars_) {
            double top = 0;
            for (const Part& part : bar.parts) {
                const double bottom = std::exchange(top, top + part.height);
                const QRectF pixels = place(bar.left, bar.right, bottom, top);
                painter.fillRect(pixels.adjusted(0, 0, pixels.width() > 3 ? -1 : 0, 0),
                                 part.colour.isValid() ? part.colour : palette().accent().color());
            }
        }
    });
}

void BarPlot::setBars(PlotAxis horizontal, const QString& heightTitle, std::vector<Bar> bars,
                      std::optional<double> top) {
    bars_ = std::move(bars);
    double tallest = 0;
    for (const Bar& bar : bars_) {
        double height = 0;
        for (const Part& part : bar.parts) {
            height += part.height;
        }
        tallest = std::max(tallest, height);
    }
    setAxes(std::move(horizontal), {heightTitle, 0, top.value_or(tallest > 0 ? 1.08 * tallest : 1)});
}

void BarPlot::setKey(const std::vector<QString>& classes) {
    detachItems(QwtPlotItem::Rtti_PlotCurve);
    for (size_t index = 0; index < classes.size(); ++index) {
        addCurve(classes[index], theme::classColour(index));
    }
}

QString BarPlot::readOut(QPointF point) const {
    const auto bar =
        std::ranges::find_if(bars_, [&](const Bar& one) { return one.left <= point.x() && point.x() < one.right; });
    if (bar == bars_.end()) {
        return {};
    }
    double top = 0;
    for (const Part& part : bar->parts) {
        top += part.height;
        if (point.y() <= top || bar->parts.size() == 1) {
            return part.detail;
        }
    }
    return {};
}

} // namespace bellbird
