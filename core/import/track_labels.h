#pragma once

#include "core/import/track_collector.h"

#include <QSet>

namespace bellbird {

/// Labels the tracks from the first of these that applies: a class column, the one other column that could hold
/// classes, the directories, and the genre tag. Records the decision in the dataset's summary, and makes a guessed
/// column the label role of its annotation. For a test set, `knownClasses` are the training classes as `comparable`
/// spells them, which a guess must agree with.
void labelTracks(CollectedTracks& tracks, const DerivedColumns& derivedColumns, const QSet<QString>& knownClasses);

} // namespace bellbird
