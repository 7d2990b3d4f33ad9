#pragma once

#include "core/base/parameters.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace bellbird {

/// A number box, a list of choices, or both, as the parameter needs. It can hold only valid values.
class ParameterEditor : public QWidget {
    Q_OBJECT
public:
    ParameterEditor(const Parameter& parameter, const Value& value, const std::vector<QString>& columns);

    /// The value as `Settings::set` takes it.
    QString text() const;
    /// Sets the number that appears when the user changes from a choice to a number.
    void suggestNumber(double number);

signals:
    void edited();

private:
    bool takesNumber() const;

    QComboBox* choice_;
    QDoubleSpinBox* number_;
};

} // namespace bellbird
