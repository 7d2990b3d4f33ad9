#include "app/gui/dictionary/reconstruction_tab.h"

#include "app/gui/data/collection_rows.h"
#include "app/gui/dictionary/made_sound.h"
#include "app/gui/player.h"
#include "app/gui/task.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/views/table.h"

#include <QSpinBox>

namespace bellbird::gui {

using namespace parts;

namespace {

QPushButton* playButton(const QString& text, const QString& help, const std::function<void()>& action) {
    QPushButton* made = button(text, action);
    made->setIcon(theme::icon("play"));
    made->setToolTip(tip(help));
    return made;
}

} // namespace

ReconstructionTab::ReconstructionTab(Player& player, Task& rebuilding, Task& synthesising)
    : player_(player),
      rebuilding_(rebuilding),
      synthesising_(synthesising),
      tracks_(new Table(tr("Tracks"))),
      name_(line({}, Tone::Heading)),
      summary_(line({}, Tone::Quiet)),
      start_(new QSpinBox),
      original_(new RasterPlot(tr("Original"))),
      rebuilt_(new RasterPlot(tr("Reconstruction"))),
      errors_(new BarPlot(tr("Error over time"))) {
    summary_->setToolTip(tip(tr("The error is the energy of what the code misses, as a share of the energy of the "
                                "scaled frames.")));
    start_->setAccessibleName(tr("Start of the excerpt"));
    start_->setToolTip(tip(tr("A long track is rebuilt %1 seconds at a time.").arg(RebuiltExcerpt::mostSeconds)));
    start_->setPrefix(tr("From") + u' ');
    start_->setSuffix(u' ' + tr("s"));
    start_->setSingleStep(RebuiltExcerpt::mostSeconds);
    start_->setKeyboardTracking(false);
    layOut();
    linkPlots();
    connect(start_, &QSpinBox::valueChanged, this, &ReconstructionTab::rebuild);
    connect(tracks_, &Table::rowChosen, this,
            [this](size_t index) { chooseFile(exhibit_->collection->dataset.instances[index].track.path); });
    connect(&player, &Player::moved, this, &ReconstructionTab::followPlayer);
}

void ReconstructionTab::layOut() {
    QPushButton* other = button(tr("Another song…"), [this] {
        if (const auto files = askForFiles(this, tr("Choose a song to rebuild")); !files.empty()) {
            tracks_->setCurrentIndex({});
            chooseFile(files.front());
        }
    });
    QPushButton* track = playButton(tr("Play the original"), tr("The recording itself"), [this] {
        player_.playFrom(excerpt_->track, excerpt_->startSeconds + resumePoint());
    });
    QPushButton* uncoded =
        playButton(tr("Play its frames"),
                   tr("The original's frames, made into sound in the same way as the reconstruction. "
                      "What this lacks is lost by the transform and not by the dictionaries."),
                   [this] { playResynthesis(Side::Original); });
    QPushButton* coded = playButton(tr("Play the reconstruction"), tr("The frames as the atoms render them"),
                                    [this] { playResynthesis(Side::Rebuilt); });
    pictures_ =
        panel(column({{original_->inCard(panel(row({track, uncoded}, 6))), 1}, {rebuilt_->inCard(coded), 1}}, 8));
    QWidget* list = panel(column({{tracks_->inCard(tracks_->searchField()), 5}, {errors_->inCard(), 4}}, 8));
    setLayout(row({split(
        list, 330, panel(column({row({{column({name_, summary_}, 0), 1}, start_, other}), {pictures_, 1}}, 8)))}));
}

void ReconstructionTab::linkPlots() {
    const std::array<Plot*, 3> plots{original_, rebuilt_, errors_};
    for (Plot* leader : plots) {
        connect(leader, &Plot::clicked, this, [this](QPointF point) { seek(point.x()); });
        connect(leader, &Plot::viewChanged, this, [plots, leader] {
            for (Plot* follower : plots) {
                const QSignalBlocker noEcho(follower);
                follower->setView(Qt::Horizontal, leader->view(Qt::Horizontal));
            }
        });
    }
}

void ReconstructionTab::setExhibit(const SharedExhibit& exhibit) {
    exhibit_ = exhibit;
    chooseFile({});
    tracks_->setRows(trackRows(exhibit->collection));
    if (exhibit->collection) {
        tracks_->choose(0);
    }
}

void ReconstructionTab::chooseFile(const std::filesystem::path& file) {
    file_ = file;
    name_->setText(file.empty() ? tr("No track chosen") : toText(file.filename()));
    const QSignalBlocker untilKnown(start_);
    start_->setValue(0);
    start_->hide();
    rebuild();
}

void ReconstructionTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!excerpt_) {
        rebuild();
    }
}

