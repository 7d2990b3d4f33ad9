#include "widgets/plots/sweep_plot.h"

#include "widgets/frame/theme.h"

#include <qwt_interval_symbol.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_intervalcurve.h>
#include <qwt_symbol.h>

namespace bellbird {

namespace {

std::vector<SweepPlot::Point> allPoints(std::span<const SweepPlot::Series> series) {
    std::vector<SweepPlot::Point> all;
    for (const SweepPlot::Series& one : series) {
        all.append_range(one.tracks);
        all.append_range(one.windows);
    }
    return all;
}

QwtPlotItem* whiskersOf(std::span<const SweepPlot::Point> points, QColor colour) {
    QVector<QwtIntervalSample> samples;
    for (const SweepPlot::Point& point : points) {
        if (point.spread > 0) {
            samples.emplace_back(point.place.x(), point.place.y() - point.spread, point.place.y() + point.spread);
        }
    }
    colour.setAlpha(130);
    auto* bar = new QwtIntervalSymbol(QwtIntervalSymbol::Bar);
    bar->setPen(colour, 1);
    auto* whiskers = new QwtPlotIntervalCurve;
    whiskers->setStyle(QwtPlotIntervalCurve::NoCurve);
    whiskers->setSymbol(bar);
    whiskers->setSamples(samples);
    whiskers->setItemAttribute(QwtPlotItem::Legend, false);
    return whiskers;
}

} // namespace

SweepPlot::SweepPlot() : Plot(tr("Accuracy over the sweep")) {
    showGrid();
    addLegend(BottomLegend, 0.3);
    connect(this, &Plot::clicked, this, [this](QPointF place) {
        if (const std::optional<Point> point = pointNear(place)) {
            emit pointChosen(point->id);
        }
    });
}

void SweepPlot::setSeries(const PlotAxis& across, Joining joining, std::vector<Series> series) {
    detachItems(QwtPlotItem::Rtti_PlotCurve);
    detachItems(QwtPlotItem::Rtti_PlotIntervalCurve);
    series_ = std::move(series);
    joining_ = joining;
    const bool several = series_.size() > 1;
    for (size_t index = 0; const auto& [name, tracks, windows] : series_) {
        const QColor colour = theme::classColour(index++);
        if (!tracks.empty()) {
            addLine(several ? name : tr("Per track"), colour, Unit::Track, tracks);
        }
        if (!windows.empty()) {
            const QString unlessNamed = tracks.empty() ? name : QString();
            addLine(several ? unlessNamed : tr("Per window"), colour, Unit::Window, windows);
        }
    }
    // With several series the colours have the names, and two grey entries explain the strokes.
    const auto has = [&](auto line) {
        return several && std::ranges::any_of(series_, [&](const Series& one) { return !(one.*line).empty(); });
    };
    if (has(&Series::windows) && has(&Series::tracks)) {
        addLine(tr("Per track"), Qt::gray, Unit::Track, {});
    }
    if (has(&Series::windows)) {
        addLine(tr("Per window"), Qt::gray, Unit::Window, {});
    }
    markBestPoints();

    QwtInterval reach;
    for (const Point& point : allPoints(series_)) {
        reach |= QwtInterval(point.place.y() - point.spread, point.place.y() + point.spread);
    }
    reach = reach.isValid() ? reach : QwtInterval(0, 100);
    const double margin = std::max(1.0, 0.06 * reach.width());
    setAxes(across,
            {tr("Accuracy (%)"), std::max(reach.minValue() - margin, 0.0), std::min(reach.maxValue(), 100.0) + margin});
}

void SweepPlot::addLine(const QString& name, const QColor& colour, Unit unit, std::span<const Point> points) {
    QPolygonF places;
    std::ranges::transform(points, std::back_inserter(places), &Point::place);
    QwtPlotCurve* curve = addCurve(name, colour);
    curve->setTitle(plain(fontMetrics().elidedText(name, Qt::ElideMiddle, 300)));
    curve->setItemAttribute(QwtPlotItem::Legend, !name.isEmpty());
    curve->setPen(colour, unit == Unit::Track ? 2 : 1.5, unit == Unit::Track ? Qt::SolidLine : Qt::DashLine);
    curve->setStyle(joining_ == Joining::Lines ? QwtPlotCurve::Lines : QwtPlotCurve::NoCurve);
    auto* symbol = unit == Unit::Track ? new QwtSymbol(QwtSymbol::Ellipse, colour, QPen(colour), {7, 7})
                                       : new QwtSymbol(QwtSymbol::Diamond, Qt::NoBrush, QPen(colour, 1.5), {9, 9});
    symbol->setCachePolicy(QwtSymbol::NoCache);
    curve->setSymbol(symbol);
    curve->setLegendAttribute(QwtPlotCurve::LegendShowLine, joining_ == Joining::Lines);
    curve->setLegendAttribute(QwtPlotCurve::LegendShowSymbol);
    curve->setLegendIconSize({30, 12});
    curve->setSamples(places);
    whiskersOf(points, colour)->attach(this);
}

void SweepPlot::markBestPoints() {
    QPolygonF positions;
    for (const Point& point : allPoints(series_)) {
        if (point.isBest) {
            positions << point.place;
        }
    }
    if (positions.empty()) {
        return;
    }
    QwtPlotCurve* rings = addCurve({}, Qt::gray);
    rings->setTitle(plain(tr("Best, chosen on the test folds")));
    rings->setItemAttribute(QwtPlotItem::Legend);
    auto* symbol = new QwtSymbol(QwtSymbol::Ellipse, Qt::NoBrush, QPen(Qt::gray, 1.5), {16, 16});
    symbol->setCachePolicy(QwtSymbol::NoCache);
    rings->setSymbol(symbol);
    rings->setStyle(QwtPlotCurve::NoCurve);
    rings->setLegendAttribute(QwtPlotCurve::LegendShowLine, false);
    rings->setLegendAttribute(QwtPlotCurve::LegendShowSymbol);
    rings->setLegendIconSize({18, 18});
    rings->setSamples(positions);
}

std::optional<SweepPlot::Point> SweepPlot::pointNear(QPointF place) const {
    constexpr double reach = 16;
    const std::vector<Point> all = allPoints(series_);
    return nearestOf(placesOf(all), place, reach).transform([&](size_t index) { return all[index]; });
}

QString SweepPlot::readOut(QPointF point) const {
    const std::optional<Point> nearest = pointNear(point);
    return nearest ? nearest->readOut : QString();
}

} // namespace bellbird
