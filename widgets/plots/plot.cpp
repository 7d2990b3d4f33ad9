#include "widgets/plots/plot.h"

#include "widgets/frame/parts.h"
#include "widgets/plots/key_cursor.h"
#include "widgets/plots/plot_export.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <qwt_legend.h>
#include <qwt_plot_canvas.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_picker.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_map.h>
#include <qwt_scale_widget.h>
#include <qwt_text_label.h>

#include <cmath>
#include <ranges>

namespace bellbird {

namespace {

class TickLabels : public QwtScaleDraw {
public:
    TickLabels() {
        enableComponent(Backbone, false);
        setTickLength(QwtScaleDiv::MajorTick, 4);
        setTickLength(QwtScaleDiv::MediumTick, 0);
        setTickLength(QwtScaleDiv::MinorTick, 0);
    }

    void setTicks(std::vector<PlotAxis::Tick> ticks) {
        ticks_ = std::move(ticks);
        invalidateCache();
    }

    QwtText label(double value) const override {
        const auto tick = std::ranges::find(ticks_, value, &PlotAxis::Tick::value);
        return {tick == ticks_.end() ? QLocale().toString(value) : tick->label, QwtText::PlainText};
    }

private:
    std::vector<PlotAxis::Tick> ticks_;
};

class ReadOut : public QwtPlotPicker {
public:
    explicit ReadOut(Plot& plot) : QwtPlotPicker(plot.canvas()), plot_(plot) { setTrackerMode(AlwaysOn); }

