#pragma once

#include "core/base/parameters.h"
#include "core/evaluate/folds.h"

// The setting `train_on`, whose sweep is a learning curve.
namespace bellbird {

Parameter trainingShareParameter(const QString& section);

/// The rows that `train_on` keeps of a training part: whole groups, about the same share of each class, and at least
/// one group of each. With the same seed, a larger share holds all of a smaller one. `members` covers the dataset.
std::vector<size_t> usedForTraining(std::span<const size_t> rows, std::span<const Membership> members,
                                    const Settings& settings, Seed seed);

} // namespace bellbird
