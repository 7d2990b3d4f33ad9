#pragma once

#include "app/gui/task.h"
#include "core/dataset/dataset.h"

#include <QStackedWidget>

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QTabBar;

namespace bellbird {
class Table;
}

namespace bellbird::gui {

class Commands;
class Player;
class TrackPictures;
class Workbench;

/// A list of the tracks, and pictures of the chosen one. Side by side, the left track stays and the list fills the
/// right.
class TrackView : public QStackedWidget {
    Q_OBJECT
public:
    TrackView(Workbench& workbench, const Commands& commands, Player& player);

    /// Tracks are named by their index in the collection.
    void choose(size_t index);
    void compare(size_t left, size_t right);
    /// A track that need not be in the collection.
    void showLone(const Instance& instance);
    std::vector<Task*> tasks();

signals:
    /// By the user, in the list.
    void rowChosen(size_t index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeViewChoice();
    void showCollection();
    void showInstance(const Instance& instance);
    void setSideBySide(bool wanted);
    void swapSides();
    void showTabs();
    void shareZoom(const TrackPictures& leader);
    /// Marks the row of the pane that the list fills.
    void markRow();
    std::optional<size_t> chosen() const;
    TrackPictures& filled() const;

    const Workbench& workbench_;
    Player& player_;
    Table* list_;
    QTabBar* tabs_;
    /// Left and right.
    std::array<TrackPictures*, 2> panes_;
    QBoxLayout* sides_;
    QPushButton* sideBySide_;
    QPushButton* swap_;
    QCheckBox* sameZoom_;
    QWidget* viewChoice_;
};

} // namespace bellbird::gui
