#pragma once

#include "core/import/sources.h"

namespace bellbird {

/// Adds a supplied test set to the training data. A test track that the training data has too moves to the test
/// part, and keeps the collection's label unless the test set has a class column. A test set without features selects
/// rows of a feature file by ID in the same way. Throws FileError if the two cannot be combined.
void addTestSet(Dataset& all, Dataset test, const Sources& sources);

} // namespace bellbird
