#pragma once

#include "core/dataset/dataset.h"
#include "core/methods/input_encoder.h"

namespace bellbird {

/// Finds what a saved model needs among the subspaces of new data, and gives each the name and the order of columns
/// that the model knows. A subspace is found by its name, or else as the only one that has the right columns.
/// Throws Error, naming what is lacking.
std::vector<Subspace> bindInputs(std::span<const InputEncoder::Part> needed, const Dataset& dataset,
                                 const Context& context);

} // namespace bellbird
