#pragma once

#include "core/audio/notes.h"
#include "widgets/plots/timeline_plot.h"

namespace bellbird {

/// Notes as bars, pitch against time, under a strip of named stretches such as chords.
class PianoRoll : public TimelinePlot {
    Q_OBJECT
public:
    struct Stretch {
        TimeSpan seconds;
        QString name;
    };

    PianoRoll();

    void setPiece(Notes notes, std::vector<Stretch> stretches, double seconds);
    const Notes& notes() const { return notes_; }
    const std::vector<Stretch>& stretches() const { return stretches_; }
    QString readOut(QPointF point) const override;

private:
    Notes notes_;
    std::vector<Stretch> stretches_;
};

} // namespace bellbird
