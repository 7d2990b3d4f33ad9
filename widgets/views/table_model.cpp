#include "widgets/views/table_model.h"

#include "core/report/text_table.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"

#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPalette>

#include <cmath>

namespace bellbird {

namespace {

QPixmap dotOf(const QColor& colour) {
    const double scale = qGuiApp->devicePixelRatio();
    QPixmap dot(QSize(12, 12) * scale);
    dot.setDevicePixelRatio(scale);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(1, 1, 10, 10);
    return dot;
}

int alignmentOf(const Cell& cell) {
    return static_cast<int>(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
}

QString textOf(const Cell& cell) {
    if (!cell.number || !cell.text.isEmpty()) {
        return cell.text;
    }
    return std::isnan(*cell.number) ? "–" : QLocale().toString(*cell.number, 'g', 6);
}

QVariant tipOf(const Cell& cell) {
    const QString text = cell.help.isEmpty() && !cell.number ? cell.text : cell.help;
    return text.isEmpty() ? QVariant() : parts::tip(text);
}

} // namespace

Cell Cell::of(const TextCell& plain) {
    return {plain.text, plain.number};
}

Cell Cell::count(size_t value) {
    return of(TextCell::count(value));
}

Cell Cell::percent(std::optional<double> fraction) {
    return of(TextCell::percent(fraction));
}

Cell Cell::ofClass(const QString& name, size_t index) {
    return {name, std::nullopt, theme::classColour(index)};
}

Rows Rows::of(QStringList headers, std::vector<std::vector<Cell>> cells) {
    const size_t count = cells.size();
    return {std::move(headers), count,
            [all = std::move(cells)](size_t row, size_t column) { return all[row][column]; }};
}

Rows Rows::of(TextTable table) {
    const auto shared = std::make_shared<const TextTable>(std::move(table));
    return {shared->headers, shared->rows.size(),
            [shared](size_t row, size_t column) { return Cell::of(shared->rows[row][column]); }};
}

void TableModel::setRows(Rows rows) {
    sortColumn_ = -1;
    updateRows(std::move(rows));
}

void TableModel::updateRows(Rows rows) {
    beginResetModel();
    rows_ = std::move(rows);
    arrange();
    endResetModel();
}

void TableModel::setFilter(const QString& text) {
    beginResetModel();
    filter_ = text.trimmed();
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    order_ = order;
    arrange();
    endResetModel();
}

bool TableModel::matches(size_t row) const {
    constexpr qsizetype searchedColumns = 8;
    for (qsizetype column = 0; column < std::min(rows_.headers.size(), searchedColumns); ++column) {
        if (rows_.cell(row, column).text.contains(filter_, Qt::CaseInsensitive)) {
            return true;
        }
    }
    return false;
}

void TableModel::arrange() {
    shown_.clear();
    for (size_t row = 0; row < rows_.count; ++row) {
        if (filter_.isEmpty() || matches(row)) {
            shown_.push_back(row);
        }
    }
    if (sortColumn_ < 0 || sortColumn_ >= columnCount()) {
        return;
    }
    std::vector<std::pair<double, QString>> keys(rows_.count);
    for (const size_t row : shown_) {
        const Cell cell = rows_.cell(row, sortColumn_);
        const double number = cell.number.value_or(NAN);
        keys[row] = {std::isnan(number) ? -HUGE_VAL : number, cell.text.toCaseFolded()};
    }
    std::ranges::stable_sort(shown_, [&](size_t a, size_t b) {
        return order_ == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

QModelIndex TableModel::indexOf(size_t sourceRow) const {
    return index(static_cast<int>(std::ranges::find(shown_, sourceRow) - shown_.begin()), 0);
}

TextTable TableModel::contents() const {
    TextTable table{.headers = rows_.headers};
    for (const size_t row : shown_) {
        std::vector<TextCell>& cells = table.rows.emplace_back();
        for (int column = 0; column < columnCount(); ++column) {
            const Cell cell = rows_.cell(row, column);
            cells.push_back({textOf(cell), cell.number});
        }
    }
    return table;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.headers.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const auto cell = [&] { return rows_.cell(shown_[index.row()], index.column()); };
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole: return textOf(cell());
    case Qt::ToolTipRole: return tipOf(cell());
    case Qt::TextAlignmentRole: return alignmentOf(cell());
    case Qt::DecorationRole: return cell().dot.isValid() ? dotOf(cell().dot) : QVariant();
    case Qt::ForegroundRole: return cell().dimmed ? QGuiApplication::palette().placeholderText() : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(rows_.count > 0 ? rows_.cell(0, section) : Cell());
    }
    return role == Qt::DisplayRole ? rows_.headers[section] : QVariant();
}

} // namespace bellbird
