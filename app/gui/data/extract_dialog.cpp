#include "app/gui/data/extract_dialog.h"

#include "app/gui/experiment/share_button.h"
#include "app/gui/workbench.h"
#include "core/extract/extraction.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace bellbird::gui {

using namespace parts;

ExtractDialog::ExtractDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      sources_(workbench.experiment().sources),
      features_(new QTreeWidget),
      format_(new QComboBox),
      gzip_(new QCheckBox(tr("Compress with gzip"))),
      folder_(new QLineEdit) {
    setWindowTitle(tr("Extract features"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(640, 620);
    offerFeatures(workbench.collection()->dataset);
    for (const auto format : {TableFormat::Arff, TableFormat::SomLib, TableFormat::Csv, TableFormat::LibSvm}) {
        format_->addItem(formatTitle(format));
    }
    format_->setAccessibleName(tr("Format"));
    folder_->setAccessibleName(tr("Folder"));
    folder_->setPlaceholderText(tr("Where the files go, one for each set"));
    QPushButton* browse = button(tr("Choose…"), [this] {
        for (const auto& path : askForFolder(this, tr("Write the feature files to"))) {
            folder_->setText(toText(path));
        }
    });
    auto* form = new QFormLayout;
    form->addRow(tr("Format"), row({format_, gzip_, Stretch()}));
    form->addRow(tr("Folder"), row({{folder_, 1}, browse}));

    QPushButton* start = primary(button(tr("Extract"), [this, &workbench] {
        workbench.extract(request());
        accept();
    }));
    QPushButton* share = shareButton(workbench, [this] { return request(); });
    setLayout(column({{card(tr("Feature sets"), features_), 1},
                      form,
                      row({share, Stretch(), button(tr("Cancel"), [this] { reject(); }), start}, 8)}));
    layout()->setContentsMargins(16, 16, 16, 16);
    start->setDefault(true);

    const auto enableIfComplete = [this, start, share] {
        start->setEnabled(!request().features.empty() && !folder_->text().trimmed().isEmpty());
        share->setEnabled(start->isEnabled());
    };
    connect(features_, &QTreeWidget::itemChanged, this, enableIfComplete);
    connect(folder_, &QLineEdit::textChanged, this, enableIfComplete);
    enableIfComplete();
}

void ExtractDialog::fill(const ExportRequest& request) {
    for (QTreeWidgetItemIterator item(features_, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        (*item)->setCheckState(0, containsName(request.features, (*item)->text(1)) ? Qt::Checked : Qt::Unchecked);
    }
    format_->setCurrentIndex(std::to_underlying(request.format));
    gzip_->setChecked(request.gzip);
    folder_->setText(toText(request.folder));
}

void ExtractDialog::offerFeatures(const Dataset& dataset) {
    features_->setAccessibleName(tr("Feature sets"));
    features_->setFrameShape(QFrame::NoFrame);
    features_->setHeaderLabels({tr("Set"), tr("Name"), tr("Features")});
    features_->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    features_->header()->setStretchLastSection(false);
    features_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QTreeWidgetItem* family = nullptr;
    for (const FeatureChoice& choice : featureChoices(dataset)) {
        if (!choice.canBeWritten) {
            continue;
        }
        if (family == nullptr || family->text(0) != choice.family) {
            family = new QTreeWidgetItem(features_, {choice.family});
            family->setFlags(family->flags() | Qt::ItemIsAutoTristate);
        }
        auto* item = new QTreeWidgetItem(
            family, {choice.title, choice.name, choice.width > 0 ? locale().toString(choice.width) : tr("text")});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, tip(choice.help));
        item->setCheckState(0, Qt::Unchecked);
        family->setExpanded(family->childCount() <= 12);
    }
}

ExportRequest ExtractDialog::request() const {
    ExportRequest request{.sources = sources_,
                          .folder = typedPath(folder_->text()),
                          .format = static_cast<TableFormat>(format_->currentIndex()),
                          .gzip = gzip_->isChecked()};
    for (QTreeWidgetItemIterator item(features_,
                                      QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item; ++item) {
        request.features.push_back((*item)->text(1));
    }
    return request;
}

} // namespace bellbird::gui
