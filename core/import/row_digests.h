#pragma once

#include "core/base/context.h"
#include "core/dataset/dataset.h"

namespace bellbird {

/// Gives the instances of a table a digest of their features as their content, so that identical rows count as one
/// recording. They get none if the features have so few values that different tracks would share a row by chance.
void digestRows(Dataset& dataset, const Context& context);

} // namespace bellbird
