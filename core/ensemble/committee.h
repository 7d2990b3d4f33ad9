#pragma once

#include "core/base/json_fwd.h"
#include "core/ensemble/rules.h"

namespace bellbird {

enum class MemberSelection : uint8_t { All, Pareto };

/// One point of the kappa-error diagram (Margineantu and Dietterich 1997). Lower is better for both.
struct MemberPair {
    size_t first = 0;
    size_t second = 0;
    double kappa = 0;
    /// The mean of the two members' errors.
    double error = 0;
    /// No other pair is as low in both and lower in one.
    bool onFront = false;
};

/// Held-out predictions for the rows of a training part, from its inner cross-validation.
struct Trials {
    size_t classes = 0;
    std::vector<size_t> truth;
    std::vector<double> weights;
    /// For each member, a label for each row.
    std::vector<std::vector<size_t>> labels;
};

/// What the inner cross-validation found out about the members, and so who has how much say.
struct Committee {
    /// For each member, its accuracy inside the training part.
    std::vector<double> accuracies;
    /// For each pair, in the order (0, 1), (0, 2), (1, 2), (0, 3) ...
    std::vector<double> kappas;
    /// The members that are combined, in rising order.
    std::vector<size_t> selected;
    /// The numbers of classes that training had, and of held-out predictions behind each accuracy.
    size_t classes = 0;
    size_t trials = 0;

    /// With no rows to judge by, all members are selected and count the same.
    static Committee judge(const Trials& trials, MemberSelection selection);
    static Committee fromJson(const Json& json, size_t members);
    Json toJson() const;

    /// In the order of `kappas`.
    std::vector<MemberPair> pairs() const;
    /// For each member; 0 for one that is not selected.
    std::vector<double> weights(CombinationRule rule) const;
};

/// A committee's way of deciding under one rule.
class Ballot {
public:
    Ballot(const Committee& committee, CombinationRule rule);

    /// Class probabilities from those of each member. The outputs of members that are not selected are not read.
    std::vector<double> decide(std::span<const std::span<const double>> outputs) const;

private:
    CombinationRule rule_;
    std::vector<size_t> selected_;
    std::vector<double> weights_;
};

} // namespace bellbird