void ReconstructionTab::clear() {
    excerpt_.reset();
    sounds_.clear();
    followPlayer(0);
    summary_->clear();
    pictures_->setEnabled(false);
    original_->setRaster({});
    rebuilt_->setRaster({});
    errors_->setBars({}, {}, {});
}

void ReconstructionTab::rebuild() {
    // Another track's pictures must not stand under this one's name, however the work ends.
    clear();
    if (!isVisible() || file_.empty()) {
        return;
    }
    const auto work = [this, exhibit = exhibit_, file = file_, start = start_->value()](const Context& context) {
        const auto excerpt = std::make_shared<const RebuiltExcerpt>(RebuiltExcerpt::of(*exhibit, file, start, context));
        const auto rasters = std::make_shared<std::array<Raster, 2>>(std::array{
            excerpt->picture(Side::Original, exhibit->scale), excerpt->picture(Side::Rebuilt, exhibit->scale)});
        return [this, exhibit, excerpt, rasters] {
            if (exhibit == exhibit_) {
                original_->setRaster(std::move(rasters->front()));
                rebuilt_->setRaster(std::move(rasters->back()));
                present(excerpt);
            }
        };
    };
    rebuilding_.start(tr("Rebuilding %1").arg(name_->text()), work);
}

void ReconstructionTab::present(const std::shared_ptr<const RebuiltExcerpt>& excerpt) {
    excerpt_ = excerpt;
    errors_->setBars(excerpt->timeAxis(), tr("Error (%)"), excerpt->errorBars());
    QStringList facts{tr("Error %1").arg(percentText(excerpt->reconstruction.error())),
                      tr("%Ln atom(s) used", nullptr, static_cast<int>(excerpt->reconstruction.atomsUsed()))};
    if (excerpt->wasLearntFrom) {
        facts << (*excerpt->wasLearntFrom ? tr("The atoms were learnt from this track too")
                                          : tr("The atoms were learnt without this file"));
    }
    summary_->setText(facts.join(u" · "));
    const int latest = static_cast<int>(std::ceil(excerpt->track.seconds)) - RebuiltExcerpt::mostSeconds;
    start_->setMaximum(std::max(latest, 0));
    start_->setVisible(latest > 0);
    pictures_->setEnabled(true);
}

void ReconstructionTab::playResynthesis(Side side) {
    const auto play = [this, side, excerpt = excerpt_](const std::shared_ptr<const MadeSound>& sound) {
        if (excerpt == excerpt_) {
            sounds_[side] = sound;
            player_.playFrom(sound->track(), resumePoint());
            played_ = sound;
        }
    };
    if (const auto made = sounds_.find(side); made != sounds_.end()) {
        play(made->second);
        return;
    }
    const QString name = side == Side::Rebuilt ? tr("Reconstruction") : tr("Frames of the original");
    synthesising_.start(tr("Making the sound"), [play, side, name, excerpt = excerpt_](const Context& context) {
        return std::bind_front(play,
                               std::make_shared<const MadeSound>(name, excerpt->reconstruction.sound(side, context)));
    });
}

std::optional<double> ReconstructionTab::startOfPlaying() const {
    const std::filesystem::path& playing = player_.track().path;
    if (std::ranges::any_of(sounds_, [&](const auto& made) { return made.second->track().path == playing; })) {
        return excerpt_->startSeconds;
    }
    return excerpt_ && excerpt_->track.path == playing ? std::optional(0.0) : std::nullopt;
}

void ReconstructionTab::followPlayer(double seconds) {
    playhead_ = seconds > 0 ? startOfPlaying().transform([&](double start) { return start + seconds; }) : std::nullopt;
    original_->setPlayhead(playhead_);
    rebuilt_->setPlayhead(playhead_);
}

void ReconstructionTab::seek(double seconds) {
    if (!excerpt_) {
        return;
    }
    if (!startOfPlaying()) {
        player_.cue(excerpt_->track);
    }
    player_.seek(seconds - startOfPlaying().value_or(0));
}

double ReconstructionTab::resumePoint() const {
    const PlotAxis time = excerpt_->timeAxis();
    return playhead_ && *playhead_ > time.from && *playhead_ < time.to ? *playhead_ - time.from : 0;
}

} // namespace bellbird::gui
