#pragma once

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/parameters.h"
#include "core/base/random.h"
#include "core/learn/stored_parts.h"
#include "core/learn/training_part.h"

#include <optional>

namespace bellbird {

/// A row for each query and a column for each class of the schema. Every row sums to 1.
using ClassProbabilities = RowTable<double>;

/// What a learner has learnt. Immutable, so threads share it.
class Classifier {
public:
    Classifier() = default;
    Classifier(const Classifier&) = delete;
    Classifier& operator=(const Classifier&) = delete;
    virtual ~Classifier() = default;

    /// A row's result does not depend on the other rows. Notices cancellation, and leaves progress to the caller.
    virtual ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const = 0;
    /// One answer from the rows of a track's excerpts: unless overridden, their mean.
    virtual std::vector<double> pool(const ClassProbabilities& given, size_t first, size_t count) const;
    /// For a binary document: it may hold packed arrays.
    virtual Json toJson(PartWriter& parts) const = 0;
    /// The model as plain text, if it is of a kind that people can read: a tree or a list of rules.
    virtual std::optional<QString> describe(const ExampleSchema& /*schema*/) const { return std::nullopt; }
};

using ClassifierPointer = std::shared_ptr<const Classifier>;

struct TrainingSize {
    size_t rows;
    size_t features;
    size_t classes;
};

/// The one description of a learning algorithm.
struct Learner {
    QString id;
    QString title;
    /// Their IDs start with the learner's: "c45.confidence".
    ParameterTable parameters;

    /// `settings` holds at least the learner's parameters. Advances the context by its whole.
    std::function<ClassifierPointer(const TrainingPart& part, const Settings& settings, Seed seed,
                                    const Context& context)>
        fit;
    /// Reads what `toJson` wrote for the same schema. What is malformed fails an `expect` or throws Json::exception.
    std::function<ClassifierPointer(const Json& json, const ExampleSchema& schema, PartReader& parts)> fromJson;
    /// Rough seconds on one core for a fit with the default settings, to order tasks and share out progress.
    std::function<double(const TrainingSize& size)> cost;
};

} // namespace bellbird
