#pragma once

#include "widgets/plots/timeline_plot.h"

#include <functional>
#include <memory>

class QwtPlotSpectrogram;

namespace bellbird {

/// A matrix as a picture, whose cells fill the two axes evenly.
struct Raster {
    PlotAxis horizontal;
    PlotAxis vertical;
    /// The range and title of the colour bar.
    PlotAxis level;
    size_t rows = 0;
    /// Column by column, each from the bottom.
    std::vector<float> values;
    std::function<QString(QPointF point, double value)> describe;

    /// NaN outside the matrix.
    double valueAt(double x, double y) const;
};

class RasterPlot : public TimelinePlot {
public:
    /// A named stretch of the horizontal axis, drawn along the top. Without a colour it is grey.
    struct Band {
        double from = 0;
        double to = 0;
        QString name;
        QColor colour;
    };

    explicit RasterPlot(const QString& title);

    void setRaster(Raster raster);
    const Raster& raster() const { return *raster_; }
    void setBands(std::vector<Band> bands);
    const std::vector<Band>& bands() const { return bands_; }
    QString readOut(QPointF point) const override;

private:
    QwtPlotSpectrogram* picture_;
    std::vector<Band> bands_;
    std::shared_ptr<const Raster> raster_ = std::make_shared<Raster>();
};

} // namespace bellbird
