#pragma once

#include <QAbstractTableModel>
#include <QColor>

#include <functional>
#include <optional>

namespace bellbird {

struct TextCell;
struct TextTable;

struct Cell {
    QString text;
    /// A cell with a number is set to the right and sorts by it. With no text, it shows the number.
    std::optional<double> number;
    /// A dot before the text.
    QColor dot;
    /// Shown when the pointer rests on it.
    QString help;
    bool dimmed = false;

    static Cell of(const TextCell& plain);
    static Cell count(size_t value);
    /// A dash stands for a score that is undefined.
    static Cell percent(std::optional<double> fraction);
    static Cell ofClass(const QString& name, size_t index);
};

/// A table whose cells are asked for when they come into view, so its size costs nothing.
struct Rows {
    QStringList headers;
    size_t count = 0;
    std::function<Cell(size_t row, size_t column)> cell;

    /// A small table, given whole.
    static Rows of(QStringList headers, std::vector<std::vector<Cell>> cells);
    static Rows of(TextTable table);
};

/// Rows, filtered and sorted.
class TableModel : public QAbstractTableModel {
public:
    void setRows(Rows rows);
    /// The same, sorted as before.
    void updateRows(Rows rows);
    /// Looks in the first few columns, where names and labels are.
    void setFilter(const QString& text);
    size_t sourceRow(int shownRow) const { return shown_[shownRow]; }
    /// Invalid if the row is filtered out.
    QModelIndex indexOf(size_t sourceRow) const;

    /// What is shown, in the order shown.
    TextTable contents() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    bool matches(size_t row) const;
    void arrange();

    Rows rows_;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<size_t> shown_;
};

} // namespace bellbird
