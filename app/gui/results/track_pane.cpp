#include "app/gui/results/track_pane.h"

#include "app/gui/player.h"
#include "app/gui/sonogram_raster.h"
#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/experiment/run.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QStackedWidget>

namespace bellbird::gui {

using namespace parts;

namespace {

Recording readTrack(const std::filesystem::path& path, const Context& context) {
    if (std::error_code unreadable; !std::filesystem::exists(path, unreadable)) {
        throw Error(
            TrackPane::tr("%1 is no longer there. If the collection has moved, relink the run.").arg(toText(path)));
    }
    if (isMidiFile(path)) {
        throw Error(TrackPane::tr("A MIDI file has no sound to show or play. Explore shows its notes."));
    }
    return decodeRecording(path, context);
}

} // namespace

TrackPane::TrackPane(Player& player, Table& list, const PredictionGetter& getPrediction)
    : player_(player),
      spectrogram_(new RasterPlot(tr("Spectrogram"))),
      play_(iconButton("play", tr("Play this track"), [this] { play(); })),
      message_(paragraph({}, Tone::Quiet)),
      stack_(new QStackedWidget) {
    message_->setAlignment(Qt::AlignCenter);
    stack_->addWidget(card(tr("Spectrogram"), message_));
    stack_->addWidget(spectrogram_->inCard(play_));
    setLayout(row({stack_}));
    clear();

    connect(&list, &Table::rowChosen, this, [this, getPrediction](size_t index) {
        const Prediction prediction = getPrediction(index);
        showTrack(prediction.path, prediction.credit);
    });
    connect(&list, &Table::rowActivated, this, &TrackPane::play);
    connect(&reading_, &Task::failed, this, &TrackPane::say);
    connect(spectrogram_, &Plot::clicked, this, [this](QPointF point) {
        player_.cue(track_);
        player_.seek(point.x());
    });
    connect(&player, &Player::moved, this, [this](double seconds) {
        const bool isHeard = seconds > 0 && player_.track().path == track_.path;
        spectrogram_->setPlayhead(isHeard ? std::optional(seconds) : std::nullopt);
    });
}

void TrackPane::clear() {
    showTrack({}, {});
    say(tr("Choose a track to see it. A double click or Enter plays it."));
}

void TrackPane::showTrack(const std::filesystem::path& path, const TrackCredit& credit) {
    if (path == track_.path && track_.seconds > 0) {
        return;
    }
    reading_.cancel();
    track_ = {.path = path};
    playWhenRead_ = false;
    if (path.empty()) {
        say(tr("This is a row of a feature file, so there is no sound to show or play."));
        return;
    }
    say(tr("Reading %1…").arg(credit.formatName(toText(path.filename()))));
    reading_.start(message_->text(), [this, path, credit](const Context& context) -> Task::Completion {
        const Recording recording = readTrack(path, context);
        const auto picture = std::make_shared<Raster>(spectrogramOf(recording.samples, context));
        return [this, picture,
                track =
                    Track{.path = path, .format = recording.format, .seconds = recording.seconds(), .credit = credit}] {
            if (track.path == track_.path) {
                spectrogram_->setRaster(std::move(*picture));
                adopt(track);
            }
        };
    });
}

void TrackPane::adopt(const Track& track) {
    track_ = track;
    spectrogram_->setPlayhead({});
    stack_->setCurrentIndex(1);
    if (playWhenRead_) {
        play();
    } else if (isVisible()) {
        player_.cue(track_);
    }
}

void TrackPane::say(const QString& message) {
    message_->setText(message);
    stack_->setCurrentIndex(0);
}

void TrackPane::play() {
    playWhenRead_ = track_.seconds == 0;
    if (!playWhenRead_) {
        player_.cue(track_);
        player_.play();
    }
}

} // namespace bellbird::gui
