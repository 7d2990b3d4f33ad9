#include "core/report/sweep_table.h"

#include <algorithm>

namespace bellbird {

namespace {

std::vector<TextCell> valueCells(const Parameter& parameter, const SweepAxis& axis) {
    std::vector<TextCell> cells;
    for (const QString& text : axis.values) {
        const Value value = parameter.parse(text);
        const double* number = std::get_if<double>(&value);
        cells.push_back({parameter.display(value), number ? std::optional(*number) : std::nullopt});
    }
    if (!std::ranges::all_of(cells, [](const TextCell& cell) { return cell.number.has_value(); })) {
        std::ranges::for_each(cells, [](TextCell& cell) { cell.number.reset(); });
    }
    return cells;
}

std::vector<TextCell> scoreCells(const PointScore* score, bool withWindows) {
    std::vector<TextCell> cells;
    std::vector accuracies{score ? std::optional(score->tracks) : std::nullopt};
    if (withWindows) {
        accuracies.push_back(score ? score->windows : std::nullopt);
    }
    cells.reserve(2 * accuracies.size() + 4);
    for (const std::optional<Accuracy>& accuracy : accuracies) {
        cells.push_back(TextCell::percent(accuracy ? std::optional(accuracy->overall) : std::nullopt));
    }
    cells.insert(cells.begin() + 1, {TextCell::percent(score ? score->balancedAccuracy : std::nullopt),
                                     TextCell::percent(score ? score->majorityBaseline : std::nullopt)});
    for (const std::optional<Accuracy>& accuracy : accuracies) {
        cells.push_back(TextCell::percent(accuracy ? accuracy->deviation : std::nullopt));
    }
    cells.push_back(TextCell::real(score ? std::optional(score->trainingTracks) : std::nullopt, 0));
    cells.push_back(TextCell::real(score ? std::optional(score->seconds) : std::nullopt, 1));
    return cells;
}

QString remarkOn(const SweepResult& result, size_t point) {
    if (point >= result.outcomes.size()) {
        return Text::tr("Not run");
    }
    const auto* failure = std::get_if<PointFailure>(&result.outcomes[point]);
    return failure ? Text::tr("Failed: %1").arg(failure->message.simplified()) : QString();
}

} // namespace

TextTable sweepTable(const SweepResult& result) {
    const Sweep& sweep = result.sweep;
    const bool withDataset = !sweep.otherDatasets.empty();
    const bool withWindows = result.hasWindows();
    TextTable table{.caption = sweep.title()};
    if (withDataset) {
        table.headers << Text::tr("Dataset");
    }
    std::vector<std::vector<TextCell>> values;
    for (const SweepAxis& axis : sweep.axes) {
        const Parameter parameter = sweep.parameterOf(axis);
        table.headers << parameter.label;
        values.push_back(valueCells(parameter, axis));
    }
    table.headers << Text::tr("Per track") << Text::tr("Balanced") << Text::tr("Majority");
    table.headers << (withWindows ? QStringList{Text::tr("Per window"), Text::tr("SD, tracks"), Text::tr("SD, windows")}
                                  : QStringList{Text::tr("SD, tracks")});
    table.headers << Text::tr("Training tracks") << Text::tr("Time (s)") << Text::tr("Remark");

    const std::vector<QString> datasets = sweep.datasetNames();
    for (size_t index = 0; index < sweep.pointCount(); ++index) {
        const SweepPoint point = sweep.point(index);
        std::vector<TextCell>& row = table.rows.emplace_back();
        if (withDataset) {
            row.push_back({datasets[point.dataset]});
        }
        for (size_t axis = 0; axis < values.size(); ++axis) {
            row.push_back(values[axis][point.values[axis]]);
        }
        row.append_range(scoreCells(result.score(index), withWindows));
        row.push_back({remarkOn(result, index)});
    }
    for (const size_t index : result.findBestPoints()) {
        table.rows[index].back().text = Text::tr("Best, chosen on the test folds");
    }
    return table;
}

} // namespace bellbird
