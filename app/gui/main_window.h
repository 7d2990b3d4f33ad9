#pragma once

#include "app/gui/commands.h"
#include "app/gui/workbench.h"
#include "widgets/frame/file_dialogs.h"

#include <QMainWindow>

class QStackedWidget;

namespace bellbird {
class Notice;
class SideBar;
} // namespace bellbird

namespace bellbird::gui {

class OpenInputs;
class Player;
class Preferences;
class ResultsPage;
class RunLibrary;
class DataPage;

/// The side bar, the pages, the player and the job tray. Files may be dropped anywhere on it.
class MainWindow : public QMainWindow, public InputOwner {
    Q_OBJECT
public:
    enum class Page : uint8_t { Data, Explore, Experiment, Results, Live };

    /// Both outlive the window.
    MainWindow(Workbench& workbench, Preferences& preferences);

    Page page() const;
    void turnTo(Page page);
    bool isInput(const std::filesystem::path& file) const override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    QList<QAction*> makeViewActions();
    void addToTray(Task* task);
    void followWorkbench();
    void followRuns();
    void inform(const QString& message);
    void showFailure(const QString& message);
    /// Asks, if closing would end work or lose changes.
    bool mayClose();
    /// Closes the window once the list has been written. It stays open if the save is cancelled or fails.
    void saveListAndClose();

    Workbench& workbench_;
    Preferences& preferences_;
    Commands commands_;
    RunLibrary* library_;
    OpenInputs* inputs_;
    SideBar* sideBar_;
    QStackedWidget* pages_;
    Notice* notice_;
    Player* player_;
    QLayout* tray_;
    DataPage* data_ = nullptr;
    ResultsPage* results_ = nullptr;
};

} // namespace bellbird::gui
