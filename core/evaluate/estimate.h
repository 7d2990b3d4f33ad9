#pragma once

#include "core/evaluate/outcome.h"

#include <cstddef>
#include <optional>
#include <span>
#include <unordered_map>

namespace bellbird {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    /// At 95 %. Absent if all the evidence comes from one group.
    std::optional<Interval> interval;
};

/// How many independent trials a share is worth, at the least and at the most.
struct Evidence {
    double groups = 0;
    double tracks = 0;
};

/// Wilson's interval, for as many independent trials as would vary like the share does when each group is left out
/// in turn (a jackknife). So neither repeats nor a group's look-alikes narrow it.
Estimate estimateShare(double share, std::span<const double> withoutEachGroup, Evidence evidence);

/// Kish's effective sample size: the number of equally weighted trials whose mean is as precise as the weighted mean.
class EffectiveSize {
public:
    void add(double weight) {
        sum_ += weight;
        sumOfSquares_ += weight * weight;
    }
    double getValue() const { return sumOfSquares_ > 0 ? sum_ * sum_ / sumOfSquares_ : 0; }

private:
    double sum_ = 0;
    double sumOfSquares_ = 0;
};

/// Sums the weights of correct outcomes among trials that come in groups. Outcomes of weight 0 are ignored.
class Tally {
public:
    void add(const Outcome& outcome);
    size_t trials() const { return all_.trials; }
    double getTotalWeight() const { return all_.weight; }
    Evidence evidence() const;
    /// Absent without trials.
    std::optional<Estimate> share() const;

private:
    struct Count {
        double correctWeight = 0;
        double weight = 0;
        size_t trials = 0;
    };

    Count all_;
    std::unordered_map<size_t, Count> groups_;
    std::unordered_map<size_t, double> trackWeights_;
};

} // namespace bellbird
