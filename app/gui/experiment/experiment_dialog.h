#pragma once

#include "app/gui/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace bellbird {
class Notice;
class ParameterForm;
} // namespace bellbird

namespace bellbird::gui {

class MemberGrid;
class SweepEditor;

/// Edits the workbench's experiment in a form made from its parameter table, and what is swept.
/// It deletes itself when closed.
class ExperimentDialog : public QDialog {
    Q_OBJECT
public:
    enum class Start : uint8_t { Settings, Sweep, LearningCurve };

    ExperimentDialog(Workbench& workbench, Start start, QWidget* parent);

private:
    void showSettings(const Settings& settings);
    /// Models for an ensemble with late fusion, and otherwise Settings.
    int getStartTabIndex() const;
    void takeTicks();
    /// The form's experiment, without what is swept.
    Experiment getExperiment() const;
    /// Throws UsageError while the sweep is unsound, or has an axis without an effect.
    Sweep described() const;
    QSet<QString> findIneffectiveKeys(const Sweep& sweep) const;
    void check();
    void apply();

    Workbench& workbench_;
    SharedCollection collection_;
    DatasetLookup datasetLookup_;
    std::vector<Preset> presets_ = presets();
    QComboBox* preset_;
    QLabel* description_;
    QLineEdit* seed_;
    QTabWidget* tabs_;
    SweepEditor* sweep_;
    QLabel* runCount_;
    Notice* fault_;
    QPushButton* sharing_;
    QPushButton* applying_;
    QPushButton* running_;
    ParameterForm* form_ = nullptr;
    /// Null unless the method has members.
    MemberGrid* grid_ = nullptr;
};

} // namespace bellbird::gui
