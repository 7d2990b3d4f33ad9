#pragma once

#include "widgets/views/table_model.h"

#include <QLineEdit>
#include <QTableView>

namespace bellbird {

/// A sortable view of Rows. Rows are named by their index in those, whatever the order on screen.
/// Ctrl+C copies the selection, and its menu exports what is shown.
class Table : public QTableView {
    Q_OBJECT
public:
    explicit Table(const QString& name);

    /// `wideColumn` takes the room that the others leave.
    void setRows(Rows rows, int wideColumn = 0);
    /// Other rows under the same headers. Sorting, widths and the scroll position stay.
    void updateRows(Rows rows);
    void choose(size_t row);
    void select(std::span<const size_t> rows);
    /// The selected rows, in the order shown.
    std::vector<size_t> chosenRows() const;
    /// The table under its name, with an export button and perhaps a control of the caller's.
    QWidget* inCard(QWidget* control = nullptr);
    /// What its exports must say besides its name, such as a caution.
    void setCaption(const QString& caption) { caption_ = caption; }
    /// A field that keeps only the rows whose text contains what is typed.
    QLineEdit* searchField();

signals:
    void rowChosen(size_t row);
    void rowActivated(size_t row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Headings cannot be reached by keyboard, so the menu sorts too.
    void offerColumns(QMenu& menu);
    void fillWidth();
    void copySelection() const;
    TextTable contents() const;
    void exportContents();

    TableModel model_;
    QString caption_;
    int wideColumn_ = 0;
    int leastWideWidth_ = 0;
    int contentWideWidth_ = 0;
    int padding_ = 0;
};

} // namespace bellbird
