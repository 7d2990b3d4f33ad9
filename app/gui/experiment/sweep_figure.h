#pragma once

#include "core/sweep/sweep_result.h"
#include "widgets/plots/sweep_plot.h"

namespace bellbird::gui {

/// What to draw of a sweep.
struct FigureChoice {
    /// An index into `dimensionTitles`. The other dimensions make the series.
    size_t across = 0;
    bool tracks = true;
    bool windows = true;
    bool spread = false;
};

/// What varies: each axis, and then the datasets if there are several.
QStringList dimensionTitles(const Sweep& sweep);

/// The one that starts on the horizontal axis: the first that is made of numbers, if any is.
size_t usualDimension(const Sweep& sweep);

void drawSweep(SweepPlot& plot, const SweepResult& result, const FigureChoice& choice);

} // namespace bellbird::gui
