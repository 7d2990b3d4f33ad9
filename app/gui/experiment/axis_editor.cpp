#include "app/gui/experiment/axis_editor.h"

#include "widgets/frame/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include <cmath>

namespace bellbird::gui {

using namespace parts;

namespace {

std::vector<QString> suggestedValues(const Parameter& parameter) {
    constexpr size_t mostChoices = 12;
    std::vector<QString> values;
    if (const auto& range = parameter.range) {
        // Four doublings around the default, moved to where the range has room for them.
        const double* usual = std::get_if<double>(&parameter.initial);
        const double middle = usual != nullptr && *usual > 0 ? *usual : std::max(range->least, 1.0);
        const double first = std::max(std::min(middle / 4, range->most / 8), range->least);
        for (const double factor : {1, 2, 4, 8}) {
            const double value = range->whole ? std::round(std::max(first, 1.0) * factor) : first * factor;
            if (value <= range->most) {
                values.push_back(valueText(value));
            }
        }
        return values;
    }
    for (const Parameter::Choice& choice : parameter.choices) {
        values.push_back(choice.id);
    }
    values.resize(values.size() > mostChoices ? 1 : values.size());
    return values;
}

} // namespace

AxisEditor::AxisEditor(const Settings& settings, const SweepAxis& axis, const QSet<QString>& ineffectiveKeys)
    : parameters_(sweepableParameters(settings)),
      setting_(new QComboBox),
      values_(new QLineEdit),
      choosing_(menuButton(tr("Choices"), {})),
      choices_(choosing_->menu()) {
    setting_->setAccessibleName(tr("Swept setting"));
    setting_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setting_->setMinimumContentsLength(30);
    setting_->setMaxVisibleItems(20);
    listSettings(axis.key, ineffectiveKeys);
    choosing_->setAutoDefault(false);
    QWidget* removing = iconButton("close", tr("Do not sweep this setting"), [this] { emit removalAsked(); });
    setLayout(row({setting_, {values_, 1}, choosing_, removing}, 8));
    showParameter(axis.values);

    connect(setting_, &QComboBox::currentIndexChanged, this, [this] {
        showParameter({});
        emit edited();
    });
    connect(values_, &QLineEdit::textChanged, this, &AxisEditor::edited);
    connect(choices_, &QMenu::aboutToShow, this, &AxisEditor::offerChoices);
}

void AxisEditor::listSettings(const QString& selectedKey, const QSet<QString>& ineffectiveKeys) {
    const QSignalBlocker blocker(setting_);
    setting_->clear();
    for (const Parameter& parameter : parameters_) {
        if (parameter.id == selectedKey || !ineffectiveKeys.contains(parameter.id)) {
            setting_->addItem(parameter.section + u": " + parameter.label, parameter.id);
            setting_->setItemData(setting_->count() - 1, tip(parameter.help), Qt::ToolTipRole);
        }
    }
    setting_->setCurrentIndex(setting_->findData(selectedKey));
}

const Parameter& AxisEditor::getParameter() const {
    return *std::ranges::find(parameters_, key(), &Parameter::id);
}

QString AxisEditor::key() const {
    return setting_->currentData().toString();
}

std::vector<QString> AxisEditor::values() const {
    return splitValues(values_->text());
}

void AxisEditor::showParameter(std::span<const QString> values) {
    const Parameter& parameter = getParameter();
    setting_->setToolTip(tip(parameter.help + u'\n' + tr("On the command line: %1").arg(parameter.id)));
    values_->setAccessibleName(tr("Values of %1").arg(parameter.label));
    values_->setToolTip(tip(tr("Values with commas between them, and a point for decimals. One that holds commas "
                               "stands in double quotes. Each is %1.")
                                .arg(parameter.accepted())));
    values_->setText(values.empty() ? joinValues(suggestedValues(parameter)) : joinValues(values));
    choosing_->setHidden(parameter.choices.empty());
}

void AxisEditor::offerChoices() {
    std::vector<QString> present;
    try {
        present = values();
    } catch (const UsageError&) {
        present.clear(); // a tick then starts the list afresh
    }
    choices_->clear();
    for (const auto& [id, title] : getParameter().choices) {
        QAction* action = choices_->addAction(title, this, [this, present, id]() mutable {
            if (std::erase(present, id) == 0) {
                present.push_back(id);
            }
            values_->setText(joinValues(present));
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::contains(present, id));
    }
}

} // namespace bellbird::gui
