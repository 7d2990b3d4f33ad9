#pragma once

#include <QTableWidget>

namespace bellbird {

/// Rows by columns of boxes to tick. A click on a heading ticks or clears its row or column, but only across those
/// in use, so that one more column does not bring in every row.
class TickGrid : public QTableWidget {
    Q_OBJECT
public:
    struct Heading {
        QString title;
        QString help;
    };

    TickGrid(const QString& name, const std::vector<Heading>& rows, const std::vector<Heading>& columns);

    bool isTicked(int row, int column) const { return item(row, column)->data(Qt::UserRole).toBool(); }
    void setTicked(int row, int column, bool ticked);

signals:
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Indices = std::vector<int>;

    /// Ticks all of the cells, unless all are ticked already.
    void toggle(const Indices& rows, const Indices& columns);
    /// The rows or columns that have a tick; all of them if none has.
    Indices inUse(Qt::Orientation headings) const;
};

} // namespace bellbird
