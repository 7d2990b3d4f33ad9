#pragma once

#include "app/gui/collection.h"

#include <QWidget>

class QComboBox;

namespace bellbird {
class Table;
}

namespace bellbird::gui {

class Workbench;

/// How the feature files align, and the choice of each one's class, ID and group columns.
class FilesView : public QWidget {
    Q_OBJECT
public:
    explicit FilesView(Workbench& workbench);

    void setCollection(const SharedCollection& collection);

private:
    struct RoleBox {
        QComboBox* box;
        FileAlignment::Role FileAlignment::* found;
        std::optional<QString> ColumnChoice::* choice;
    };

    void showFile(size_t index);
    void chooseColumn(const RoleBox& role);

    Workbench& workbench_;
    SharedCollection collection_;
    size_t chosen_ = 0;
    Table* files_;
    std::array<RoleBox, 3> roles_;
    Table* findings_;
};

} // namespace bellbird::gui
