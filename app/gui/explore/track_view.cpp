#include "app/gui/explore/track_view.h"

#include "app/gui/commands.h"
#include "app/gui/data/collection_rows.h"
#include "app/gui/explore/spectrum_tab.h"
#include "app/gui/explore/track_pictures.h"
#include "app/gui/player.h"
#include "app/gui/workbench.h"
#include "widgets/frame/empty_state.h"
#include "widgets/plots/sonogram_plot.h"
#include "widgets/views/table.h"

#include <QCheckBox>
#include <QShowEvent>
#include <QTabBar>

namespace bellbird::gui {

using namespace parts;
using Tab = TrackPictures::Tab;

TrackView::TrackView(Workbench& workbench, const Commands& commands, Player& player)
    : workbench_(workbench),
      player_(player),
      list_(new Table(tr("Tracks"))),
      tabs_(new QTabBar),
      panes_{new TrackPictures(workbench, player), new TrackPictures(workbench, player)},
      sides_(row({{panes_[0], 1}, {panes_[1], 1}})),
      sideBySide_(new QPushButton(tr("Side by side"))),
      swap_(button(tr("Swap sides"), [this] { swapSides(); })),
      sameZoom_(new QCheckBox(tr("Same zoom"))),
      viewChoice_(makeViewChoice()) {
    tabs_->setAccessibleName(tr("Pictures"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    for (const QString& title : {tr("Spectrum"), tr("Rhythm"), tr("Notes and chords")}) {
        tabs_->addTab(title);
    }
    sideBySide_->setCheckable(true);
    sideBySide_->setToolTip(
        tr("Keeps this track on the left, and shows the next one that you choose or drop beside it."));
    sameZoom_->setChecked(true);
    sameZoom_->setToolTip(tr("Shows the same stretch of time in both tracks."));
    addWidget(emptyState("explore", tr("Look and listen"),
                         tr("Drop a song or a folder of music to see its spectrum, rhythm, notes and chords."),
                         {button(commands.openFiles), primary(button(commands.openDemo))}));
    addWidget(split(card(tr("Tracks"), list_, list_->searchField()), 270,
                    panel(column({row({{tabs_, 1}, sameZoom_, swap_, sideBySide_}), {sides_, 1}, viewChoice_}, 6))));
    setSideBySide(false);

    connect(&workbench, &Workbench::collectionChanged, this, &TrackView::showCollection);
    connect(list_, &Table::rowChosen, this,
            [this](size_t index) { showInstance(workbench_.collection()->dataset.instances[index]); });
    connect(list_, &Table::rowChosen, this, &TrackView::rowChosen);
    connect(list_, &Table::rowActivated, this, [this] { player_.playFrom(filled().track()); });
    connect(tabs_, &QTabBar::currentChanged, this, &TrackView::showTabs);
    connect(sideBySide_, &QPushButton::clicked, this, [this](bool wanted) {
        const std::optional<size_t> left = chosen();
        setSideBySide(wanted);
        if (wanted && left && panes_[1]->track().path.empty()) {
            choose((*left + 1) % workbench_.collection()->dataset.instances.size());
        }
    });
    connect(sameZoom_, &QCheckBox::toggled, this, [this] { shareZoom(*panes_[0]); });
    for (const TrackPictures* pane : panes_) {
        connect(pane, &TrackPictures::zoomed, this, [this, pane] { shareZoom(*pane); });
    }
}

QWidget* TrackView::makeViewChoice() {
    QBoxLayout* choices = row({Stretch(), SonogramPlot::makeKey()});
    for (int index = 0; const TimelinePlot* plot : panes_[0]->spectrum().timelines()) {
        auto* box = new QCheckBox(plot->accessibleName());
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, index](bool shown) {
            for (TrackPictures* pane : panes_) {
                pane->spectrum().setShown(index, shown);
            }
        });
        choices->insertWidget(index++, box);
    }
    return panel(choices);
}

std::vector<Task*> TrackView::tasks() {
    return {&panes_[0]->task(), &panes_[1]->task()};
}

TrackPictures& TrackView::filled() const {
    return *panes_[panes_[1]->isHidden() ? 0 : 1];
}

std::optional<size_t> TrackView::chosen() const {
    if (!workbench_.collection() || filled().track().path.empty()) {
        return std::nullopt;
    }
    const std::vector<Instance>& all = workbench_.collection()->dataset.instances;
    const auto found =
        std::ranges::find(all, filled().track().path, [](const Instance& one) -> auto& { return one.track.path; });
    return found == all.end() ? std::nullopt : std::optional<size_t>(found - all.begin());
}

void TrackView::choose(size_t index) {
    showLone(workbench_.collection()->dataset.instances[index]);
}

void TrackView::compare(size_t left, size_t right) {
    panes_[0]->setInstance(workbench_.collection()->dataset.instances[left]);
    setSideBySide(true);
    choose(right);
}

void TrackView::showLone(const Instance& instance) {
    showInstance(instance);
    markRow();
}

void TrackView::markRow() {
    const QSignalBlocker alreadyShown(list_);
    list_->setCurrentIndex({});
    if (const auto index = chosen()) {
        list_->choose(*index);
    }
}

void TrackView::showCollection() {
    const SharedCollection& collection = workbench_.collection();
    setSideBySide(false);
    panes_[1]->setInstance({});
    if (!collection->hasTracks() || collection->dataset.instances.empty()) {
        list_->setRows({});
        panes_[0]->setInstance({});
        setCurrentIndex(0);
        return;
    }
    list_->setRows(trackRows(collection));
    choose(chosen().value_or(0));
}

void TrackView::showInstance(const Instance& instance) {
    filled().setInstance(instance);
    if (&filled() == panes_[1]) {
        shareZoom(*panes_[0]);
    }
    showTabs();
    setCurrentIndex(1);
    if (isVisible()) {
        player_.cue(instance.track);
    }
}

void TrackView::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (!event->spontaneous() && !player_.isPlaying() && !filled().track().path.empty()) {
        player_.cue(filled().track());
    }
}

void TrackView::setSideBySide(bool wanted) {
    sideBySide_->setChecked(wanted);
    for (QWidget* widget : std::initializer_list<QWidget*>{panes_[1], swap_, sameZoom_}) {
        widget->setVisible(wanted);
    }
    shareZoom(*panes_[0]);
    showTabs();
    markRow();
}

void TrackView::swapSides() {
    std::swap(panes_[0], panes_[1]);
    sides_->removeWidget(panes_[0]);
    sides_->insertWidget(0, panes_[0], 1);
    markRow();
}

void TrackView::showTabs() {
    const bool hasSound = !panes_[0]->track().isMidi || !filled().track().isMidi;
    {
        const QSignalBlocker untilBothAreSet(tabs_);
        tabs_->setTabEnabled(std::to_underlying(Tab::Spectrum), hasSound);
        tabs_->setTabEnabled(std::to_underlying(Tab::Rhythm), hasSound);
    }
    const auto tab = static_cast<Tab>(tabs_->currentIndex());
    for (TrackPictures* pane : panes_) {
        pane->setTab(tab);
    }
    viewChoice_->setVisible(tab == Tab::Spectrum);
}

void TrackView::shareZoom(const TrackPictures& leader) {
    if (sideBySide_->isChecked() && sameZoom_->isChecked()) {
        panes_[&leader == panes_[0] ? 1 : 0]->setRange(leader.range());
    }
}

} // namespace bellbird::gui
