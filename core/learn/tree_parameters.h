#pragma once

#include "core/base/parameters.h"

namespace bellbird {

/// "<learner>.min_leaf".
Parameter leastLeafParameter(const QString& learner, const QString& section, double initial);

/// "<learner>.max_depth", which has no limit at first.
Parameter depthParameter(const QString& learner, const QString& section);
size_t depthLimit(const Settings& settings, const QString& learner);

/// "<learner>.folds", for splitForPruning: a number, or none for no pruning.
Parameter pruningFoldsParameter(const QString& learner, const QString& section);
std::optional<size_t> pruningFolds(const Settings& settings, const QString& learner);

} // namespace bellbird
