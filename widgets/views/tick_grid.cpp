#include "widgets/views/tick_grid.h"

#include "widgets/frame/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace bellbird {

namespace {

/// Qt's own check boxes hug a cell's left edge, and only they answer to a click.
class CentredTick : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool ticked = index.data(Qt::UserRole).toBool();
        const QPalette& palette = option.palette;
        QRectF box(0, 0, 16, 16);
        box.moveCenter(QRectF(option.rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, palette.highlight());
        }
        painter->setPen(ticked ? palette.accent().color() : palette.dark().color());
        painter->setBrush(ticked ? palette.accent() : palette.base());
        painter->drawRoundedRect(box, 3, 3);
        if (ticked) {
            painter->setPen(QPen(palette.brightText(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(QPolygonF({{4, 8.5}, {7, 11.5}, {12, 5}}).translated(box.topLeft()));
        }
        painter->restore();
    }
};

QTableWidgetItem* itemOf(const TickGrid::Heading& heading) {
    auto* item = new QTableWidgetItem(heading.title);
    item->setToolTip(parts::tip(heading.help));
    return item;
}

} // namespace

TickGrid::TickGrid(const QString& name, const std::vector<Heading>& rows, const std::vector<Heading>& columns)
    : QTableWidget(static_cast<int>(rows.size()), static_cast<int>(columns.size())) {
    setAccessibleName(name);
    setItemDelegate(new CentredTick(this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    verticalHeader()->setMaximumWidth(fontMetrics().averageCharWidth() * 44);
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, itemOf(columns[column]));
    }
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(row, itemOf(rows[row]));
        for (int column = 0; column < columnCount(); ++column) {
            setItem(row, column, new QTableWidgetItem);
            setTicked(row, column, false);
        }
    }
    connect(this, &TickGrid::cellClicked, this, [this](int row, int column) { toggle({row}, {column}); });
    connect(verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int row) { toggle({row}, inUse(Qt::Horizontal)); });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { toggle(inUse(Qt::Vertical), {column}); });
}

void TickGrid::setTicked(int row, int column, bool ticked) {
    item(row, column)->setData(Qt::UserRole, ticked);
    item(row, column)->setData(Qt::AccessibleTextRole, ticked ? tr("ticked") : tr("not ticked"));
}

void TickGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem()) {
        toggle({currentRow()}, {currentColumn()});
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void TickGrid::toggle(const Indices& rows, const Indices& columns) {
    const auto cells = std::views::cartesian_product(rows, columns);
    const bool allTicked =
        std::ranges::all_of(cells, [this](const auto& cell) { return isTicked(get<0>(cell), get<1>(cell)); });
    for (const auto [row, column] : cells) {
        setTicked(row, column, !allTicked);
    }
    emit ticksChanged();
}

TickGrid::Indices TickGrid::inUse(Qt::Orientation headings) const {
    const bool ofRows = headings == Qt::Vertical;
    Indices all;
    Indices used;
    for (int line = 0; line < (ofRows ? rowCount() : columnCount()); ++line) {
        all.push_back(line);
        if (std::ranges::any_of(std::views::iota(0, ofRows ? columnCount() : rowCount()),
                                [&](int other) { return ofRows ? isTicked(line, other) : isTicked(other, line); })) {
            used.push_back(line);
        }
    }
    return used.empty() ? all : used;
}

} // namespace bellbird
