#pragma once

#include "core/import/track_collector.h"

namespace bellbird {

/// Gives the dataset the annotations' further columns. Columns with one name are merged, and so are group columns.
void addAnnotationColumns(CollectedTracks& tracks);

/// Adds a column for the fold or split directories, and one for each set of discovered lists with names such as
/// "train.csv" and "test.csv" or "fold1.txt" and "fold2.txt".
void addProtocolColumns(CollectedTracks& tracks, DerivedColumns& derivedColumns);
/// The same for the directories alone, if the layout has any.
void addFoldDirectoryColumn(Dataset& dataset, const DirectoryLayout& layout, DerivedColumns& derivedColumns);

/// Takes each track's artist and title from the columns with those names, or else from its tags.
void assignCredits(Dataset& dataset, const DerivedColumns& derivedColumns);

} // namespace bellbird