    using QwtPlotPicker::updateDisplay;

protected:
    QwtText trackerTextF(const QPointF& point) const override {
        const QString reading = plot_.readOut(point);
        QwtText text(reading.isEmpty() ? reading : u"  " + reading + u"  ", QwtText::PlainText);
        text.setColor(plot_.palette().base().color());
        text.setBackgroundBrush(plot_.palette().text());
        text.setBorderRadius(3);
        return text;
    }

private:
    Plot& plot_;
};

} // namespace

Plot::Plot(const QString& title) : keyCursor_(new KeyCursor(canvas())) {
    setAccessibleName(title);
    setAccessibleDescription(tr("Plus and minus zoom, the arrow keys pan, and Home shows all. Shift and the arrow keys "
                                "move a cursor, and Enter clicks there."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    static_cast<QwtPlotCanvas*>(canvas())->setFrameStyle(QFrame::NoFrame);
    canvas()->setCursor(Qt::ArrowCursor);
    canvas()->installEventFilter(this);
    titleLabel()->setFont(font());
    plotLayout()->setAlignCanvasToScales(true);
    for (const QwtAxisId id : {QwtAxis::XBottom, QwtAxis::YLeft, QwtAxis::YRight}) {
        setAxisScaleDraw(id, new TickLabels);
        setAxisFont(id, font());
        axisWidget(id)->setMargin(0);
    }
    (new ReadOut(*this))->setParent(canvas());
    // The read-out gave the canvas the focus, and would move the pointer with the arrow keys.
    canvas()->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);
    addAction(tr("Show all"), this, &Plot::resetView);
    addAction(tr("Export…"), this, &Plot::offerExport);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    adoptTheme();
}

QWidget* Plot::inCard(QWidget* control) {
    QWidget* exporter = parts::iconButton("export", tr("Export…"), [this] { offerExport(); });
    return parts::card(accessibleName(), this, control ? parts::panel(parts::row({control, exporter}, 6)) : exporter);
}

void Plot::offerExport() {
    askToExport(*this);
}

void Plot::setCaption(const QString& caption) {
    QwtText text = plain(caption);
    text.setRenderFlags(Qt::AlignCenter | Qt::TextWordWrap);
    setTitle(text);
}

QString Plot::number(double value, int digits) {
    return std::abs(value) >= std::pow(10, digits) && std::abs(value) < 1e9 ? QLocale().toString(value, 'f', 0)
                                                                            : QLocale().toString(value, 'g', digits);
}

void Plot::setAxes(PlotAxis horizontal, PlotAxis vertical, bool keepZoom) {
    std::array axes{std::move(horizontal), std::move(vertical)};
    for (size_t index = 0; index < sides_.size(); ++index) {
        Side& side = sides_[index];
        const bool zoomed = side.view != side.whole();
        side.axis = std::move(axes[index]);
        if (!keepZoom || !zoomed) {
            side.view = side.whole();
        }
        QwtText title = plain(side.axis.title);
        title.setFont(font());
        setAxisTitle(side.id, title);
    }
    refresh();
}

void Plot::setAxesAround(const QString& horizontalTitle, const QString& verticalTitle,
                         std::span<const QPointF> places) {
    const auto axisOf = [&](const QString& title, double (QPointF::*value)() const) {
        return PlotAxis::around(title, places | std::views::transform(value) | std::ranges::to<std::vector>());
    };
    setAxes(axisOf(horizontalTitle, &QPointF::x), axisOf(verticalTitle, &QPointF::y));
}

void Plot::showGrid() {
    grid_ = new QwtPlotGrid;
    grid_->enableX(false);
    grid_->attach(this);
    adoptTheme();
}

QwtLegend* Plot::addLegend(LegendPosition position, double share) {
    auto* key = new QwtLegend;
    key->contentsWidget()->setAutoFillBackground(false);
    insertLegend(key, position, share);
    return key;
}

QwtPlotCurve* Plot::addCurve(const QString& name, const QColor& colour) {
    if (!legend()) {
        addLegend(RightLegend);
    }
    auto* curve = new QwtPlotCurve(plain(fontMetrics().elidedText(name, Qt::ElideMiddle, 160)));
    curve->setPen(colour, 2);
    curve->setRenderHint(QwtPlotItem::RenderAntialiased);
    curve->setLegendIconSize({10, 10});
    curve->attach(this);
    return curve;
}

std::optional<size_t> Plot::nearestOf(std::span<const QPointF> places, QPointF point, double reach) const {
    const QwtScaleMap x = canvasMap(QwtAxis::XBottom);
    const QwtScaleMap y = canvasMap(QwtAxis::YLeft);
    const auto pixelsTo = [&](QPointF place) {
        return (QwtScaleMap::transform(x, y, place) - QwtScaleMap::transform(x, y, point)).manhattanLength();
    };
    const auto nearest = std::ranges::min_element(places, {}, pixelsTo);
    if (nearest == places.end() || pixelsTo(*nearest) > reach) {
        return std::nullopt;
    }
    return static_cast<size_t>(nearest - places.begin());
}

void Plot::setView(Qt::Orientation orientation, QwtInterval range) {
    Side& side = sides_[orientation == Qt::Horizontal ? 0 : 1];
    const QwtInterval whole = side.whole();
    const double narrowest = side.axis.narrowest > 0 ? side.axis.narrowest : whole.width() / 5000;
    if (range.width() < narrowest && side.view.width() <= narrowest * (1 + 1e-6) &&
        range.width() < side.view.width() * (1 - 1e-6)) {
        return; // zooming further would only make the view creep
    }
    const double width = std::min(std::max(range.width(), narrowest), whole.width());
    const double least = std::max(whole.minValue(), std::min(range.minValue(), whole.maxValue() - width));
    const QwtInterval view = width < whole.width() ? QwtInterval(least, least + width) : whole;
    if (std::abs(view.minValue() - side.view.minValue()) + std::abs(view.width() - side.view.width()) > width * 1e-9) {
        side.view = view;
        refresh();
        // The pointer has not moved, but what is under it has.
        static_cast<ReadOut*>(canvas()->findChild<QwtPlotPicker*>())->updateDisplay();
        emit viewChanged();
    }
}

void Plot::resetView() {
    for (const auto orientation : {Qt::Horizontal, Qt::Vertical}) {
        setView(orientation, sideOf(orientation).whole());
    }
}

QPointF Plot::pointAt(QPointF pixel) const {
    return {invTransform(QwtAxis::XBottom, pixel.x()), invTransform(QwtAxis::YLeft, pixel.y())};
}

void Plot::zoomAbout(QPointF point, double factor, bool shifted) {
    const auto scale = [&](Qt::Orientation orientation, double fixed) {
        const QwtInterval old = view(orientation);
        setView(orientation, {std::lerp(fixed, old.minValue(), factor), std::lerp(fixed, old.maxValue(), factor)});
    };
    if (!shifted) {
        scale(Qt::Horizontal, point.x());
    }
    if (shifted || zoom_ == Zoom::Both) {
        scale(Qt::Vertical, point.y());
    }
}

void Plot::drag(QPointF pixel) {
    dragged_ = dragged_ || (pixel - grabbed_).manhattanLength() >= QApplication::startDragDistance();
    if (!dragged_) {
        return;
    }
    const QPointF shift = pointAt(std::exchange(grabbed_, pixel)) - pointAt(pixel);
    pan(Qt::Horizontal, shift.x());
    pan(Qt::Vertical, shift.y());
}

void Plot::pan(Qt::Orientation orientation, double by) {
    setView(orientation, {view(orientation).minValue() + by, view(orientation).maxValue() + by});
}

QPointF Plot::keyPoint() const {
    const auto within = [](const Side& side, std::optional<double> value) {
        const double point =
            value && side.view.contains(*value) ? *value : side.view.minValue() + side.view.width() / 2;
        return side.hasCells() ? std::clamp(std::round(point), 0.0, side.axis.ticks.size() - 1.0) : point;
    };
    return {within(sides_[0], pointed_.transform(&QPointF::x)), within(sides_[1], pointed_.transform(&QPointF::y))};
}

void Plot::pressArrow(Qt::Orientation orientation, int direction, bool shifted) {
    const Side& side = sideOf(orientation);
    const double onwards = side.axis.from <= side.axis.to ? direction : -direction;
    if (!shifted) {
        pan(orientation, onwards * side.view.width() / 8);
        return;
    }
    QPointF point = keyPoint();
    double& value = orientation == Qt::Horizontal ? point.rx() : point.ry();
    const double step = onwards * (side.hasCells() ? 1 : side.view.width() / 50);
    if (side.whole().contains(value + step)) {
        value += step;
        pan(orientation, side.view.contains(value) ? 0 : step);
    }
    pointed_ = point;
    keyCursor_->setPointing(true);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    constexpr double closer = 2.0 / 3;
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAbout(keyPoint(), closer, false); break;
    case Qt::Key_Minus: zoomAbout(keyPoint(), 1 / closer, false); break;
    case Qt::Key_PageUp: zoomAbout(keyPoint(), closer, true); break;
    case Qt::Key_PageDown: zoomAbout(keyPoint(), 1 / closer, true); break;
    case Qt::Key_Left:
    case Qt::Key_Right: pressArrow(Qt::Horizontal, event->key() == Qt::Key_Right ? 1 : -1, shifted); break;
    case Qt::Key_Up:
    case Qt::Key_Down: pressArrow(Qt::Vertical, event->key() == Qt::Key_Up ? 1 : -1, shifted); break;
    case Qt::Key_Home: resetView(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        keyCursor_->setPointing(true);
        emit clicked(keyPoint());
        break;
    default: QwtPlot::keyPressEvent(event); return;
    }
    keyCursor_->show();
    placeCursor();
}

void Plot::focusInEvent(QFocusEvent* event) {
    keyCursor_->setVisible(event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason);
    placeCursor();
}

void Plot::focusOutEvent(QFocusEvent* /*event*/) {
    keyCursor_->hide();
    keyCursor_->setPointing(false);
}

void Plot::placeCursor() {
    if (!keyCursor_->isHidden()) {
        const QPointF point = keyPoint();
        keyCursor_->place({transform(QwtAxis::XBottom, point.x()), transform(QwtAxis::YLeft, point.y())},
                          keyCursor_->isPointing() ? readOut(point) : QString());
    }
}

bool Plot::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event); wheel != nullptr && watched == canvas()) {
        zoomAbout(pointAt(wheel->position()),
                  std::pow(0.8, (wheel->angleDelta().y() + wheel->angleDelta().x()) / 120.0),
                  wheel->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse != nullptr && watched == canvas() && (mouse->buttons() | mouse->button()) == Qt::LeftButton) {
        if (event->type() == QEvent::MouseButtonPress) {
            grabbed_ = mouse->position();
            dragged_ = false;
            pointed_ = pointAt(grabbed_);
            keyCursor_->hide();
            keyCursor_->setPointing(false);
        } else if (event->type() == QEvent::MouseMove) {
            drag(mouse->position());
        } else if (event->type() == QEvent::MouseButtonDblClick) {
            dragged_ = true;
            resetView();
        } else if (!dragged_) {
            emit clicked(pointAt(mouse->position()));
        }
        return event->type() == QEvent::MouseButtonPress; // taking the press keeps the grab
    }
    return QwtPlot::eventFilter(watched, event);
}

