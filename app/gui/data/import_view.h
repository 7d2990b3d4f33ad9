#pragma once

#include "core/import/import_roles.h"

#include <QWidget>

class QComboBox;

namespace bellbird::gui {

class Workbench;

/// Shows where the open data's classes, groups, folds and features come from, and reloads it with another source.
/// It also asks the user when import finds several plausible ones.
class ImportView : public QWidget {
    Q_OBJECT
public:
    explicit ImportView(Workbench& workbench);

private:
    void showSummary();
    void selectItem(size_t roleIndex);
    void askForPattern(size_t roleIndex);
    void askForSource(const Sources& sources, const ImportSummary& summary);

    Workbench& workbench_;
    std::array<QComboBox*, importRoles.size()> boxes_{};
};

} // namespace bellbird::gui
