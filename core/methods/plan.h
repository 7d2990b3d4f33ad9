#pragma once

#include "core/base/random.h"
#include "core/methods/protocol.h"
#include "core/methods/training_set.h"

namespace bellbird {

/// One training and its test, as rows of the dataset.
struct Split {
    QString fold;
    size_t repeat = 1;
    Seed seed;
    std::vector<size_t> training;
    std::vector<size_t> test;
};

/// How a dataset will be evaluated, whatever the method.
struct Plan {
    Protocol protocol = Protocol::CrossValidation;
    /// "10-fold cross-validation".
    QString description;
    Grouping grouping;
    std::vector<Split> splits;
    /// Training tracks that are the same song as a test track.
    std::vector<Problem> leftOut;
    /// Test tracks whose artist, or other group, is also in training; only given splits can have any.
    size_t sharedGroupTracks = 0;
    std::vector<QString> notes;
    /// The dataset's summary, with the groups and folds that the settings selected.
    ImportSummary import;
};

/// Throws Error unless the dataset has labels of two classes or more.
void requireClasses(const Dataset& dataset);

/// Throws UsageError for settings that do not suit the data, and Error for data that cannot be evaluated.
Plan planEvaluation(const Dataset& dataset, const Settings& settings, Seed seed);

TrainingSet trainingSetOf(const Dataset& dataset, const Grouping& grouping, std::span<const size_t> rows);

} // namespace bellbird
