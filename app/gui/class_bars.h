#pragma once

#include "widgets/plots/bar_plot.h"

#include <span>

namespace bellbird::gui {

/// A bar in each class's colour for its share, in per cent. The axis ends at `top`, or else above the tallest.
void showClassShares(BarPlot& plot, const std::vector<QString>& classes, std::span<const double> shares,
                     const QString& classTitle, const QString& shareTitle, std::optional<double> top = {});

} // namespace bellbird::gui
