#pragma once

#include "app/gui/live/live_session.h"

#include <QWidget>

namespace bellbird {
class BarPlot;
class Facts;
class HeatMap;
class Notice;
class RasterPlot;
} // namespace bellbird

namespace bellbird::gui {

/// One song: the verdict, what the model says at the playhead, and the genres over the spectrogram.
class SongView : public QWidget {
    Q_OBJECT
public:
    SongView();

    /// Empties it, so that one song's verdict never stands under another's name.
    void await();
    void showHearing(const Hearing& hearing);
    /// With no time, the whole song is shown.
    void moveTo(std::optional<double> seconds);

signals:
    void clicked(double seconds);

private:
    void showMoment(const Moment* moment);

    std::optional<Hearing> hearing_;
    std::optional<double> seconds_;
    const Moment* shown_ = nullptr;
    Notice* problem_;
    Facts* verdict_;
    BarPlot* probabilities_;
    BarPlot* usage_;
    HeatMap* votes_;
    RasterPlot* spectrogram_;
    QWidget* usageCard_;
    QWidget* votesCard_;
};

} // namespace bellbird::gui
