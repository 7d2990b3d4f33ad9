#pragma once

#include "widgets/plots/plot_axis.h"

#include <qwt_interval.h>
#include <qwt_plot.h>
#include <qwt_text.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

class QwtLegend;
class QwtPlotCurve;
class QwtPlotGrid;

namespace bellbird {

class KeyCursor;

/// What all plots share: titled axes, the theme, a read-out under the pointer, zoom by wheel, panning by drag,
/// and export. The keyboard does the same: + and - zoom, Page Up and Page Down zoom vertically, the arrows pan, Home
/// shows all, Shift and the arrows move a cursor with the read-out, and Enter clicks there.
class Plot : public QwtPlot {
    Q_OBJECT
public:
    explicit Plot(const QString& title);

    /// The plot under its title, with an export button and perhaps a control of the caller's.
    QWidget* inCard(QWidget* control = nullptr);
    /// Shown above the plot, and so in its exports too.
    void setCaption(const QString& caption);
    /// The text for a point in the axes' units.
    virtual QString readOut(QPointF point) const = 0;

    QwtInterval view(Qt::Orientation orientation) const { return sideOf(orientation).view; }
    /// Shows the part of the range that lies on the axis.
    void setView(Qt::Orientation orientation, QwtInterval range);
    void resetView();
    bool isZoomed(Qt::Orientation orientation) const { return view(orientation) != sideOf(orientation).whole(); }
    /// Asks for a file, and writes the plot to it.
    virtual void offerExport();

    bool eventFilter(QObject* watched, QEvent* event) override;
    QSize minimumSizeHint() const override { return {160, 110}; }
    QSize sizeHint() const override { return {400, 260}; }

signals:
    void clicked(QPointF point);
    void viewChanged();

protected:
    enum class Zoom : uint8_t {
        Both,
        /// The wheel zooms the vertical axis only with Shift.
        Horizontal,
    };

    /// The whole of both axes is shown, unless the user has zoomed in and `keepZoom` is set.
    void setAxes(PlotAxis horizontal, PlotAxis vertical, bool keepZoom = false);
    /// Axes that hold these places, with a margin.
    void setAxesAround(const QString& horizontalTitle, const QString& verticalTitle, std::span<const QPointF> places);
    void setZoom(Zoom zoom) { zoom_ = zoom; }
    void showGrid();
    /// It takes at most `share` of the plot; with 0, Qwt's usual share. The plot owns it.
    QwtLegend* addLegend(LegendPosition position, double share = 0);
    /// An empty line with an entry in the legend. The plot owns it.
    QwtPlotCurve* addCurve(const QString& name, const QColor& colour);
    /// The index of the place that is nearest to `point` on the screen, if it is within `reach` pixels.
    std::optional<size_t> nearestOf(std::span<const QPointF> places, QPointF point, double reach) const;
    template <class Point>
    static std::vector<QPointF> placesOf(const std::vector<Point>& points) {
        std::vector<QPointF> places(points.size());
        std::ranges::transform(points, places.begin(), &Point::place);
        return places;
    }
    /// Users' text, which Qwt must not take for markup.
    static QwtText plain(const QString& text) { return {text, QwtText::PlainText}; }
    static QString number(double value, int digits = 3);

    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Side {
        QwtAxisId id;
        PlotAxis axis;
        QwtInterval view{0, 1};

        QwtInterval whole() const { return QwtInterval(axis.from, axis.to).normalized(); }
        /// Whether it is made of names, each in a cell of its own.
        bool hasCells() const { return whole() == QwtInterval(-0.5, axis.ticks.size() - 0.5) && !axis.ticks.empty(); }
    };

    const Side& sideOf(Qt::Orientation orientation) const { return sides_[orientation == Qt::Horizontal ? 0 : 1]; }
    QPointF pointAt(QPointF pixel) const;
    void zoomAbout(QPointF point, double factor, bool shifted);
    void drag(QPointF pixel);
    void pan(Qt::Orientation orientation, double by);
    void pressArrow(Qt::Orientation orientation, int direction, bool shifted);
    /// Where the keys act: at the cursor or the last click if that is in view, and else in the middle.
    QPointF keyPoint() const;
    void placeCursor();
    void layOutScale(const Side& side);
    void refresh();
    void adoptTheme();

    std::array<Side, 2> sides_{{{QwtAxis::XBottom}, {QwtAxis::YLeft}}};
    Zoom zoom_ = Zoom::Both;
    QwtPlotGrid* grid_ = nullptr;
    KeyCursor* keyCursor_;
    std::optional<QPointF> pointed_;
    QPointF grabbed_;
    bool dragged_ = false;
};

} // namespace bellbird
