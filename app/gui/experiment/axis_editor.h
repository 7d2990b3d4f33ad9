#pragma once

#include "core/sweep/sweep.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace bellbird::gui {

/// One line of a sweep: a setting, and the values to try.
class AxisEditor : public QWidget {
    Q_OBJECT
public:
    /// An axis without values gets some that suit its setting.
    AxisEditor(const Settings& settings, const SweepAxis& axis, const QSet<QString>& ineffectiveKeys);

    /// Selects `selectedKey`, and offers the other settings except `ineffectiveKeys`.
    void listSettings(const QString& selectedKey, const QSet<QString>& ineffectiveKeys);

    QString key() const;
    /// Throws UsageError for a stray quote.
    std::vector<QString> values() const;

signals:
    void edited();
    void removalAsked();

private:
    const Parameter& getParameter() const;
    void showParameter(std::span<const QString> values);
    void offerChoices();

    ParameterTable parameters_;
    QComboBox* setting_;
    QLineEdit* values_;
    QPushButton* choosing_;
    QMenu* choices_;
};

} // namespace bellbird::gui
