#pragma once

#include "widgets/plots/plot.h"

#include <optional>

namespace bellbird {

/// A plot that can show a playhead on its horizontal axis.
class TimelinePlot : public Plot {
public:
    explicit TimelinePlot(const QString& title);

    void setPlayhead(std::optional<double> seconds);
    void replot() override;

private:
    void placePlayhead();

    /// A widget above the canvas, so that moving it redraws nothing.
    QWidget* playhead_;
    std::optional<double> seconds_;
};

} // namespace bellbird
