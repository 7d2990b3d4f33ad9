#pragma once

#include "core/sweep/sweep.h"

#include <QSet>
#include <QWidget>

class QBoxLayout;
class QListWidget;
class QPushButton;

namespace bellbird::gui {

class AxisEditor;

/// The settings and the datasets that a sweep goes through.
class SweepEditor : public QWidget {
    Q_OBJECT
public:
    explicit SweepEditor(const Sweep& sweep);

    /// Throws UsageError, saying what is wrong.
    Sweep sweepOf(const Experiment& base) const;
    bool sweeps(const QString& key) const;

    /// For another method. Axes that it lacks go.
    void setSettings(const Settings& settings);
    /// These are not offered as axes.
    void setIneffectiveKeys(const QSet<QString>& keys);
    void clear();
    /// Of a setting that is not swept yet.
    void addAxis();
    void addLearningCurve();

signals:
    void edited();

private:
    void add(const SweepAxis& axis);
    void remove(AxisEditor* editor);
    void addDataset(const std::vector<std::filesystem::path>& paths);
    void showDatasets();

    Settings settings_;
    QSet<QString> ineffectiveKeys_;
    /// The first is the open data.
    std::vector<Sources> datasets_;
    std::vector<AxisEditor*> axes_;
    QBoxLayout* axisLines_;
    QListWidget* datasetList_;
    QPushButton* removingDataset_;
};

} // namespace bellbird::gui
