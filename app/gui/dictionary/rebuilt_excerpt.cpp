#include "app/gui/dictionary/rebuilt_excerpt.h"

#include "core/dsp/sonogram.h"
#include "core/extract/survey.h"

namespace bellbird::gui {

namespace {

double frameSecondsOf(const Reconstruction& reconstruction) {
    return static_cast<double>(transformOf(reconstruction.transform()).hop) / analysisRate;
}

std::optional<bool> hasLearntFrom(const Exhibit& exhibit, Signal signal) {
    if (!exhibit.modelFile.empty()) {
        return std::nullopt;
    }
    const Digest content = digestOfSound(signal);
    return std::ranges::any_of(exhibit.collection->dataset.instances,
                               [&](const Instance& one) { return !one.forTesting && one.content == content; });
}

} // namespace

RebuiltExcerpt RebuiltExcerpt::of(const Exhibit& exhibit, const std::filesystem::path& file, double wantedStart,
                                  const Context& context) {
    const Recording recording = decodeRecording(file, context);
    context.advance(0.5);
    const Signal whole = recording.samples;
    const size_t length = std::min(whole.size(), size_t{mostSeconds} * analysisRate);
    const size_t first = std::min(static_cast<size_t>(wantedStart * analysisRate), whole.size() - length);
    return {{.path = file, .format = recording.format, .seconds = recording.seconds()},
            static_cast<double>(first) / analysisRate,
            hasLearntFrom(exhibit, whole),
            {exhibit.dictionaries, whole.subspan(first, length), context.part(0.5)}};
}

PlotAxis RebuiltExcerpt::timeAxis() const {
    PlotAxis time = PlotAxis::ofTime(startSeconds + reconstruction.frameCount() * frameSecondsOf(reconstruction));
    time.from = startSeconds;
    return time;
}

Raster RebuiltExcerpt::picture(Reconstruction::Side side, const OctaveScale& scale) const {
    Raster raster{.horizontal = timeAxis(),
                  .vertical = scale.axis(),
                  .level = {Text::tr("Level (dBFS)"), Sonogram::floorDecibels, 0},
                  .rows = scale.rows(),
                  .describe = [](QPointF point, double level) {
                      return Text::tr("%1, %L2 Hz: %L3 dB")
                          .arg(preciseClockText(point.x(), 2))
                          .arg(OctaveScale::hertzAt(point.y()), 0, 'f', 0)
                          .arg(level, 0, 'f', 0);
                  }};
    const Transform& transform = transformOf(reconstruction.transform());
    for (const auto frame : reconstruction.frames(side) | std::views::chunk(transform.bins)) {
        scale.appendRows(frame, raster.values);
    }
    transform.toDecibels(raster.values, Sonogram::floorDecibels);
    return raster;
}

std::vector<BarPlot::Bar> RebuiltExcerpt::errorBars() const {
    const double frameSeconds = frameSecondsOf(reconstruction);
    const auto length = static_cast<size_t>(std::lround(0.5 / frameSeconds));
    std::vector<BarPlot::Bar> bars;
    for (size_t first = 0; first < reconstruction.frameCount(); first += length) {
        const size_t count = std::min(length, reconstruction.frameCount() - first);
        const double from = startSeconds + first * frameSeconds;
        const double error = reconstruction.errorOf(first, count);
        bars.push_back({from,
                        from + count * frameSeconds,
                        {{100 * error, {}, preciseClockText(from, 1) + u": " + percentText(error)}}});
    }
    return bars;
}

} // namespace bellbird::gui
