#include "core/audio/notes.h"

#include <algorithm>
#include <tuple>

namespace bellbird {

Note noteAt(int pitch, int velocity, TimeSpan seconds) {
    return {pitch, velocity, seconds, {seconds.start / defaultSecondsPerBeat, seconds.end / defaultSecondsPerBeat}};
}

void sortNotes(Notes& notes) {
    std::ranges::sort(notes, {}, [](const Note& note) {
        return std::tuple(note.beats.start, note.pitch, note.beats.end, note.velocity);
    });
}

double endSeconds(const Notes& notes) {
    double end = 0;
    for (const Note& note : notes) {
        end = std::max(end, note.seconds.end);
    }
    return end;
}

} // namespace bellbird
