#pragma once

#include "app/gui/task.h"
#include "core/dataset/dataset.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace bellbird {
struct Prediction;
class RasterPlot;
class Table;
} // namespace bellbird

namespace bellbird::gui {

class Player;

/// The spectrogram of the track that is chosen in a list, tied to the player. It says so if the file is gone.
class TrackPane : public QWidget {
    Q_OBJECT
public:
    /// The prediction in a row of the list.
    using PredictionGetter = std::function<Prediction(size_t row)>;

    /// Choosing a row shows its track, and activating it plays it.
    TrackPane(Player& player, Table& list, const PredictionGetter& getPrediction);

    void clear();

private:
    void showTrack(const std::filesystem::path& path, const TrackCredit& credit);
    void adopt(const Track& track);
    void say(const QString& message);
    void play();

    Player& player_;
    RasterPlot* spectrogram_;
    QToolButton* play_;
    QLabel* message_;
    QStackedWidget* stack_;
    /// Its length is 0 until it has been read.
    Track track_;
    bool playWhenRead_ = false;
    Task reading_{this};
};

} // namespace bellbird::gui
