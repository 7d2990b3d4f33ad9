#pragma once

#include "app/gui/collection.h"
#include "app/gui/task.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace bellbird {
struct CollectionMap;
class Table;
} // namespace bellbird

namespace bellbird::gui {

/// What a map calls an instance: a track by its file, a row by its ID, and then its class.
QString captionOf(const Instance& instance);

/// The instances that are nearest to one point of a map, in the map's features. Signals give indices in the collection.
class NeighbourList : public QWidget {
    Q_OBJECT
public:
    NeighbourList();

    void search(const SharedCollection& collection, const std::shared_ptr<const CollectionMap>& map, size_t point);
    void clear();
    Task& task() { return searching_; }

signals:
    /// The map's points, from the nearest.
    void found(const std::vector<size_t>& points);
    void neighbourChosen(size_t index);
    void neighbourActivated(size_t index);
    void trackWanted(size_t index);
    void comparisonWanted(size_t left, size_t right);

private:
    void showFound(const Collection& collection, std::span<const double> distances);

    QLabel* title_;
    QLabel* summary_;
    Table* table_;
    QPushButton* showTrack_;
    QPushButton* compare_;
    std::optional<size_t> centre_;
    std::vector<size_t> neighbours_;
    size_t chosenRow_ = 0;
    Task searching_{this};
};

} // namespace bellbird::gui
