#include "app/gui/results/confusion_matrix.h"

#include "app/gui/member_map.h"

#include <QLocale>

#include <cmath>

namespace bellbird::gui {

bool areCrowded(const std::vector<QString>& classes) {
    return classes.size() > 12 || std::ranges::any_of(classes, [](const QString& name) { return name.size() > 14; });
}

Rows classRows(TextTable table) {
    Rows rows = Rows::of(std::move(table));
    rows.cell = [plain = std::move(rows.cell), mean = rows.count - 1](size_t row, size_t column) {
        const Cell cell = plain(row, column);
        return column == 0 && row != mean ? Cell::ofClass(cell.text, row) : cell;
    };
    return rows;
}

void drawConfusion(HeatMap& map, const Confusion& confusion, const std::vector<QString>& classes,
                   std::span<const size_t> shown, ConfusionUnit unit) {
    const auto shares = sharesOf(confusion, unit);
    const QString taken = Text::tr("%1 taken for %2: %3 (%4)");
    const QString recognised = Text::tr("%1 recognised: %2 (%3)");
    // Slanted names would take the matrix's room, so crowded classes go by their numbers along the bottom.
    const bool numbered = areCrowded(classes);
    std::vector<QString> rows;
    std::vector<QString> columns;
    HeatMap::Cells cells;
    for (const size_t truth : shown) {
        columns.push_back(numbered ? QString::number(truth + 1) : classes[truth]);
        rows.push_back(numbered ? classes[truth] + u"  " + columns.back() : classes[truth]);
        cells.emplace_back();
        for (const size_t label : shown) {
            const double count = confusion.counts()[truth][label];
            const QString countText = TextCell::weightedCount(count).text;
            const double share = shares[truth][label].value_or(0);
            const QString text = unit == ConfusionUnit::Counts ? QString(countText).remove(QLocale().groupSeparator())
                                                               : barePercent(share);
            cells.back().emplace_back(HeatMap::Cell{
                .text = count > 0 ? text : QString(),
                // Mistakes are spread thin, so their shades rise faster.
                .heat = std::pow(share, label == truth ? 1 : 0.7),
                .detail = label == truth ? recognised.arg(classes[truth], countText, percentText(share))
                                         : taken.arg(classes[truth], classes[label], countText, percentText(share)),
                .colour = label == truth ? QColor() : QColor(0xd55e3a)});
        }
    }
    map.setCells(
        PlotAxis::ofNames(numbered ? Text::tr("Predicted class, by number") : Text::tr("Predicted class"), columns),
        PlotAxis::ofNames(Text::tr("True class"), rows), std::move(cells));
}

} // namespace bellbird::gui
