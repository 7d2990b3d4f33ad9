#pragma once

#include "core/cache/cache.h"
#include "core/import/sources.h"
#include "core/methods/fold_outcome.h"
#include "core/methods/pipeline.h"
#include "core/methods/plan.h"

namespace bellbird {

/// A way of learning, set up for one run or one training. What it keeps between calls describes single tracks
/// and holds no label. After `read` and `preload`, any threads may fit and evaluate.
class Method {
public:
    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// How many fits take as long as `read` and `preload`, roughly.
    virtual double readingCost(const Dataset& listed) const = 0;
    /// Surveys what `readSources` listed. The dataset's subspaces are then just those that the method learns from.
    virtual Dataset read(Dataset listed, const Sources& sources, const Context& context) = 0;
    /// Does what only fitting needs, so it is left out when every fold is in the cache.
    virtual void preload(const Dataset& dataset, const Context& context) = 0;

    virtual std::shared_ptr<const Pipeline> fit(const TrainingSet& training, Seed seed, const Context& context) = 0;
    /// Fits in the same way, and then tests. The test part's labels serve only to report scores as they come.
    virtual FoldOutcome evaluate(const TrainingSet& training, const TrainingSet& test, Seed seed,
                                 const Context& context) = 0;

    /// Whether folds should run side by side, because one alone would not keep every core busy.
    virtual bool overlapsFolds() const { return false; }
    /// The outcome of a protocol that is the method's own, if the plan asks for one.
    virtual std::optional<Evaluation> evaluateOwnProtocol(const Dataset& /*dataset*/, const Plan& /*plan*/,
                                                          const Context& /*context*/) {
        return std::nullopt;
    }
};

/// A method's data, with the shares of the progress that are left for the next steps.
struct Reading {
    Dataset dataset;
    Context preloading;
    Context learning;
};

/// Lists the sources for `Method::read`. Throws Error if import is ambiguous in a way that matters to the settings.
Dataset listFor(Sources sources, const Settings& settings, const Context& context);

/// Reads the sources for a method that will then fit about `fits` times.
Reading readFor(Method& method, const Sources& sources, const Settings& settings, double fits, const Context& context);

/// The same for one fit to all the data, less any tracks that the test set names.
Reading readForTraining(Method& method, const Sources& sources, const Settings& settings, const Context& context);

/// Tells the observer how a member did on a test part.
void reportScore(const MemberRecord& record, const TrainingSet& test, const Context& context);

} // namespace bellbird
