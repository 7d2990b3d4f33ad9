#include "app/gui/player.h"

#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"

#include <QAudioOutput>
#include <QLoggingCategory>
#include <QMediaPlayer>
#include <QSlider>

namespace bellbird::gui {

using namespace parts;

Player::Player()
    : toggle_(iconButton("play", tr("Play"), [this] { toggle(); })),
      title_(line()),
      slider_(new QSlider(Qt::Horizontal)),
      clock_(label({}, Tone::Quiet)) {
    toggle_->setIconSize({26, 26});
    slider_->setAccessibleName(tr("Position"));
    slider_->setSingleStep(1000);
    slider_->setPageStep(5000);
    connect(slider_, &QSlider::actionTriggered, this, [this] { seek(slider_->sliderPosition() / 1000.0); });
    setLayout(row({toggle_, {column({row({{title_, 1}, clock_}), slider_}, 0), 1}}));
    cue({});
}

void Player::cue(const Track& track) {
    if (!track.path.empty() && track.path == track_.path) {
        return;
    }
    const bool playOn = isPlaying();
    if (backend_) {
        backend_->setSource({});
    }
    track_ = track;
    title_->setText(track.path.empty() ? tr("No track chosen")
                                       : track.credit.formatName(toText(track.path.filename())));
    setEnabled(track.medium() == Medium::Audio);
    slider_->setMaximum(qRound(track.seconds * 1000));
    showPosition(0);
    if (playOn) {
        play();
    }
}

void Player::seek(double seconds) {
    showPosition(std::clamp(seconds, 0.0, track_.seconds));
    if (backend_) {
        backend_->setPosition(slider_->value());
    }
}

double Player::position() const {
    return slider_->value() / 1000.0;
}

bool Player::isPlaying() const {
    return backend_ != nullptr && backend_->isPlaying();
}

void Player::toggle() {
    isPlaying() ? pause() : play();
}

void Player::pause() {
    if (backend_) {
        backend_->pause();
    }
}

void Player::playFrom(const Track& track, double seconds) {
    cue(track);
    seek(seconds);
    play();
}

void Player::play() {
    if (!isEnabled()) {
        return;
    }
    if (!backend_) {
        connectBackend();
    }
    if (backend_->source().isEmpty()) {
        backend_->setSource(QUrl::fromLocalFile(toText(std::filesystem::absolute(track_.path))));
    } else {
        backend_->play();
    }
}

void Player::connectBackend() {
    // Qt would describe every file that it opens on standard error.
    silenceFfmpeg();
    QLoggingCategory::setFilterRules("qt.multimedia.ffmpeg*.info=false");
    backend_ = new QMediaPlayer(this);
    backend_->setAudioOutput(new QAudioOutput(backend_));
    connect(backend_, &QMediaPlayer::playingChanged, this, &Player::showPlaying);
    connect(backend_, &QMediaPlayer::positionChanged, this, [this](qint64 milliseconds) {
        if (backend_->isPlaying() && !slider_->isSliderDown()) {
            showPosition(milliseconds / 1000.0);
        }
    });
    // A position can be set only once the file has loaded.
    connect(backend_, &QMediaPlayer::mediaStatusChanged, this,
            [this, before = QMediaPlayer::NoMedia](QMediaPlayer::MediaStatus status) mutable {
                if (std::exchange(before, status) == QMediaPlayer::LoadingMedia &&
                    status == QMediaPlayer::LoadedMedia) {
                    backend_->setPosition(slider_->value());
                    backend_->play();
                } else if (status == QMediaPlayer::EndOfMedia) {
                    showPosition(0);
                }
            });
    connect(backend_, &QMediaPlayer::errorOccurred, this,
            [this] { emit failed(tr("%1 cannot be played: %2").arg(toText(track_.path), backend_->errorString())); });
}

void Player::showPosition(double seconds) {
    slider_->setValue(qRound(seconds * 1000));
    clock_->setText(isEnabled() ? clockText(seconds) + u" / " + clockText(track_.seconds) : QString());
    emit moved(seconds);
}

void Player::showPlaying(bool playing) {
    toggle_->setIcon(theme::icon(playing ? "pause" : "play"));
    toggle_->setText(playing ? tr("Pause") : tr("Play"));
    toggle_->setToolTip(toggle_->text());
}

} // namespace bellbird::gui
