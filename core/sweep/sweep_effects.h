#pragma once

#include "core/experiment/setting_effects.h"
#include "core/sweep/sweep.h"

#include <map>

// Settings that have no effect on any point of a sweep. A single experiment is a sweep of one point.
namespace bellbird {

/// The causes at the first point, by key.
using IneffectiveSettings = std::map<QString, QString>;

IneffectiveSettings findIneffectiveSettings(const Sweep& sweep, const DatasetLookup& lookup = {});

/// Throws UsageError, naming the cause, if one of `keys` has no effect. The key "seed" is always accepted.
void requireEffect(const Sweep& sweep, std::span<const QString> keys, const DatasetLookup& lookup);
/// The same for `Model::train`.
void requireEffectOnTraining(const Experiment& experiment, std::span<const QString> keys, const DatasetLookup& lookup);

/// Restores the preset's values of the settings that have no effect, and removes their axes. Every remaining point has
/// the result that it had, and `requireEffect` accepts what still differs from the preset.
Sweep resetIneffectiveSettings(Sweep sweep, const DatasetLookup& lookup = {});

} // namespace bellbird
