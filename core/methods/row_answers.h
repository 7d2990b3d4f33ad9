#pragma once

#include "core/dataset/dataset.h"
#include "core/methods/pipeline.h"

namespace bellbird {

/// Relates `answers`, one for each instance of `dataset`, to the rows of its feature files. A row without an ID gets
/// its number in its own file, from 1, and a row of empty cells gets an answer with a message and no verdict.
/// Throws FileError if files that are joined by row order have their empty rows at different positions.
std::vector<Answer> alignWithFileRows(std::vector<Answer> answers, const Dataset& dataset, const Context& context);

} // namespace bellbird
