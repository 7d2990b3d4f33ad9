#include "app/gui/explore/track_tab.h"
#include "app/gui/workbench.h"
#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/features/chords.h"
#include "core/features/transcription.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/piano_roll.h"

namespace bellbird::gui {

namespace {

class NotesTab : public TrackTab {
public:
    explicit NotesTab(Workbench& workbench)
        : save_(parts::button(Text::tr("Save as MIDI…"), [this, &workbench] { save(workbench); })) {
        using namespace parts;
        setLayout(column({{roll_->inCard(), 1}, row({{origin_, 1}, save_})}));
    }

    Task::Completion analyse(const Track& track, const Context& context) override {
        const Notes notes = track.isMidi ? readMidiFile(track.path).notes
                                         : transcribe(decodeRecording(track.path, context).samples, context);
        std::vector<PianoRoll::Stretch> chords;
        for (const Chord& chord : findChords(notes)) {
            chords.push_back({chord.seconds, chord.name()});
        }
        return [this, track, notes, chords] {
            name_ = toText(track.path.stem());
            roll_->setPiece(notes, chords, track.seconds);
            const auto count = static_cast<int>(notes.size());
            origin_->setText(
                track.isMidi
                    ? Text::tr("%Ln note(s). Zoom in to read short chords.", nullptr, count)
                    : Text::tr("%Ln note(s), estimated from the sound. Zoom in to read short chords.", nullptr, count));
            save_->setVisible(!track.isMidi);
        };
    }

    void clear() override {
        roll_->setPiece({}, {}, 0);
        origin_->clear();
        save_->hide();
    }

    std::vector<TimelinePlot*> timelines() const override { return {roll_}; }

private:
    void save(Workbench& workbench) {
        if (const auto file =
                askWhereToSave(this, Text::tr("Save the transcription as"), name_ + u".mid", {{"MIDI", "mid"}})) {
            workbench.save(*file, [path = *file, notes = roll_->notes()] { writeMidiFile(path, notes); });
        }
    }

    PianoRoll* roll_ = new PianoRoll;
    QLabel* origin_ = parts::line({}, parts::Tone::Quiet);
    QPushButton* save_;
    QString name_;
};

} // namespace

TrackTab* makeNotesTab(Workbench& workbench) {
    return new NotesTab(workbench);
}

} // namespace bellbird::gui
