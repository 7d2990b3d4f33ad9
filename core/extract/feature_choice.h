#pragma once

#include "core/dataset/dataset.h"
#include "core/features/feature_sets.h"

#include <variant>

// Features are chosen by name, in any letter case: a feature set ("rp"), an extractor for all of its sets
// ("rhythm"), or a subspace that came with the data ("words", "metadata", a feature file's). The data's own come first.
namespace bellbird {

/// The names in "rp, ssd".
std::vector<QString> splitFeatureNames(const QString& list);

/// A feature set or a subspace of the data, as a dialog offers it.
struct FeatureChoice {
    QString name;
    QString title;
    QString help;
    /// The heading under which it belongs.
    QString family;
    /// 0 for text, and for what is learnt.
    size_t width = 0;
    bool canBeWritten = true;
};

/// Everything that can be chosen for this data.
std::vector<FeatureChoice> featureChoices(const Dataset& dataset);

/// The sets of the first extractor that suits every track; for feature files, their subspaces.
std::vector<QString> usualFeatures(const Dataset& dataset);

/// A registered set, or the index of one of the dataset's subspaces.
using ChosenFeatures = std::variant<RegisteredSet, size_t>;

/// What the names mean, in their order and each once. Throws UsageError for a name that is unknown, or whose
/// features no instance can give.
std::vector<ChosenFeatures> chooseFeatures(std::span<const QString> names, const Dataset& dataset);

/// The same where there is no dataset, so that only registered sets can be meant.
std::vector<RegisteredSet> chooseFeatureSets(std::span<const QString> names);

} // namespace bellbird
