#pragma once

#include "app/gui/task.h"
#include "core/dataset/dataset.h"

#include <QWidget>
#include <qwt_interval.h>

class QLabel;
class QStackedWidget;

namespace bellbird {
class TimelinePlot;
}

namespace bellbird::gui {

class Player;
class SpectrumTab;
class TrackTab;
class Workbench;

/// The pictures of one track under its name. Only the picture on show is computed. All its plots over time share
/// their zoom, show the playhead, and move the player when clicked.
class TrackPictures : public QWidget {
    Q_OBJECT
public:
    enum class Tab : uint8_t { Spectrum, Rhythm, NoteRoll };
    /// In seconds; none stands for the whole track.
    using TimeRange = std::optional<QwtInterval>;

    TrackPictures(Workbench& workbench, Player& player);

    /// An instance without a track empties the pane.
    void setInstance(const Instance& instance);
    const Track& track() const { return track_; }
    /// A MIDI file shows its notes, whichever is asked for.
    void setTab(Tab tab);
    SpectrumTab& spectrum() { return *spectrum_; }
    TimeRange range() const { return range_; }
    void setRange(TimeRange range);
    Task& task() { return analysing_; }

signals:
    /// By the user or the playhead, and not by `setRange`.
    void zoomed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void analyse();
    void link(TimelinePlot* plot);
    void followPlayer(double seconds);

    Player& player_;
    QLabel* title_;
    QLabel* summary_;
    QStackedWidget* stack_;
    SpectrumTab* spectrum_;
    std::array<TrackTab*, 3> tabs_;
    std::vector<TimelinePlot*> timelines_;
    Track track_;
    Digest content_;
    Tab tab_ = Tab::Spectrum;
    /// The tabs that show this track, and the one that is being computed.
    std::set<const TrackTab*> drawn_;
    const TrackTab* awaited_ = nullptr;
    TimeRange range_;
    std::optional<double> playhead_;
    Task analysing_{this};
};

} // namespace bellbird::gui
