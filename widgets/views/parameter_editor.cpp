#include "widgets/views/parameter_editor.h"

#include "widgets/frame/parts.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace bellbird {

namespace {

/// Shows as many decimals as the value has.
class NumberBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace

ParameterEditor::ParameterEditor(const Parameter& parameter, const Value& value, const std::vector<QString>& columns)
    : choice_(new QComboBox), number_(new NumberBox) {
    setObjectName(parameter.id);
    setToolTip(parts::tip(parameter.help + u"\n" + tr("On the command line: %1").arg(parameter.id)));
    setLayout(parts::row({{choice_, 1}, {number_, 1}}, 6));
    choice_->setAccessibleName(parameter.label);
    number_->setAccessibleName(parameter.label);

    if (const auto& range = parameter.range) {
        choice_->addItem(tr("Number"));
        number_->setDecimals(range->whole ? 0 : 12);
        number_->setRange(range->least, range->most);
        number_->setStepType(range->whole ? QAbstractSpinBox::DefaultStepType
                                          : QAbstractSpinBox::AdaptiveDecimalStepType);
        number_->setSuffix(parameter.unit.isEmpty() ? QString() : u' ' + parameter.unit);
        const Value& start = std::holds_alternative<double>(value) ? value : parameter.initial;
        number_->setValue(valueText(start).toDouble());
    }
    const auto offer = [&](const QString& id) {
        if (choice_->findData(id) < 0) {
            choice_->addItem(parameter.display(id), id);
        }
    };
    for (const Parameter::Choice& choice : parameter.choices) {
        offer(choice.id);
    }
    for (const QString& column : columns) {
        bool readsAsNumber = false;
        column.toDouble(&readsAsNumber);
        if (parameter.acceptsColumn && !column.trimmed().isEmpty() && !(readsAsNumber && parameter.range)) {
            offer(column);
        }
    }
    if (const auto* id = std::get_if<QString>(&value)) {
        offer(*id);
        choice_->setCurrentIndex(choice_->findData(*id));
    }
    choice_->setHidden(parameter.range && choice_->count() == 1);
    number_->setHidden(!takesNumber());

    connect(choice_, &QComboBox::currentIndexChanged, this, [this] {
        number_->setVisible(takesNumber());
        emit edited();
    });
    connect(number_, &QDoubleSpinBox::valueChanged, this, &ParameterEditor::edited);
}

void ParameterEditor::suggestNumber(double number) {
    if (!takesNumber()) {
        const QSignalBlocker blocker(number_);
        number_->setValue(number);
    }
}

bool ParameterEditor::takesNumber() const {
    return !choice_->currentData().isValid();
}

QString ParameterEditor::text() const {
    return takesNumber() ? valueText(number_->value()) : choice_->currentData().toString();
}

} // namespace bellbird
