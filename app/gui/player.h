#pragma once

#include "core/dataset/dataset.h"

#include <QWidget>

class QLabel;
class QMediaPlayer;
class QSlider;
class QToolButton;

namespace bellbird::gui {

/// The window's one player, with its controls.
class Player : public QWidget {
    Q_OBJECT
public:
    Player();

    /// Makes this the track to play, from its start unless it was that already. A track without sound leaves the
    /// player idle.
    void cue(const Track& track);
    const Track& track() const { return track_; }
    void play();
    /// Cues the track and plays it from there.
    void playFrom(const Track& track, double seconds = 0);
    void pause();
    void toggle();
    bool isPlaying() const;
    void seek(double seconds);
    double position() const;

signals:
    void moved(double seconds);
    void failed(const QString& message);

private:
    void connectBackend();
    void showPosition(double seconds);
    void showPlaying(bool playing);

    Track track_;
    QToolButton* toggle_;
    QLabel* title_;
    QSlider* slider_;
    QLabel* clock_;
    /// Made when first needed, since its back end takes a while to load.
    QMediaPlayer* backend_ = nullptr;
};

} // namespace bellbird::gui
