#include "widgets/views/table.h"

#include "widgets/frame/parts.h"
#include "widgets/views/table_export.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>

namespace bellbird {

namespace {

constexpr int mostMeasuredColumns = 24;
constexpr int fullPadding = 8;

void copyText(const std::string& text) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

} // namespace

Table::Table(const QString& name) {
    setAccessibleName(name);
    setModel(&model_);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    verticalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    QAction* copy = addAction(tr("Copy"), QKeySequence::Copy, this, &Table::copySelection);
    copy->setShortcutContext(Qt::WidgetShortcut);
    auto* sorting = new QMenu(tr("Sort by"), this);
    connect(sorting, &QMenu::aboutToShow, this, [this, sorting] { offerColumns(*sorting); });
    addAction(sorting->menuAction());
    addAction(tr("Copy as LaTeX"), this, [this] { copyText(latexOf(contents())); });
    addAction(tr("Copy as Markdown"), this, [this] { copyText(markdownOf(contents())); });
    addAction(tr("Export…"), this, &Table::exportContents);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            emit rowChosen(model_.sourceRow(index.row()));
        }
    });
    connect(this, &Table::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(model_.sourceRow(index.row())); });
}

void Table::setRows(Rows rows, int wideColumn) {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    model_.setRows(std::move(rows));
    const int widest = fontMetrics().averageCharWidth() * 36;
    for (int column = 0; column < std::min(model_.columnCount(), mostMeasuredColumns); ++column) {
        const int title = fontMetrics().horizontalAdvance(model_.headerData(column, Qt::Horizontal).toString());
        setColumnWidth(column, std::min(std::max(sizeHintForColumn(column), title + 16) + fullPadding, widest));
    }
    padding_ = fullPadding;
    wideColumn_ = wideColumn;
    contentWideWidth_ = columnWidth(wideColumn);
    leastWideWidth_ = std::min(contentWideWidth_, widest / 2);
    if (model_.columnCount() > mostMeasuredColumns) {
        leastWideWidth_ = columnWidth(wideColumn);
    }
    fillWidth();
}

void Table::updateRows(Rows rows) {
    const int scrolled = verticalScrollBar()->value();
    model_.updateRows(std::move(rows));
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void Table::choose(size_t row) {
    if (const QModelIndex index = model_.indexOf(row); index.isValid()) {
        setCurrentIndex(index);
    }
}

void Table::select(std::span<const size_t> rows) {
    QItemSelection selection;
    for (const size_t row : rows) {
        selection.select(model_.indexOf(row), model_.indexOf(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<size_t> Table::chosenRows() const {
    std::vector<size_t> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        rows.append_range(std::views::iota(range.top(), range.bottom() + 1));
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    std::ranges::transform(rows, rows.begin(), [this](size_t shown) { return model_.sourceRow(shown); });
    return rows;
}

QWidget* Table::inCard(QWidget* control) {
    QWidget* exporter = parts::iconButton("export", tr("Export…"), [this] { exportContents(); });
    exporter->setAccessibleName(tr("Export %1").arg(accessibleName()));
    return parts::card(accessibleName(), this, control ? parts::panel(parts::row({control, exporter}, 6)) : exporter);
}

TextTable Table::contents() const {
    TextTable table = model_.contents();
    table.caption = caption_.isEmpty() ? accessibleName() : accessibleName() + u". " + caption_;
    return table;
}

void Table::exportContents() {
    askToExport(*this, accessibleName(), [this] { return contents(); });
}

QLineEdit* Table::searchField() {
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setPlaceholderText(tr("Search"));
    field->setAccessibleName(tr("Search"));
    field->setClearButtonEnabled(true);
    field->setMaximumWidth(200);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) { model_.setFilter(text); });
    return field;
}

void Table::offerColumns(QMenu& menu) {
    menu.clear();
    for (int column = 0; column < std::min(model_.columnCount(), mostMeasuredColumns); ++column) {
        const bool rising = horizontalHeader()->sortIndicatorSection() == column &&
                            horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        menu.addAction(model_.headerData(column, Qt::Horizontal).toString().replace(u'&', "&&"), this,
                       [=, this] { sortByColumn(column, rising ? Qt::DescendingOrder : Qt::AscendingOrder); });
    }
}

void Table::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fillWidth();
}

void Table::fillWidth() {
    const auto widthLeft = [this] {
        return viewport()->width() - horizontalHeader()->length() + columnWidth(wideColumn_);
    };
    // The other columns give up their padding if that spares a scroll bar.
    if (const int others = model_.columnCount() - 1; others > 0 && others < mostMeasuredColumns) {
        const int spare = widthLeft() - leastWideWidth_ + others * padding_;
        const int padding = spare < 0 ? fullPadding : std::min(spare / others, fullPadding);
        for (int column = 0; column <= others; ++column) {
            setColumnWidth(column, columnWidth(column) + padding - padding_);
        }
        padding_ = padding;
    }
    // If the table scrolls anyway, nothing is gained by eliding the wide column.
    setColumnWidth(wideColumn_, widthLeft() < leastWideWidth_ ? contentWideWidth_ : widthLeft());
}

void Table::copySelection() const {
    static const QRegularExpression breaks("[\t\r\n]");
    QStringList lines;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            QStringList cells;
            for (int column = 0; column < model_.columnCount(); ++column) {
                cells << model_.index(row, column).data().toString().replace(breaks, " ");
            }
            lines << cells.join(u'\t');
        }
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace bellbird
