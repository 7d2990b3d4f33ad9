#include "app/gui/data/tracks_view.h"

#include "app/gui/data/collection_rows.h"
#include "app/gui/data/edit_actions.h"
#include "app/gui/data/editor.h"
#include "app/gui/data/instance_table.h"
#include "app/gui/workbench.h"
#include "widgets/frame/parts.h"

#include <QComboBox>

namespace bellbird::gui {

using namespace parts;

namespace {

/// The first items of the box. The classes follow, each with its name as its data.
enum class Filter : uint8_t { All, InUse, Unlabelled, Excluded, Relabelled, Flagged };

std::vector<bool> flaggedRows(const Collection& collection) {
    std::vector<bool> flagged(collection.listed->instances.size());
    for (const Finding& finding : collection.findings) {
        for (const Finding::Member& member : finding.members) {
            flagged[member.row] = true;
        }
    }
    return flagged;
}

} // namespace

TracksView::TracksView(const Workbench& workbench, const Editor& editor, const EditActions& actions)
    : workbench_(workbench),
      editor_(editor),
      classes_(new Table(tr("Classes"))),
      grouping_(paragraph({}, Tone::Quiet)),
      filter_(new QComboBox),
      instances_(new InstanceTable(tr("Instances"), workbench, editor, actions)),
      count_(line({}, Tone::Quiet)),
      listen_(button(tr("Listen"), [this] { emit listeningWanted(selection().at(0), 0); })) {
    classes_->setTextElideMode(Qt::ElideMiddle);
    filter_->setAccessibleName(tr("Show"));
    filter_->setToolTip(tr("Narrows the list only. Exclude what experiments should not use."));
    filter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter_->setMinimumContentsLength(16);
    QLayout* buttons =
        row({{count_, 1}, listen_, button(actions.exclude), button(actions.include), button(actions.relabel)}, 8);
    QWidget* contents = instances_->inCard(panel(row({filter_, instances_->searchField()}, 8)));
    static_cast<QBoxLayout*>(contents->layout())->addLayout(buttons);
    QWidget* classes = classes_->inCard();
    classes->layout()->addWidget(grouping_);
    setLayout(row({split(classes, 270, contents)}));

    connect(filter_, &QComboBox::activated, this, &TracksView::filter);
    connect(classes_, &Table::clicked, this, [this] {
        for (const size_t label : classes_->chosenRows()) {
            filter_->setCurrentIndex(filter_->findData(workbench_.collection()->classes[label]));
        }
        filter();
    });
    connect(instances_, &InstanceTable::selected, this, &TracksView::showSelection);
    connect(instances_, &Table::rowActivated, this,
            [this](size_t index) { emit activated(instances_->listedRow(index)); });
}

std::vector<size_t> TracksView::selection() const {
    return instances_->selection();
}

void TracksView::showCollection(bool isOtherData) {
    const Collection& collection = *workbench_.collection();
    grouping_->setText(collection.grouping.summary);
    if (isOtherData) {
        classes_->setRows(classRows(collection));
    } else {
        classes_->updateRows(classRows(collection));
    }
    listen_->setVisible(collection.hasTracks());
    offerFilters(isOtherData);
    filter();
}

void TracksView::offerFilters(bool afresh) {
    const int index = afresh ? 0 : filter_->currentIndex();
    const QVariant chosenClass = filter_->itemData(index);
    filter_->clear();
    filter_->addItems(
        {tr("All"), tr("In use"), tr("Without a label"), tr("Excluded"), tr("Relabelled"), tr("Flagged by the audit")});
    filter_->insertSeparator(filter_->count());
    for (const QString& name : workbench_.collection()->classes) {
        filter_->addItem(name, name);
    }
    filter_->setCurrentIndex(chosenClass.isValid() ? std::max(0, filter_->findData(chosenClass)) : index);
}

void TracksView::filter() {
    const Collection& collection = *workbench_.collection();
    const std::vector<bool> flagged = flaggedRows(collection);
    const QString label = filter_->currentData().toString();
    const auto kind = static_cast<Filter>(label.isEmpty() ? filter_->currentIndex() : 0);
    const auto passes = [&](size_t row) {
        const QString rowLabel = editor_.editOf(row).label.value_or(collection.listed->instances[row].label);
        const bool isUsable = std::ranges::binary_search(collection.listedRows, row);
        switch (kind) {
        case Filter::InUse: return isUsable && (collection.unlabelledCount == 0 || !rowLabel.isEmpty());
        case Filter::Unlabelled: return isUsable && rowLabel.isEmpty();
        case Filter::Excluded: return editor_.editOf(row).excluded;
        case Filter::Relabelled: return editor_.editOf(row).label.has_value();
        case Filter::Flagged: return static_cast<bool>(flagged[row]);
        default: return label.isEmpty() || rowLabel == label;
        }
    };
    std::vector<size_t> rows;
    for (size_t row = 0; row < flagged.size(); ++row) {
        if (passes(row)) {
            rows.push_back(row);
        }
    }
    instances_->list(std::move(rows));
}

void TracksView::showSelection() {
    const std::vector<size_t> rows = selection();
    const int shown = instances_->model()->rowCount();
    count_->setText(rows.empty() ? tr("%L1 shown").arg(shown) : tr("%L1 of %L2 selected").arg(rows.size()).arg(shown));
    listen_->setEnabled(!rows.empty() && isAudible(workbench_.collection()->listed->instances[rows.front()].track));
}

} // namespace bellbird::gui
