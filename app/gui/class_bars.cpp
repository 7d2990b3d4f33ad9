#include "app/gui/class_bars.h"

#include "core/base/text.h"
#include "widgets/frame/theme.h"

namespace bellbird::gui {

void showClassShares(BarPlot& plot, const std::vector<QString>& classes, std::span<const double> shares,
                     const QString& classTitle, const QString& shareTitle, std::optional<double> top) {
    std::vector<BarPlot::Bar> bars;
    for (const double share : shares) {
        const size_t label = bars.size();
        bars.push_back(BarPlot::Bar::at(
            label, {{100 * share, theme::classColour(label), classes[label] + u": " + percentText(share)}}));
    }
    plot.setBars(PlotAxis::ofNames(classTitle, classes), shareTitle, bars, top);
}

} // namespace bellbird::gui
