#include "core/methods/training_set.h"

#include <algorithm>

namespace bellbird {

TrainingSet TrainingSet::select(std::span<const size_t> rows) const {
    TrainingSet chosen{classes};
    for (const size_t row : rows) {
        chosen.songs.push_back(songs[row]);
    }
    for (const Subspace& subspace : subspaces) {
        chosen.subspaces.push_back(subspace.select(rows));
    }
    return chosen;
}

TrainingSet TrainingSet::counted() const {
    std::vector<size_t> rows;
    std::vector<bool> present(classes.size());
    for (size_t row = 0; row < songs.size(); ++row) {
        if (songs[row].instance->weight != 0) {
            rows.push_back(row);
            present[songs[row].label] = true;
        }
    }
    if (rows.empty()) {
        throw Error(Text::tr("there is no training row with a weight above 0"));
    }
    TrainingSet kept = select(rows);
    kept.classes.clear();
    std::vector<size_t> numbers;
    for (size_t label = 0; label < classes.size(); ++label) {
        numbers.push_back(kept.classes.size());
        if (present[label]) {
            kept.classes.push_back(classes[label]);
        }
    }
    for (Song& song : kept.songs) {
        song.label = numbers[song.label];
    }
    return kept;
}

} // namespace bellbird
