#include "widgets/views/parameter_form.h"

#include "widgets/frame/parts.h"
#include "widgets/views/parameter_editor.h"

#include <QFormLayout>

namespace bellbird {

using namespace parts;

ParameterForm::ParameterForm(Settings settings, const std::vector<QString>& columns, QSet<QString> hiddenKeys)
    : initial_(std::move(settings)), hiddenKeys_(std::move(hiddenKeys)) {
    ParameterTable table = initial_.table();
    std::erase_if(table, [](const Parameter& parameter) { return parameter.isList; });
    const std::array sides{column({}), column({})};
    int labelWidth = 0;
    for (const Parameter& parameter : table) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(parameter.label));
    }
    QFormLayout* section = nullptr;
    QWidget* sectionCard = nullptr;
    // Sections go to the side that is shorter so far.
    std::array<size_t, 2> heights{};
    size_t side = 0;
    for (const Parameter& parameter : table) {
        if (section == nullptr || parameter.section != fields_.back().parameter.section) {
            section = new QFormLayout;
            section->setHorizontalSpacing(gap);
            section->setVerticalSpacing(6);
            sectionCard = card(parameter.section, section);
            side = heights[1] < heights[0] ? 1 : 0;
            sides[side]->addWidget(sectionCard);
            heights[side] += isShown(parameter, initial_) ? 2 : 0;
        }
        heights[side] += isShown(parameter, initial_) ? 1 : 0;
        auto* editor = new ParameterEditor(parameter, initial_.value(parameter.id), columns);
        QLabel* name = label(parameter.label);
        name->setMinimumWidth(labelWidth);
        name->setToolTip(editor->toolTip());
        section->addRow(name, editor);
        connect(editor, &ParameterEditor::edited, this, &ParameterForm::showWhatMatters);
        fields_.push_back({parameter, editor, section, sectionCard});
    }
    for (QBoxLayout* cards : sides) {
        cards->addStretch(1);
    }
    setLayout(row({{sides[0], 1}, {sides[1], 1}}));
    showWhatMatters();
}

Settings ParameterForm::settings() const {
    Settings edited = initial_;
    for (const Field& field : fields_) {
        edited.set(field.parameter.id, field.editor->text());
    }
    return edited;
}

void ParameterForm::setLists(const Settings& settings) {
    initial_ = settings;
    showWhatMatters();
}

void ParameterForm::setHiddenKeys(QSet<QString> keys) {
    hiddenKeys_ = std::move(keys);
    showWhatMatters();
}

bool ParameterForm::isShown(const Parameter& parameter, const Settings& settings) const {
    return settings.matters(parameter) && !hiddenKeys_.contains(parameter.id);
}

void ParameterForm::showWhatMatters() {
    const Settings current = settings();
    QSet<QWidget*> cardsInUse;
    for (const Field& field : fields_) {
        field.section->setRowVisible(field.editor, isShown(field.parameter, current));
        if (isShown(field.parameter, current)) {
            cardsInUse << field.card;
        }
    }
    for (const Field& field : fields_) {
        field.card->setVisible(cardsInUse.contains(field.card));
    }
}

} // namespace bellbird
