#include "app/gui/data/import_view.h"

#include "app/gui/workbench.h"
#include "widgets/frame/parts.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QRadioButton>

#include <ranges>

namespace bellbird::gui {

using namespace parts;

namespace {

QString capitalize(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

ImportView::ImportView(Workbench& workbench) : workbench_(workbench) {
    QBoxLayout* layout = row({});
    for (const auto [index, heading] : std::views::enumerate(describeImport({}))) {
        auto* box = boxes_[index] = new QComboBox;
        box->setAccessibleName(tr("Source: %1").arg(heading.first));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        QLabel* caption = label(heading.first, Tone::Quiet);
        caption->setBuddy(box);
        layout->addLayout(column({caption, box}, 2), 1);
        connect(box, &QComboBox::activated, this, [this, index] { selectItem(index); });
    }
    setLayout(layout);
    connect(&workbench, &Workbench::collectionChanged, this, &ImportView::showSummary);
    connect(&workbench, &Workbench::loadingFailed, this, &ImportView::showSummary);
    connect(&workbench, &Workbench::importAmbiguous, this, &ImportView::askForSource);
}

void ImportView::showSummary() {
    if (!workbench_.collection()) {
        return;
    }
    for (const auto& [box, role] : std::views::zip(boxes_, importRoles)) {
        const ImportDecision& decision = workbench_.collection()->listed->import.*role.decision;
        box->clear();
        for (const auto& [selector, description] : decision.candidates) {
            box->addItem(capitalize(description), selector);
        }
        if (role.choice == &ColumnChoice::label || role.choice == &ColumnChoice::group) {
            box->addItem(tr("File name pattern…")); // The only item without data.
        }
        box->setCurrentIndex(std::max(0, box->findData(decision.selected.selector)));
        box->setToolTip(tip(box->currentText()));
        box->setEnabled(box->count() > 1);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 2 * gap);
    }
}

void ImportView::selectItem(size_t roleIndex) {
    const ImportRole& role = importRoles[roleIndex];
    const QVariant selector = boxes_[roleIndex]->currentData();
    if (!selector.isValid()) {
        askForPattern(roleIndex);
    } else if (selector != (workbench_.collection()->listed->import.*role.decision).selected.selector) {
        workbench_.load(selectColumn(workbench_.experiment().sources, role.choice, selector.toString()));
    }
}

void ImportView::askForPattern(size_t roleIndex) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("File name pattern"));
    dialog->setLabelText(tr("A regular expression for the file name without its suffix.\n"
                            "Its first group in parentheses is the value."));
    dialog->setTextValue("^([A-Za-z]+)");
    connect(dialog, &QInputDialog::rejected, this, &ImportView::showSummary);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, roleIndex](const QString& pattern) {
        workbench_.load(
            selectColumn(workbench_.experiment().sources, importRoles[roleIndex].choice, u"pattern:" + pattern));
    });
    dialog->open();
}

void ImportView::askForSource(const Sources& sources, const ImportSummary& summary) {
    const size_t roleIndex = findAmbiguousRole(summary).value_or(0);
    const ImportRole& role = importRoles[roleIndex];
    const std::vector<ImportSource> options = (summary.*role.decision).ambiguous;
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Open %1").arg(namesOf(sources.data)));
    QBoxLayout* layout = column({label(describeImport(summary)[roleIndex].first, Tone::Heading),
                                 paragraph(tr("The data has several plausible sources. Which one should be used? "
                                              "You can change it later on the Data page."))});
    auto* group = new QButtonGroup(dialog);
    for (const auto [index, option] : std::views::enumerate(options)) {
        auto* radioButton = new QRadioButton(capitalize(option.description).replace(u'&', "&&"));
        radioButton->setChecked(index == 0);
        group->addButton(radioButton, static_cast<int>(index));
        layout->addWidget(radioButton);
    }
    QPushButton* open = primary(button(tr("Open"), [dialog] { dialog->accept(); }));
    open->setDefault(true);
    layout->addLayout(row({Stretch(), button(tr("Cancel"), [dialog] { dialog->reject(); }), open}, 8));
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    dialog->setLayout(layout);
    dialog->setMinimumWidth(440);
    connect(dialog, &QDialog::rejected, this, &ImportView::showSummary);
    connect(dialog, &QDialog::accepted, this, [this, sources, role, options, group] {
        // The edits of a stored experiment stay, since no source was selected before.
        Sources answered = sources;
        answered.columns.*role.choice = options[group->checkedId()].selector;
        workbench_.load(answered);
    });
    dialog->open();
}

} // namespace bellbird::gui
