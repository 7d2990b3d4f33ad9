#include "app/gui/experiment/sweep_figure.h"

#include <QLocale>

#include <cmath>
#include <map>

namespace bellbird::gui {

namespace {

/// One thing that varies.
struct Dimension {
    QString title;
    QString unit;
    /// For each value: alone, and as it reads among the values of other dimensions.
    std::vector<QString> labels;
    std::vector<QString> phrases;
    /// Empty unless every value is a number.
    std::vector<double> numbers;
};

Dimension dimensionOf(const Parameter& parameter, const SweepAxis& axis) {
    Dimension dimension{parameter.label, parameter.unit};
    for (const QString& text : axis.values) {
        const Value value = parameter.parse(text);
        const QString label = parameter.display(value);
        const double* number = std::get_if<double>(&value);
        dimension.labels.push_back(label);
        dimension.phrases.push_back(number ? QString("%1 %2").arg(parameter.label, label) : label);
        if (number) {
            dimension.numbers.push_back(*number);
        }
    }
    if (dimension.numbers.size() < axis.values.size()) {
        dimension.numbers.clear();
    }
    return dimension;
}

std::vector<Dimension> dimensionsOf(const Sweep& sweep) {
    std::vector<Dimension> dimensions;
    dimensions.reserve(sweep.axes.size() + 1);
    for (const SweepAxis& axis : sweep.axes) {
        dimensions.push_back(dimensionOf(sweep.parameterOf(axis), axis));
    }
    if (!sweep.otherDatasets.empty() || sweep.axes.empty()) {
        dimensions.push_back({Text::tr("Dataset"), {}, sweep.datasetNames(), sweep.datasetNames()});
    }
    return dimensions;
}

/// An index for each dimension, and perhaps one too many.
std::vector<size_t> coordinatesOf(const Sweep& sweep, size_t index) {
    SweepPoint point = sweep.point(index);
    point.values.push_back(point.dataset);
    return point.values;
}

/// With a tick for each value, in the dimension's order.
PlotAxis axisOf(const Dimension& dimension) {
    if (dimension.numbers.empty()) {
        return PlotAxis::ofNames(dimension.title, dimension.labels);
    }
    constexpr double widestLinearRatio = 20;
    const auto [least, most] = std::ranges::minmax(dimension.numbers);
    const bool logarithmic = least > 0 && most / least > widestLinearRatio;
    const auto placeOf = [&](double number) { return logarithmic ? std::log10(number) : number; };
    const double margin = least < most ? 0.05 * (placeOf(most) - placeOf(least)) : 1;
    const QString title = dimension.unit.isEmpty() ? dimension.title : dimension.title + u" (" + dimension.unit + u')';
    PlotAxis axis{logarithmic ? Text::tr("%1, logarithmic").arg(title) : title, placeOf(least) - margin,
                  placeOf(most) + margin};
    for (const double number : dimension.numbers) {
        axis.ticks.push_back({placeOf(number), QLocale().toString(number, 'f', QLocale::FloatingPointShortest)});
    }
    return axis;
}

/// Leaves out the dimension `except`.
QString phraseOf(std::span<const Dimension> dimensions, std::span<const size_t> coordinates,
                 std::optional<size_t> except = {}) {
    QStringList phrases;
    for (size_t at = 0; at < dimensions.size(); ++at) {
        if (at != except) {
            phrases << dimensions[at].phrases[coordinates[at]];
        }
    }
    return phrases.join(u", ");
}

/// Series stand side by side over a value that has no order, where they would hide each other.
void spreadOut(std::vector<SweepPlot::Series>& series) {
    const double step = std::min(0.1, 0.6 / series.size());
    for (size_t index = 0; index < series.size(); ++index) {
        for (auto* line : {&series[index].tracks, &series[index].windows}) {
            for (SweepPlot::Point& point : *line) {
                point.place.rx() += step * (index - (series.size() - 1) / 2.0);
            }
        }
    }
}

} // namespace

QStringList dimensionTitles(const Sweep& sweep) {
    QStringList titles;
    std::ranges::transform(dimensionsOf(sweep), std::back_inserter(titles), &Dimension::title);
    return titles;
}

size_t usualDimension(const Sweep& sweep) {
    const std::vector<Dimension> dimensions = dimensionsOf(sweep);
    const auto found = std::ranges::find_if(dimensions, [](const Dimension& one) { return one.numbers.size() > 1; });
    return found == dimensions.end() ? 0 : found - dimensions.begin();
}

void drawSweep(SweepPlot& plot, const SweepResult& result, const FigureChoice& choice) {
    const std::vector<Dimension> dimensions = dimensionsOf(result.sweep);
    PlotAxis axis = axisOf(dimensions[choice.across]);
    std::map<std::vector<size_t>, size_t> seriesOf;
    std::vector<SweepPlot::Series> series;
    const std::vector<size_t> bestPoints = result.findBestPoints();
    for (size_t index = 0; index < result.outcomes.size(); ++index) {
        std::vector<size_t> coordinates = coordinatesOf(result.sweep, index);
        const QString phrase = phraseOf(dimensions, coordinates);
        const double place = axis.ticks[std::exchange(coordinates[choice.across], 0)].value;
        const auto [found, isNew] = seriesOf.try_emplace(coordinates, series.size());
        if (isNew) {
            series.push_back({phraseOf(dimensions, coordinates, choice.across)});
        }
        const auto pointOf = [&](const Accuracy& accuracy, const QString& form) -> SweepPlot::Point {
            return {index,
                    {place, 100 * accuracy.overall},
                    choice.spread ? 100 * accuracy.deviation.value_or(0) : 0,
                    form.arg(phrase, percentText(accuracy.overall))};
        };
        const PointScore* score = result.score(index);
        if (score && choice.tracks) {
            const bool isBest = std::ranges::contains(bestPoints, index);
            const QString form =
                isBest ? Text::tr("%1: %2 of tracks (best, chosen on the test folds)") : Text::tr("%1: %2 of tracks");
            series[found->second].tracks.emplace_back(pointOf(score->tracks, form)).isBest = isBest;
        }
        if (score && choice.windows && score->windows) {
            series[found->second].windows.push_back(pointOf(*score->windows, Text::tr("%1: %2 of windows")));
        }
    }
    for (SweepPlot::Series& one : series) {
        for (auto* line : {&one.tracks, &one.windows}) {
            std::ranges::sort(*line, {}, [](const SweepPlot::Point& point) { return point.place.x(); });
        }
    }
    std::ranges::sort(axis.ticks, {}, &PlotAxis::Tick::value);
    const bool ordered = !dimensions[choice.across].numbers.empty();
    if (!ordered) {
        spreadOut(series);
    }
    plot.setSeries(axis, ordered ? SweepPlot::Joining::Lines : SweepPlot::Joining::None, std::move(series));
}

} // namespace bellbird::gui
