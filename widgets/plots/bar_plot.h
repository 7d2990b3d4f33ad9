#pragma once

#include "widgets/plots/plot.h"

#include <optional>

namespace bellbird {

/// Upright bars, each a stack of coloured parts.
class BarPlot : public Plot {
public:
    struct Part {
        double height = 0;
        /// If invalid, the theme's accent.
        QColor colour;
        QString detail;
    };
    struct Bar {
        double left = 0;
        double right = 0;
        std::vector<Part> parts;

        /// A bar in the cell of `PlotAxis::ofNames` with this index.
        static Bar at(size_t index, std::vector<Part> parts) { return {index - 0.36, index + 0.36, std::move(parts)}; }
    };

    explicit BarPlot(const QString& title);

    /// The vertical axis ends at `top`, or else a little above the tallest bar.
    void setBars(PlotAxis horizontal, const QString& heightTitle, std::vector<Bar> bars,
                 std::optional<double> top = {});
    /// Names the colours of these classes in a legend.
    void setKey(const std::vector<QString>& classes);
    const std::vector<Bar>& bars() const { return bars_; }
    QString readOut(QPointF point) const override;

private:
    std::vector<Bar> bars_;
};

} // namespace bellbird
