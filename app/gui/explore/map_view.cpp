#include "app/gui/explore/map_view.h"

#include "app/gui/commands.h"
#include "app/gui/explore/neighbour_list.h"
#include "app/gui/player.h"
#include "app/gui/workbench.h"
#include "core/map/collection_map.h"
#include "widgets/frame/empty_state.h"
#include "widgets/plots/map_plot.h"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>

namespace bellbird::gui {

using namespace parts;

namespace {

QString axisTitle(const CollectionMap& map, size_t axis) {
    return map.projection.explained ? MapView::tr("Component %1 (%2 of the variance)")
                                          .arg(axis + 1)
                                          .arg(percentText((*map.projection.explained)[axis]))
                                    : MapView::tr("UMAP %1 (no unit)").arg(axis + 1);
}

MapPlot::Content contentOf(const SharedCollection& collection, const std::shared_ptr<const CollectionMap>& map) {
    MapPlot::Content content{axisTitle(*map, 0), axisTitle(*map, 1)};
    QHash<QString, size_t> groupOf;
    for (const QString& name : collection->classes) {
        groupOf[name] = content.groups.size();
        content.groups.push_back({name, ClassMarker(content.groups.size())});
    }
    for (const auto& [index, place] : std::views::zip(map->instances, map->projection.places)) {
        const size_t group = groupOf.value(collection->dataset.instances[index].label, collection->classes.size());
        if (group == content.groups.size()) {
            content.groups.push_back({MapView::tr("no class"), ClassMarker(std::nullopt)});
        }
        content.points.push_back({{place.x, place.y}, group});
    }
    content.describe = [collection, map](size_t point) {
        return captionOf(collection->dataset.instances[map->instances[point]]);
    };
    return content;
}

QLayout* labelled(const QString& name, QWidget* control, const QString& help) {
    QLabel* text = label(name);
    text->setBuddy(control);
    control->setAccessibleName(name);
    control->setToolTip(tip(help));
    return row({text, control}, 6);
}

} // namespace

MapView::MapView(Workbench& workbench, const Commands& commands, Player& player)
    : workbench_(workbench),
      player_(player),
      features_(new QComboBox),
      projection_(new QComboBox),
      seed_(new QSpinBox),
      status_(line({}, Tone::Quiet)),
      draw_(primary(button(tr("Draw the map"), [this] { draw(); }))),
      plot_(new MapPlot),
      legend_(new QListWidget),
      neighbours_(new NeighbourList) {
    legend_->setAccessibleName(tr("Classes"));
    legend_->setAccessibleDescription(tr("Choose classes to make them stand out."));
    legend_->setSelectionMode(QAbstractItemView::MultiSelection);
    legend_->setFrameShape(QFrame::NoFrame);
    legend_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    legend_->setTextElideMode(Qt::ElideMiddle);
    legend_->setUniformItemSizes(true);
    legend_->setIconSize({16, 16});
    QWidget* exporter = iconButton("export", tr("Export…"), [this] { plot_->offerExport(); });
    auto* sides = static_cast<QSplitter*>(
        split(card(plot_->accessibleName(), row({{plot_, 1}, legend_}), exporter), 1, neighbours_));
    sides->setStretchFactor(0, 1);
    sides->setStretchFactor(1, 0);
    sides->setSizes({1, 330});
    addWidget(emptyState("explore", tr("See the whole collection"),
                         tr("Drop a folder of music or a feature file to see which of its tracks are alike."),
                         {button(commands.openFiles), primary(button(commands.openDemo))}));
    addWidget(panel(column({makeControls(), {sides, 1}}, 8)));

    connect(&workbench, &Workbench::collectionChanged, this, &MapView::showCollection);
    connect(&mapping_, &Task::started, this, &MapView::showStatus);
    connect(&mapping_, &Task::ended, this, &MapView::showStatus);
    connect(plot_, &MapPlot::picked, this, [this](size_t point) { pick(map_->instances[point]); });
    connect(legend_, &QListWidget::itemSelectionChanged, this, [this] {
        plot_->emphasise(legend_->selectionModel()->selectedRows() | std::views::transform(&QModelIndex::row) |
                         std::ranges::to<std::set<size_t>>());
    });
    connect(neighbours_, &NeighbourList::found, this, [this](const std::vector<size_t>& points) {
        plot_->setChosen(map_->pointOf(chosen_.value_or(0)), points);
    });
    connect(neighbours_, &NeighbourList::neighbourChosen, this, &MapView::play);
    connect(neighbours_, &NeighbourList::neighbourActivated, this, &MapView::pick);
    connect(neighbours_, &NeighbourList::trackWanted, this, &MapView::trackWanted);
    connect(neighbours_, &NeighbourList::comparisonWanted, this, &MapView::comparisonWanted);
}

QLayout* MapView::makeControls() {
    features_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    features_->setMinimumContentsLength(26);
    features_->setMaxVisibleItems(24);
    projection_->addItem(tr("Principal components"), std::to_underlying(ProjectionKind::PrincipalComponents));
    projection_->addItem(tr("Neighbours (UMAP)"), std::to_underlying(ProjectionKind::Umap));
    projection_->setCurrentIndex(1);
    seed_->setRange(1, 9999);
    seed_->setKeyboardTracking(false);
    connect(features_, &QComboBox::activated, this, &MapView::renew);
    connect(projection_, &QComboBox::activated, this, &MapView::renew);
    connect(seed_, &QSpinBox::valueChanged, this, &MapView::renew);
    return row(
        {labelled(tr("Features"), features_, tr("What the map and the neighbours go by. The classes play no part.")),
         labelled(tr("Layout"), projection_,
                  tr("Principal components keep the greatest differences. UMAP keeps neighbours together, but its "
                     "gaps and the sizes of its clusters mean little.")),
         labelled(tr("Seed"), seed_, tr("The same seed gives the same map. Trust what stays when it changes.")),
         {status_, 1},
         draw_},
        16);
}

std::vector<Task*> MapView::tasks() {
    return {&mapping_, &neighbours_->task()};
}

void MapView::showCollection() {
    collection_ = workbench_.collection();
    chosen_.reset();
    legend_->clear();
    offerFeatures();
    setCurrentIndex(features_->count() > 0 && !collection_->dataset.instances.empty() ? 1 : 0);
    renew();
}

void MapView::offerFeatures() {
    const QVariant before = features_->currentData();
    features_->clear();
    for (const FeatureChoice& choice : mapChoices(collection_->dataset)) {
        features_->addItem(comparable(choice.title) == comparable(choice.name)
                               ? choice.title
                               : tr("%1 (%2)").arg(choice.title, choice.name),
                           choice.name);
        features_->setItemData(features_->count() - 1, tip(choice.help), Qt::ToolTipRole);
    }
    const int kept = features_->findData(before);
    features_->setCurrentIndex(kept >= 0 ? kept : features_->findData(usualMapFeatures(collection_->dataset)));
}

void MapView::renew() {
    mapping_.cancel();
    asked_ = false;
    map_.reset();
    plot_->setContent({});
    neighbours_->clear();
    if (isVisible()) {
        draw();
    }
}

void MapView::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (!asked_) {
        draw();
    }
}

