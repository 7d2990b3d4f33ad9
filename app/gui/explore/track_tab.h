#pragma once

#include "app/gui/task.h"
#include "core/dataset/dataset.h"

#include <QWidget>

namespace bellbird {
class TimelinePlot;
}

namespace bellbird::gui {

class Workbench;

/// One tab of a TrackPictures: a way to look at a track.
class TrackTab : public QWidget {
public:
    /// Runs on a worker thread, so only its completion may touch the widgets.
    virtual Task::Completion analyse(const Track& track, const Context& context) = 0;
    virtual void clear() = 0;
    /// The plots whose horizontal axis is the track's time.
    virtual std::vector<TimelinePlot*> timelines() const { return {}; }
};

/// The rhythm pattern, rhythm histogram and statistical spectrum descriptor.
TrackTab* makeRhythmTab();
/// A piano roll with chord names, from a MIDI file or a transcription.
TrackTab* makeNotesTab(Workbench& workbench);

} // namespace bellbird::gui
