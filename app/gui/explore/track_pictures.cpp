#include "app/gui/explore/track_pictures.h"

#include "app/gui/data/collection_rows.h"
#include "app/gui/explore/spectrum_tab.h"
#include "app/gui/player.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/timeline_plot.h"

#include <QStackedWidget>

namespace bellbird::gui {

using namespace parts;

TrackPictures::TrackPictures(Workbench& workbench, Player& player)
    : player_(player),
      title_(line({}, Tone::Heading)),
      summary_(line({}, Tone::Quiet)),
      stack_(new QStackedWidget),
      spectrum_(new SpectrumTab),
      tabs_{spectrum_, makeRhythmTab(), makeNotesTab(workbench)} {
    for (TrackTab* tab : tabs_) {
        stack_->addWidget(tab);
        timelines_.append_range(tab->timelines());
    }
    for (TimelinePlot* plot : timelines_) {
        link(plot);
    }
    setLayout(column({row({title_, {summary_, 1}}), {stack_, 1}}, 6));
    // Side by side, panes are equally wide whatever they show.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&player, &Player::moved, this, &TrackPictures::followPlayer);
    setInstance({});
}

void TrackPictures::link(TimelinePlot* plot) {
    connect(plot, &Plot::clicked, this, [this](QPointF point) {
        if (track_.medium() == Medium::Audio) {
            player_.cue(track_);
            player_.seek(point.x());
        }
    });
    connect(plot, &Plot::viewChanged, this, [this, plot] {
        setRange(plot->isZoomed(Qt::Horizontal) ? TimeRange(plot->view(Qt::Horizontal)) : std::nullopt);
        emit zoomed();
    });
}

void TrackPictures::setRange(TimeRange range) {
    range_ = range;
    for (TimelinePlot* plot : timelines_) {
        const QSignalBlocker noEcho(plot);
        plot->setView(Qt::Horizontal, range.value_or(QwtInterval(0, std::numeric_limits<double>::max())));
    }
}

void TrackPictures::followPlayer(double seconds) {
    const bool mine = !track_.path.empty() && player_.track().path == track_.path;
    const auto before = std::exchange(playhead_, mine ? std::optional(seconds) : std::nullopt);
    // The view turns a page with the playhead, unless the user has gone to look elsewhere.
    if (mine && before && range_ && range_->contains(*before) && !range_->contains(seconds)) {
        const double start = seconds - range_->width() / 20;
        setRange(QwtInterval(start, start + range_->width()));
        emit zoomed();
    }
    for (TimelinePlot* plot : timelines_) {
        plot->setPlayhead(seconds > 0 ? playhead_ : std::nullopt);
    }
}

void TrackPictures::setInstance(const Instance& instance) {
    const bool another = instance.track.path != track_.path || instance.content != content_;
    track_ = instance.track;
    content_ = instance.content;
    QStringList facts{instance.label, clockText(track_.seconds), formatText(track_)};
    facts.removeAll(QString());
    title_->setText(track_.path.empty() ? tr("Choose or drop a track")
                                        : track_.credit.formatName(toText(track_.path.filename())));
    summary_->setText(track_.path.empty() ? QString() : facts.join(u" · "));
    if (another) {
        // Another track's picture must not stand under this one's name, however the work ends.
        analysing_.cancel();
        awaited_ = nullptr;
        drawn_.clear();
        range_.reset();
        std::ranges::for_each(tabs_, &TrackTab::clear);
        followPlayer(player_.position());
    }
    setTab(tab_);
}

void TrackPictures::setTab(Tab tab) {
    tab_ = tab;
    stack_->setCurrentIndex(std::to_underlying(track_.isMidi ? Tab::NoteRoll : tab));
    analyse();
}

void TrackPictures::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    analyse();
}

void TrackPictures::analyse() {
    TrackTab* tab = tabs_[stack_->currentIndex()];
    if (!isVisible() || track_.path.empty() || drawn_.contains(tab) || (awaited_ == tab && analysing_.isRunning())) {
        return;
    }
    awaited_ = tab;
    analysing_.start(tr("Analysing %1").arg(title_->text()), [this, tab, track = track_](const Context& context) {
        return [this, tab, draw = tab->analyse(track, context)] {
            if (awaited_ == tab) {
                draw();
                drawn_.insert(tab);
                setRange(range_);
            }
        };
    });
}

} // namespace bellbird::gui
