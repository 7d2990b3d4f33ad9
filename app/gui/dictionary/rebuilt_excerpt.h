#pragma once

#include "app/gui/dictionary/exhibit.h"
#include "core/atoms/reconstruction.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/raster_plot.h"

namespace bellbird::gui {

/// A stretch of a track and its reconstruction. Immutable.
struct RebuiltExcerpt {
    /// The most that is rebuilt at once, which bounds time and memory whatever the track's length.
    static constexpr int mostSeconds = 40;

    /// Begins earlier than asked if the track ends too soon. Slow: for a worker thread.
    static RebuiltExcerpt of(const Exhibit& exhibit, const std::filesystem::path& file, double wantedStart,
                             const Context& context);

    Track track;
    double startSeconds = 0;
    /// Whether the dictionaries were learnt from this recording; a model file does not say.
    std::optional<bool> wasLearntFrom;
    Reconstruction reconstruction;

    PlotAxis timeAxis() const;
    Raster picture(Reconstruction::Side side, const OctaveScale& scale) const;
    /// The error in per cent, for each half second.
    std::vector<BarPlot::Bar> errorBars() const;
};

} // namespace bellbird::gui
