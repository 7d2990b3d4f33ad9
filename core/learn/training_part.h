#pragma once

#include "core/learn/examples.h"
#include "core/learn/shared_work.h"

namespace bellbird {

inline constexpr double greatestWeight = 1e12;

/// All that `fit` sees: the training rows, and what the learners fitted on them have in common.
/// It has at least one row, every weight is positive and finite, and every value is usable or missing.
/// Classifiers outlive it, and it holds much memory: drop it once they are fitted.
class TrainingPart {
public:
    /// Leaves out the rows of weight 0. Throws Error if none is left, or if a weight is negative or too great.
    explicit TrainingPart(Examples examples);

    const Examples& examples() const { return examples_; }
    const SharedWork& shared() const { return shared_; }

private:
    Examples examples_;
    SharedWork shared_;
};

/// Rows to classify, and what the classifiers from one training part have in common when they do.
/// Every value is usable or missing.
class QueryBatch {
public:
    QueryBatch(InputRows values, const ExampleSchema& schema);

    const InputRows& values() const { return values_; }
    size_t rows() const { return values_.rows(); }
    const SharedWork& shared() const { return shared_; }

private:
    InputRows values_;
    SharedWork shared_;
};

} // namespace bellbird
