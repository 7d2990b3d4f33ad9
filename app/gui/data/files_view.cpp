#include "app/gui/data/files_view.h"

#include "app/gui/workbench.h"
#include "core/import/import_roles.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QComboBox>
#include <QFormLayout>

namespace bellbird::gui {

using namespace parts;

FilesView::FilesView(Workbench& workbench)
    : workbench_(workbench),
      files_(new Table(tr("Files"))),
      roles_{{{new QComboBox, &FileAlignment::label, &ColumnChoice::label},
              {new QComboBox, &FileAlignment::id, &ColumnChoice::id},
              {new QComboBox, &FileAlignment::group, &ColumnChoice::group}}},
      findings_(new Table(tr("Left out"))) {
    const std::array names{tr("Class"), tr("ID"), tr("Group")};
    auto* form = new QFormLayout;
    form->setSpacing(8);
    for (const RoleBox& role : roles_) {
        role.box->setAccessibleName(names[form->rowCount()]);
        role.box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        role.box->setMinimumContentsLength(20);
        form->addRow(role.box->accessibleName(), role.box);
        connect(role.box, &QComboBox::activated, this, [this, &role] { chooseColumn(role); });
    }
    form->addRow(
        paragraph(tr("Files are joined by ID. Rows of one group, such as an artist, stay in one fold."), Tone::Quiet));
    setLayout(column({{card(tr("Files"), files_), 1},
                      {row({{card(tr("Columns of the chosen file"), form), 2},
                            {card(tr("What does not line up, and columns that are not features"), findings_), 3}}),
                       1}}));
    connect(files_, &Table::rowChosen, this, &FilesView::showFile);
    // A choice that could not be loaded must not stay on show.
    connect(&workbench, &Workbench::loadingFailed, this, [this] { showFile(chosen_); });
}

void FilesView::setCollection(const SharedCollection& collection) {
    collection_ = collection;
    std::vector<std::vector<Cell>> cells;
    for (const FileAlignment& file : collection->dataset.files) {
        const QString name = toText(file.path.filename());
        cells.push_back({{file.forTesting ? tr("%1 (test)").arg(name) : name},
                         {formatTitle(file.format)},
                         {file.label.chosen},
                         {file.id.chosen},
                         {file.group.chosen},
                         Cell::count(file.features),
                         Cell::count(file.rows),
                         Cell::count(file.matched),
                         Cell::count(file.missingIds.size())});
    }
    const size_t kept = chosen_ < cells.size() ? chosen_ : 0;
    files_->setRows(Rows::of({tr("File"), tr("Format"), tr("Class"), tr("ID"), tr("Group"), tr("Features"), tr("Rows"),
                              tr("Matched"), tr("Missing IDs")},
                             cells));
    files_->choose(kept);
}

void FilesView::showFile(size_t index) {
    if (!collection_ || index >= collection_->dataset.files.size()) {
        return;
    }
    chosen_ = index;
    const FileAlignment& file = collection_->dataset.files[index];
    for (const auto& [box, found, choice] : roles_) {
        box->clear();
        box->addItem(tr("(none)"), QString());
        for (const QString& name : (file.*found).candidates) {
            box->addItem(name, name);
        }
        box->setCurrentIndex(std::max(0, box->findData((file.*found).chosen)));
    }
    std::vector<std::vector<Cell>> cells;
    cells.reserve(file.leftOut.size() + file.unmatchedIds.size() + file.missingIds.size());
    for (const auto& [name, reason] : file.leftOut) {
        cells.push_back({{name}, {reason}});
    }
    for (const auto& [ids, reason] : {std::pair(&file.unmatchedIds, tr("another file lacks this ID")),
                                      std::pair(&file.missingIds, tr("this file lacks this ID"))}) {
        for (const QString& id : *ids) {
            cells.push_back({{id}, {reason}});
        }
    }
    findings_->setRows(Rows::of({tr("Column or ID"), tr("Reason")}, std::move(cells)), 1);
}

void FilesView::chooseColumn(const RoleBox& role) {
    const FileAlignment& file = collection_->dataset.files[chosen_];
    if (const QString name = role.box->currentData().toString(); name != (file.*role.found).chosen) {
        workbench_.load(selectColumn(workbench_.experiment().sources, role.choice, name, file.path));
    }
}

} // namespace bellbird::gui
