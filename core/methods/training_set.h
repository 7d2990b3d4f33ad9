#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// All that a method may learn from. It points into a dataset that outlives it.
struct TrainingSet {
    struct Song {
        const Instance* instance;
        size_t label;
        size_t group;
    };

    /// Some may have no songs.
    std::vector<QString> classes;
    std::vector<Song> songs;
    /// Each has a row for each song, and no others.
    std::vector<Subspace> subspaces;

    TrainingSet select(std::span<const size_t> rows) const;
    /// Without the songs of weight 0, and the classes that then have none. Throws Error if nothing is left.
    TrainingSet counted() const;
};

/// Whether item `index` of `count` belongs to an evenly spaced sample of at most `most`.
constexpr bool inEvenSample(size_t index, size_t count, size_t most) {
    return count <= most || (index + 1) * most / count != index * most / count;
}

} // namespace bellbird