void MapView::draw() {
    if (currentIndex() == 0) {
        return;
    }
    asked_ = true;
    const MapRequest request{features_->currentData().toString(),
                             static_cast<ProjectionKind>(projection_->currentData().toInt()),
                             {static_cast<uint64_t>(seed_->value())}};
    mapping_.start(tr("Drawing the map"), [this, request, collection = collection_,
                                           cache = workbench_.cache()](const Context& context) {
        const auto map =
            std::make_shared<const CollectionMap>(mapCollection(collection->dataset, request, cache, context));
        return [this, map, content = contentOf(collection, map)] {
            if (!asked_) {
                return;
            }
            map_ = map;
            plot_->setContent(content);
            showLegend();
            showStatus();
            if (chosen_) {
                choose(*std::exchange(chosen_, std::nullopt));
            }
        };
    });
}

void MapView::showLegend() {
    const std::vector<MapPlot::Group>& groups = plot_->content().groups;
    if (std::cmp_equal(legend_->count(), groups.size())) {
        return; // the same classes, and some may be chosen
    }
    legend_->clear();
    int widest = 0;
    for (const auto& [name, marker] : groups) {
        auto* item = new QListWidgetItem(QPixmap::fromImage(marker.image(5.5, 2 * devicePixelRatio())), name, legend_);
        item->setToolTip(tip(name + u'\n' + legend_->accessibleDescription()));
        item->setSizeHint({1, fontMetrics().height() + 6});
        widest = std::max(widest, fontMetrics().horizontalAdvance(name));
    }
    legend_->setFixedWidth(std::min(widest + 48, 220));
}

void MapView::showStatus() {
    draw_->setVisible(!map_ && !mapping_.isRunning());
    plot_->setCaption(mapping_.isRunning() ? tr("Drawing the map") + u'…' : QString());
    seed_->setEnabled(projection_->currentData() == std::to_underlying(ProjectionKind::Umap));
    QStringList facts;
    QStringList reasons;
    if (map_) {
        facts << tr("%Ln point(s)", nullptr, static_cast<int>(map_->instances.size()))
              << tr("%Ln dimension(s)", nullptr, static_cast<int>(map_->space.dimensions()));
        if (!map_->problems.empty()) {
            facts << tr("%Ln track(s) left out", nullptr, static_cast<int>(map_->problems.size()));
            std::ranges::transform(map_->problems | std::views::take(10), std::back_inserter(reasons), &Problem::text);
        }
    }
    status_->setText(facts.join(u" · "));
    status_->setToolTip(reasons.isEmpty() ? QString() : tip(reasons.join(u'\n')));
}

void MapView::choose(size_t index) {
    if (std::exchange(chosen_, index) == index || !map_) {
        return;
    }
    const std::optional<size_t> point = map_->pointOf(index);
    plot_->setChosen(point);
    point ? neighbours_->search(collection_, map_, *point) : neighbours_->clear();
}

void MapView::pick(size_t index) {
    choose(index);
    play(index);
    emit chosen(index);
}

void MapView::play(size_t index) {
    if (const Track& track = collection_->dataset.instances[index].track; track.medium() == Medium::Audio) {
        player_.playFrom(track);
    }
}

} // namespace bellbird::gui
