#pragma once

#include "core/base/parameters.h"

#include <QSet>
#include <QWidget>

class QFormLayout;

namespace bellbird {

class ParameterEditor;

/// An editor for each parameter of a table, by section. It shows only those that matter at the moment.
class ParameterForm : public QWidget {
public:
    /// `columns` are offered to the parameters that take a column's name. `hiddenKeys` are as for `setHiddenKeys`.
    ParameterForm(Settings settings, const std::vector<QString>& columns, QSet<QString> hiddenKeys = {});

    Settings settings() const;
    /// Takes the values of the lists, for which the form has no editors.
    void setLists(const Settings& settings);
    /// Hides these parameters too, though their conditions hold.
    void setHiddenKeys(QSet<QString> keys);

private:
    struct Field {
        Parameter parameter;
        ParameterEditor* editor;
        QFormLayout* section;
        QWidget* card;
    };
    bool isShown(const Parameter& parameter, const Settings& settings) const;
    void showWhatMatters();

    Settings initial_;
    QSet<QString> hiddenKeys_;
    std::vector<Field> fields_;
};

} // namespace bellbird
