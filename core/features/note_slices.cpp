#include "core/features/note_slices.h"

#include <algorithm>

namespace bellbird {

void forEachSlice(const Notes& notes, const std::function<void(const NoteSlice&)>& visit) {
    struct Edge {
        double beats;
        double seconds;
        int pitch;
        int change;
    };
    std::vector<Edge> edges;
    edges.reserve(2 * notes.size());
    for (const Note& note : notes) {
        edges.push_back({note.beats.start, note.seconds.start, note.pitch, 1});
        edges.push_back({note.beats.end, note.seconds.end, note.pitch, -1});
    }
    std::ranges::sort(edges, {}, &Edge::beats);
    NoteSlice slice;
    for (size_t i = 0; i + 1 < edges.size(); ++i) {
        const Edge& edge = edges[i];
        const Edge& next = edges[i + 1];
        slice.notes += edge.change;
        slice.pitchClasses[edge.pitch % pitchClassCount] += edge.change;
        if (next.beats - edge.beats > beatTolerance) {
            slice.seconds = {edge.seconds, next.seconds};
            slice.beats = {edge.beats, next.beats};
            visit(slice);
        }
    }
}

} // namespace bellbird
