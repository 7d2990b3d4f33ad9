#pragma once

#include "core/experiment/experiment.h"
#include "core/methods/method.h"

namespace bellbird {

/// Takes a method through the splits of a plan, or finds them in the cache. Each fold is a task that depends on no
/// other; a protocol that is the method's own is one task. All that it is given must outlive it.
class FoldRunner {
public:
    FoldRunner(const Experiment& experiment, const Dataset& dataset, const Plan& plan, const Cache& cache);

    size_t taskCount() const { return keys_.size(); }
    bool areCached(std::span<const size_t> tasks) const;
    /// The outcomes of these tasks' folds, in order.
    Evaluation run(Method& method, std::span<const size_t> tasks, const Context& context) const;

private:
    Evaluation runTask(Method& method, size_t task, const Context& context) const;
    Evaluation compute(Method& method, size_t task, const Context& context) const;

    const Dataset& dataset_;
    const Plan& plan_;
    const Cache& cache_;
    std::vector<Digest> keys_;
};

} // namespace bellbird
