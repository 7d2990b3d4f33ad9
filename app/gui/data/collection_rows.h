#pragma once

#include "app/gui/collection.h"
#include "widgets/views/table_model.h"

namespace bellbird::gui {

class Editor;
class Workbench;

/// "FLAC, 44.1 kHz, 2 channels".
QString formatText(const Track& track);
bool isAudible(const Track& track);

Rows classRows(const Collection& collection);
/// The name and class of each track in use, if there is a collection.
Rows trackRows(const SharedCollection& collection);

/// These rows of the open collection's `listed` dataset: name, class and state, then further columns, and the format
/// and length of a track or the features of a row. The cells follow later edits.
Rows instanceRows(const Workbench& workbench, const Editor& editor, std::vector<size_t> rows);

/// One feature of one of a dataset's subspaces.
struct FeaturePlace {
    const Subspace* subspace;
    size_t index;

    const Attribute& attribute() const { return subspace->attribute(index); }
};

std::vector<FeaturePlace> featuresOf(const Dataset& dataset);

} // namespace bellbird::gui
