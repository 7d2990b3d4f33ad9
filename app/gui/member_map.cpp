#include "app/gui/member_map.h"

#include "core/methods/grid.h"

#include <QLocale>

namespace bellbird::gui {

void mapMembers(HeatMap& map, std::span<const Member> members, const Settings& settings,
                const std::function<std::optional<HeatMap::Cell>(size_t)>& cellOf) {
    const std::vector<QString> subspaces = subspacesIn(members);
    const std::vector<QString> learners = learnersIn(members);
    std::vector<QString> titles(learners.size());
    std::ranges::transform(learners, titles.begin(), [&](const QString& id) { return learnerTitle(id, settings); });
    HeatMap::Cells cells(subspaces.size(), HeatMap::Cells::value_type(learners.size()));
    for (size_t index = 0; index < members.size(); ++index) {
        if (std::optional<HeatMap::Cell> cell = cellOf(index)) {
            cell->detail = memberTitle(members[index], settings) + u": " + cell->text;
            const size_t row = std::ranges::find(subspaces, members[index].subspace) - subspaces.begin();
            cells[row][std::ranges::find(learners, members[index].learner) - learners.begin()] = std::move(cell);
        }
    }
    map.setCells(PlotAxis::ofNames(Text::tr("Learner"), titles), PlotAxis::ofNames(Text::tr("Subspace"), subspaces),
                 std::move(cells));
}

void mapMembers(HeatMap& map, std::span<const Member> members, const Settings& settings,
                std::span<const std::optional<double>> values, const std::function<QString(double)>& textOf) {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (const std::optional<double>& value : values) {
        least = std::min(least, value.value_or(least));
        most = std::max(most, value.value_or(most));
    }
    mapMembers(map, members, settings, [&](size_t member) {
        return values[member].transform([&](double value) {
            return HeatMap::Cell{textOf(value),
                                 most > least ? std::lerp(0.08, 1, (value - least) / (most - least)) : 1};
        });
    });
}

QString barePercent(double fraction) {
    return QLocale().toString(100 * fraction, 'f', 1);
}

} // namespace bellbird::gui
