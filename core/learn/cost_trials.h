#pragma once

#include "core/learn/probability.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>

namespace bellbird {

/// Chooses a histogram SVM's C by its held-out mistakes over all pairs of classes. Threads may add pairs.
class CostTrials {
public:
    static constexpr size_t folds = 5;
    /// Of the time that a fit takes with them.
    static constexpr double share = 0.85;

    void add(const std::function<std::vector<Decision>(double cost)>& heldOutDecisions) {
        for (size_t trial = 0; trial < costs.size(); ++trial) {
            mistakes_[trial] += std::ranges::count_if(heldOutDecisions(costs[trial]),
                                                      [](Decision held) { return (held.value > 0) != held.positive; });
        }
    }

    /// The greatest on ties, as the least underfits.
    double best() const {
        size_t best = 0;
        for (size_t trial = 1; trial < costs.size(); ++trial) {
            best = mistakes_[trial] <= mistakes_[best] ? trial : best;
        }
        return costs[best];
    }

private:
    static constexpr std::array costs{0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0};
    std::array<std::atomic<size_t>, costs.size()> mistakes_{};
};

} // namespace bellbird
