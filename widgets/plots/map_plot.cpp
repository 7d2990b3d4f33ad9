#include "widgets/plots/map_plot.h"

#include "core/base/random.h"
#include "widgets/plots/painted_item.h"
#include "widgets/plots/plot_export.h"

#include <QPaintEngine>
#include <qwt_graphic.h>
#include <qwt_legend.h>

namespace bellbird {

namespace {

class LegendEntry : public QwtPlotItem {
public:
    LegendEntry(const QwtText& name, ClassMarker marker) : QwtPlotItem(name), marker_(marker) {
        setItemAttribute(Legend);
        setLegendIconSize({14, 14});
    }

    void draw(QPainter* /*painter*/, const QwtScaleMap& /*x*/, const QwtScaleMap& /*y*/,
              const QRectF& /*canvas*/) const override {}

    QwtGraphic legendIcon(int /*index*/, const QSizeF& size) const override {
        QwtGraphic icon;
        icon.setDefaultSize(size);
        QPainter painter(&icon);
        marker_.paint(painter, QRectF({}, size).center(), size.width() / 2.8);
        return icon;
    }

private:
    ClassMarker marker_;
};

/// Keeps the first of the points in each square of this side.
std::vector<size_t> uncovered(std::span<const size_t> points, const QRectF& area, double side, const auto& pixelOf) {
    const size_t across = static_cast<size_t>(area.width() / side) + 1;
    std::vector<bool> taken(across * (static_cast<size_t>(area.height() / side) + 1));
    std::vector<size_t> kept;
    for (const size_t point : points) {
        const QPointF square = (pixelOf(point) - area.topLeft()) / side;
        if (auto mark = taken[static_cast<size_t>(square.y()) * across + static_cast<size_t>(square.x())]; !mark) {
            mark = true;
            kept.push_back(point);
        }
    }
    return kept;
}

} // namespace

MapPlot::MapPlot() : Plot(tr("Map")) {
    PaintedItem::add(this, [this](QPainter& painter, const PaintedItem::Place& place) {
        const QwtInterval across = view(Qt::Horizontal);
        const QwtInterval up = view(Qt::Vertical);
        const QRectF area = place(across.minValue(), across.maxValue(), up.minValue(), up.maxValue());
        QTransform toPixels = QTransform::fromTranslate(area.left(), area.bottom());
        toPixels.scale(area.width() / across.width(), -area.height() / up.width());
        toPixels.translate(-across.minValue(), -up.minValue());
        painter.setPen(palette().mid().color());
        painter.drawRect(area);
        paintPoints(painter, area, toPixels);
        paintChosen(painter, toPixels);
    });
    connect(this, &Plot::clicked, this, [this](QPointF place) {
        if (const auto point = pointNear(place)) {
            emit picked(*point);
        }
    });
}

void MapPlot::setContent(Content content) {
    content_ = std::move(content);
    order_ = Random({}).permutation(content_.points.size());
    chosen_.reset();
    joined_.clear();
    setAxisVisible(QwtAxis::XBottom, !content_.points.empty());
    setAxisVisible(QwtAxis::YLeft, !content_.points.empty());
    setAxesAround(content_.horizontalTitle, content_.verticalTitle, placesOf(content_.points));
}

void MapPlot::setChosen(std::optional<size_t> point, std::vector<size_t> others) {
    chosen_ = point;
    joined_ = std::move(others);
    replot();
}

void MapPlot::emphasise(std::set<size_t> groups) {
    emphasised_ = std::move(groups);
    replot();
}

bool MapPlot::isFaded(size_t point) const {
    return !emphasised_.empty() && !emphasised_.contains(content_.points[point].group);
}

void MapPlot::paintPoints(QPainter& painter, const QRectF& area, const QTransform& toPixels) const {
    const auto pixelOf = [&](size_t point) { return toPixels.map(content_.points[point].place); };
    std::vector<size_t> faded;
    std::vector<size_t> clear;
    for (const size_t point : order_) {
        if (area.contains(pixelOf(point))) {
            (isFaded(point) ? faded : clear).push_back(point);
        }
    }
    const size_t inView = faded.size() + clear.size();
    const double radius = std::clamp(std::round(20 - 4 * std::log10(inView + 1.0)) / 2, 2.5, 5.5);
    // Squares so small that what they hide is covered anyway, unless that would leave too many to paint.
    const double side = inView < 5000 ? 1 : std::max(radius, std::sqrt(area.width() * area.height() / 50'000));
    painter.setOpacity(0.13);
    paintMarkers(painter, uncovered(faded, area, 1.5 * side, pixelOf), toPixels, radius);
    painter.setOpacity(1);
    paintMarkers(painter, uncovered(clear, area, side, pixelOf), toPixels, radius);
}

void MapPlot::paintMarkers(QPainter& painter, std::span<const size_t> points, const QTransform& toPixels,
                           double radius) const {
    // Stamping an image is many times faster than filling a shape, but a drawing should keep its shapes.
    const bool stamping = painter.paintEngine()->type() == QPaintEngine::Raster;
    std::vector<QImage> stamps(content_.groups.size());
    for (const size_t point : points | std::views::reverse) {
        const auto& [place, group] = content_.points[point];
        if (!stamping) {
            content_.groups[group].marker.paint(painter, toPixels.map(place), radius);
            continue;
        }
        QImage& stamp = stamps[group];
        if (stamp.isNull()) {
            stamp = content_.groups[group].marker.image(radius, painter.deviceTransform().m11());
        }
        const double half = stamp.deviceIndependentSize().width() / 2;
        painter.drawImage(toPixels.map(place) - QPointF(half, half), stamp);
    }
}

void MapPlot::paintChosen(QPainter& painter, const QTransform& toPixels) const {
    if (!chosen_) {
        return;
    }
    const QPointF centre = toPixels.map(content_.points[*chosen_].place);
    const auto ring = [&](size_t point, double radius, double weight) {
        const auto& [place, group] = content_.points[point];
        painter.setPen(QPen(palette().text(), weight));
        painter.setBrush(palette().base());
        painter.drawEllipse(toPixels.map(place), radius, radius);
        content_.groups[group].marker.paint(painter, toPixels.map(place), 0.62 * radius);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().text().color());
    for (const size_t other : joined_) {
        painter.drawLine(centre, toPixels.map(content_.points[other].place));
    }
    for (const size_t other : joined_) {
        ring(other, 7, 1);
    }
    ring(*chosen_, 10, 2.5);
}

std::optional<size_t> MapPlot::pointNear(QPointF place) const {
    constexpr double reach = 20;
    const double acrossScale = canvas()->width() / view(Qt::Horizontal).width();
    const double upScale = canvas()->height() / view(Qt::Vertical).width();
    std::optional<size_t> nearest;
    double least = reach * reach;
    for (const size_t point : order_) {
        const QPointF offset = content_.points[point].place - place;
        const QPointF pixels(offset.x() * acrossScale, offset.y() * upScale);
        if (const double squared = QPointF::dotProduct(pixels, pixels); squared < least && !isFaded(point)) {
            least = squared;
            nearest = point;
        }
    }
    return nearest;
}

QString MapPlot::readOut(QPointF point) const {
    const auto nearest = pointNear(point);
    return nearest ? content_.describe(*nearest) : QString();
}

std::unique_ptr<MapPlot> MapPlot::withLegend() const {
    auto copy = std::make_unique<MapPlot>();
    const QwtLegend* key = copy->addLegend(BottomLegend, 0.6);
    for (const auto& [name, marker] : content_.groups) {
        (new LegendEntry(plain(fontMetrics().elidedText(name, Qt::ElideMiddle, 220)), marker))->attach(copy.get());
    }
    const int wide = std::max(width(), 800);
    copy->resize(wide, std::max(height(), 500) + std::min(key->heightForWidth(wide - 40), 700));
    copy->setContent(content_);
    copy->setChosen(chosen_, joined_);
    copy->emphasise(emphasised_);
    for (const auto orientation : {Qt::Horizontal, Qt::Vertical}) {
        copy->setView(orientation, view(orientation));
    }
    return copy;
}

void MapPlot::offerExport() {
    const std::unique_ptr<MapPlot> copy = withLegend();
    copy->setParent(this);
    askToExport(*copy);
}

} // namespace bellbird
