#include "app/gui/explore/neighbour_list.h"

#include "core/map/collection_map.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

using namespace parts;

namespace {

constexpr size_t listed = 10;

QString shortNameOf(const Instance& instance) {
    return instance.track.path.empty() ? instance.id
                                       : instance.track.credit.formatName(toText(instance.track.path.stem()));
}

} // namespace

QString captionOf(const Instance& instance) {
    return instance.label.isEmpty() ? shortNameOf(instance) : shortNameOf(instance) + u" · " + instance.label;
}

NeighbourList::NeighbourList()
    : title_(line()),
      summary_(paragraph({}, Tone::Quiet)),
      table_(new Table(tr("Nearest neighbours"))),
      showTrack_(button(tr("Show track"), [this] { emit trackWanted(centre_.value_or(0)); })),
      compare_(button(tr("Side by side"),
                      [this] { emit comparisonWanted(centre_.value_or(0), neighbours_.at(chosenRow_)); })) {
    table_->setToolTip(
        tr("Nearest in the standardised features, which no map can show exactly. Choose a track to hear it, "
           "and double-click it to see its own neighbours."));
    compare_->setToolTip(tr("Shows the track beside the chosen neighbour."));
    setLayout(column({card(table_->accessibleName(),
                           column({title_, summary_, {table_, 1}, row({showTrack_, compare_, Stretch()}, 6)}, 4))}));
    connect(table_, &Table::rowChosen, this, [this](size_t index) {
        chosenRow_ = index;
        emit neighbourChosen(neighbours_[index]);
    });
    connect(table_, &Table::rowActivated, this, [this](size_t index) { emit neighbourActivated(neighbours_[index]); });
    clear();
}

void NeighbourList::clear() {
    searching_.cancel();
    centre_.reset();
    title_->hide();
    summary_->setText(tr("Click a point to list what is most like it. A track plays when it is clicked."));
    table_->setRows({});
    showTrack_->hide();
    compare_->hide();
}

void NeighbourList::search(const SharedCollection& collection, const std::shared_ptr<const CollectionMap>& map,
                           size_t point) {
    centre_ = map->instances[point];
    title_->setText(captionOf(collection->dataset.instances[*centre_]));
    title_->show();
    showTrack_->setVisible(collection->hasTracks());
    compare_->setVisible(collection->hasTracks());
    // The rows that stand until the answer comes are another point's.
    compare_->setEnabled(false);
    table_->setRows({});
    summary_->clear();
    searching_.start(tr("Finding neighbours"), [this, collection, map, point](const Context& context) {
        return [this, collection, map, nearest = map->space.nearestTo(point, listed, context)] {
            if (!centre_) {
                return;
            }
            std::vector<size_t> points;
            std::vector<double> distances;
            neighbours_.clear();
            for (const auto& [index, distance] : nearest) {
                points.push_back(index);
                distances.push_back(distance);
                neighbours_.push_back(map->instances[index]);
            }
            showFound(*collection, distances);
            emit found(points);
        };
    });
}

void NeighbourList::showFound(const Collection& collection, std::span<const double> distances) {
    const Instance& centre = collection.dataset.instances[centre_.value_or(0)];
    const QString& own = centre.label;
    std::vector<std::vector<Cell>> cells;
    int alike = 0;
    for (const auto& [index, distance] : std::views::zip(neighbours_, distances)) {
        const Instance& other = collection.dataset.instances[index];
        cells.push_back({{shortNameOf(other)},
                         collection.classCell(other.label),
                         {QLocale().toString(distance, 'f', 2), distance}});
        alike += other.label == own ? 1 : 0;
    }
    summary_->setText(own.isEmpty() ? QString() : tr("Of the same class: %L1 of %L2").arg(alike).arg(cells.size()));
    // The longer names give way, so that the distances stay in view.
    table_->setRows(Rows::of({collection.hasTracks() ? tr("Track") : tr("ID"), tr("Class"), tr("Distance")}, cells),
                    own.size() > shortNameOf(centre).size() ? 1 : 0);
    chosenRow_ = 0;
    compare_->setEnabled(!neighbours_.empty());
}

} // namespace bellbird::gui