void Plot::layOutScale(const Side& side) {
    const bool horizontal = side.id == QwtAxis::XBottom;
    const QFontMetrics metrics = fontMetrics();
    // Judged from the whole widget: the canvas's own size depends on the outcome.
    const double below = sides_[0].axis.title.isEmpty() ? 20 : 70;
    const double room = std::max(40.0, horizontal ? 0.92 * width() - 90 : 0.92 * height() - below);
    const int longest = std::max(metrics.averageCharWidth() * 18, horizontal ? 0 : width() * 3 / 10);
    const bool clock = side.axis.numbers == PlotAxis::Numbers::Clock;
    const int decimals = std::clamp(qCeil(std::log10(3 / side.view.width())), 0, 3);
    const double clockWidth =
        clock ? metrics.horizontalAdvance(preciseClockText(side.view.maxValue(), decimals)) + 26 : 1;
    std::vector<PlotAxis::Tick> ticks;
    int widest = 0;
    for (const auto& [value, label] :
         clock ? clockTicks(side.view.minValue(), side.view.maxValue(), room / clockWidth) : side.axis.ticks) {
        if (side.view.contains(value)) {
            ticks.push_back({value, metrics.elidedText(label, Qt::ElideMiddle, longest)});
            widest = std::max(widest, metrics.horizontalAdvance(ticks.back().label));
        }
    }
    const bool slanted = horizontal && (widest + 6.0) * ticks.size() > room;
    auto* labels = static_cast<TickLabels*>(axisScaleDraw(side.id));
    labels->setLabelRotation(slanted ? -45 : 0);
    labels->setLabelAlignment(slanted ? Qt::AlignLeft | Qt::AlignBottom : Qt::Alignment());
    labels->setTicks(ticks);

    const bool rising = side.axis.from <= side.axis.to;
    const double from = rising ? side.view.minValue() : side.view.maxValue();
    const double to = rising ? side.view.maxValue() : side.view.minValue();
    if (side.axis.ticks.empty() && !clock) {
        // Around zero, fewer steps could leave zero as the only label.
        const int fewest = side.view.minValue() < -side.view.width() / 4 && side.view.maxValue() > 0 ? 5 : 3;
        setAxisMaxMajor(side.id, std::clamp(qRound(room / (horizontal ? 70 : 28)), fewest, 10));
        setAxisScale(side.id, from, to);
        return;
    }
    const auto stride =
        static_cast<size_t>(std::ceil((side.hasCells() ? 0.8 : 1.1) * metrics.height() * ticks.size() / room));
    QList<double> values;
    for (size_t index = 0; index < ticks.size(); index += stride) {
        values << ticks[index].value;
    }
    setAxisScaleDiv(side.id, QwtScaleDiv(from, to, {}, {}, values));
}

void Plot::refresh() {
    for (const Side& side : sides_) {
        layOutScale(side);
    }
    replot();
    updateLayout();
    placeCursor();
}

void Plot::resizeEvent(QResizeEvent* event) {
    QwtPlot::resizeEvent(event);
    refresh();
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        // A style sheet that is being set would put the canvas's old colour back.
        QMetaObject::invokeMethod(this, &Plot::adoptTheme, Qt::QueuedConnection);
    }
    QwtPlot::changeEvent(event);
}

void Plot::adoptTheme() {
    setCanvasBackground(QApplication::palette().base());
    if (grid_) {
        grid_->setPen(QApplication::palette().mid().color());
    }
    replot();
}

} // namespace bellbird
