#pragma once

#include "core/extract/feature_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTreeWidget;

namespace bellbird::gui {

class Workbench;

/// Asks which features to write where, and starts the export. It deletes itself when closed.
class ExtractDialog : public QDialog {
    Q_OBJECT
public:
    ExtractDialog(Workbench& workbench, QWidget* parent);

    /// Takes all but the sources.
    void fill(const ExportRequest& request);

private:
    void offerFeatures(const Dataset& dataset);
    ExportRequest request() const;

    Sources sources_;
    QTreeWidget* features_;
    QComboBox* format_;
    QCheckBox* gzip_;
    QLineEdit* folder_;
};

} // namespace bellbird::gui
