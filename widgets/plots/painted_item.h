#pragma once

#include <QPainter>
#include <qwt_plot_item.h>
#include <qwt_scale_map.h>

#include <functional>

namespace bellbird {

/// A plot item that a function paints, for pictures that Qwt has no item for.
class PaintedItem : public QwtPlotItem {
public:
    /// Turns a rectangle in the axes' units into pixels.
    using Place = std::function<QRectF(double left, double right, double bottom, double top)>;
    using Paint = std::function<void(QPainter&, const Place&)>;

    /// The plot owns the item.
    static void add(QwtPlot* plot, Paint paint) { (new PaintedItem(std::move(paint)))->attach(plot); }

    void draw(QPainter* painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& /*canvas*/) const override {
        paint_(*painter, [&](double left, double right, double bottom, double top) {
            return QRectF(QPointF(x.transform(left), y.transform(top)),
                          QPointF(x.transform(right), y.transform(bottom)))
                .normalized();
        });
    }

private:
    explicit PaintedItem(Paint paint) : paint_(std::move(paint)) { setZ(20); }

    Paint paint_;
};

} // namespace bellbird
