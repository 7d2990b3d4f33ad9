#pragma once

#include "core/experiment/experiment.h"

#include <functional>

namespace bellbird {

struct Dataset;
struct Run;

/// Returns an experiment's dataset, or null if it is unknown. It is called only for settings whose effect depends on
/// the data.
using DatasetLookup = std::function<const Dataset*(const Experiment& experiment)>;

/// A lookup that lists each dataset once, on demand. Data that cannot be read is unknown; the run reports the error.
DatasetLookup makeListingLookup();

/// Decides which settings have no effect on an experiment. The experiment or run must outlive it. Not thread-safe.
class SettingEffects {
public:
    /// Where the dataset is unknown, a setting whose effect depends on it counts as effective.
    explicit SettingEffects(const Experiment& experiment, DatasetLookup lookup = {});
    /// Uses the members that the run recorded.
    explicit SettingEffects(const Run& run);

    /// The cause, such as `protocol is "cv"`; absent if the parameter has an effect on a run.
    std::optional<QString> explainNoEffect(const Parameter& parameter) const;
    /// The same for `Model::train`, which evaluates nothing.
    std::optional<QString> explainNoEffectOnTraining(const Parameter& parameter) const;

private:
    /// What an ensemble's settings amount to on one dataset.
    struct EnsembleShape {
        size_t memberCount = 0;
        bool hasSeveralSubspaces = false;
        std::vector<QString> learners;
        bool usesAudioFeatureSets = false;
        bool extractsFromAudio = false;
    };

    /// Null if the dataset is unknown or the settings do not fit it.
    const EnsembleShape* getShape() const;
    std::optional<QString> explainByShape(const QString& key) const;

    const Experiment& experiment_;
    /// Empty once it has been called.
    mutable DatasetLookup lookup_;
    mutable std::optional<EnsembleShape> shape_;
};

} // namespace bellbird
