#include "core/learn/c45_pruning.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bellbird {

PessimisticErrors::PessimisticErrors(double confidence) : confidence_(confidence) {
    // Bisection, since the standard library has the normal distribution's tail but not its inverse.
    for (int bit = 3; bit > -50; --bit) {
        const double higher = z_ + std::ldexp(1.0, bit);
        z_ = std::erfc(higher / std::numbers::sqrt2) / 2 >= confidence ? higher : z_;
    }
}

double PessimisticErrors::operator()(double weight, double errors) const {
    if (weight < weightTolerance) {
        return 0;
    }
    const auto upperLimit = [&](double observed) {
        if (observed + 0.5 >= weight) {
            return std::max(weight, observed);
        }
        const double rate = (observed + 0.5) / weight;
        const double spread = z_ * z_ / weight;
        return weight * (rate + spread / 2 + std::sqrt(spread * (rate * (1 - rate) + spread / 4))) / (1 + spread);
    };
    if (errors < 1) {
        return std::lerp(weight * (1 - std::pow(confidence_, 1 / weight)), upperLimit(1), errors);
    }
    return upperLimit(errors);
}

namespace {

/// Joins the parts of each row that missing values sent down different branches.
void joinParts(Samples& samples) {
    std::ranges::stable_sort(samples, {}, &Sample::row);
    size_t joined = 0;
    for (const Sample& sample : samples) {
        if (joined > 0 && samples[joined - 1].row == sample.row) {
            samples[joined - 1].weight += sample.weight;
        } else {
            samples[joined++] = sample;
        }
    }
    samples.resize(joined);
}

/// Works from the leaves up. Each node takes over its children's samples, so a row is held only where it is needed.
class Pruner {
public:
    Pruner(TreeDraft& tree, size_t classes, bool raises, double confidence)
        : tree_(tree),
          raises_(raises),
          pessimistic_(confidence),
          counter_(classes),
          held_(tree.size()),
          errors_(tree.size()) {}

    void prune(Samples samples) {
        distribute(0, std::move(samples));
        while (!pending_.empty()) {
            const size_t index = pending_.back();
            pending_.pop_back();
            settle(index);
        }
    }

private:
    double estimate(Distribution classes) const { return pessimistic_(totalWeight(classes), errorWeight(classes)); }

    void distribute(size_t from, Samples samples) {
        tree_.send(from, std::move(samples), TreeDraft::Shares::OfThoseSent, [&](const TreeDraft::Arrival& arrival) {
            tree_.count(arrival);
            if (tree_.node(arrival.node).isLeaf()) {
                held_[arrival.node].assign(arrival.samples.begin(), arrival.samples.end());
                errors_[arrival.node] = estimate(tree_.classesAt(arrival.node));
            } else {
                pending_.push_back(arrival.node);
            }
        });
    }

    double errorsIfGiven(size_t subtree, const Samples& samples) {
        double errors = 0;
        tree_.send(subtree, samples, TreeDraft::Shares::OfThoseSent, [&](const TreeDraft::Arrival& arrival) {
            errors += tree_.node(arrival.node).isLeaf() ? estimate(counter_.count(arrival.samples)) : 0;
        });
        return errors;
    }

    void settle(size_t index) {
        constexpr double margin = 0.1 + weightTolerance;
        const TreeNode node = tree_.node(index);
        Samples samples;
        double asSubtree = 0;
        size_t largest = node.firstChild;
        for (size_t child = node.firstChild; child < node.firstChild + node.children; ++child) {
            const Samples childSamples = std::move(held_[child]);
            samples.insert(samples.end(), childSamples.begin(), childSamples.end());
            asSubtree += errors_[child];
            if (totalWeight(tree_.classesAt(child)) > totalWeight(tree_.classesAt(largest)) - weightTolerance) {
                largest = child;
            }
        }
        joinParts(samples);
        const double asLeaf = estimate(tree_.classesAt(index));
        const double asBranch = raises_ ? errorsIfGiven(largest, samples) : INFINITY;
        errors_[index] = asSubtree;
        if (asLeaf <= std::min(asSubtree, asBranch) + margin) {
            tree_.makeLeaf(index);
            errors_[index] = asLeaf;
        } else if (asBranch <= asSubtree + margin) {
            tree_.raise(index, largest);
            distribute(index, std::move(samples));
            return;
        }
        held_[index] = std::move(samples);
    }

    TreeDraft& tree_;
    bool raises_;
    PessimisticErrors pessimistic_;
    ClassCounter counter_;
    std::vector<Samples> held_;
    std::vector<double> errors_;
    /// The inner nodes still to settle, each before those below it.
    std::vector<size_t> pending_;
};

void collapse(TreeDraft& tree) {
    constexpr double margin = 0.001;
    std::vector<double> errors(tree.size());
    for (size_t index = 0; index < tree.size(); ++index) {
        errors[index] = errorWeight(tree.classesAt(index));
    }
    tree.pruneByErrors(std::move(errors), margin);
}

} // namespace

void pruneC45(TreeDraft& tree, Samples samples, C45Pruning pruning, double confidence) {
    collapse(tree);
    if (pruning != C45Pruning::None) {
        const size_t classes = std::ranges::max(samples, {}, &Sample::label).label + 1;
        Pruner(tree, classes, pruning == C45Pruning::RaiseSubtrees, confidence).prune(std::move(samples));
    }
}

} // namespace bellbird
