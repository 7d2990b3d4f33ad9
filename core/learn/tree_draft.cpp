#include "core/learn/tree_draft.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {

namespace {

/// Deals a node's samples to its branches.
class Divider {
public:
    /// Takes a copy, sorted by branch, with the samples whose value is missing last.
    void divide(const TreeNode& node, Column column, std::span<const Sample> samples) {
        const uint32_t missing = node.children;
        branches_.resize(samples.size());
        starts_.assign(missing + 2, 0);
        for (size_t index = 0; index < samples.size(); ++index) {
            const float value = column[samples[index].row].value;
            branches_[index] = std::isnan(value) ? missing : node.branchOf(value);
            ++starts_[branches_[index]];
        }
        std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
        sorted_.resize(samples.size());
        for (size_t index = samples.size(); index-- > 0;) {
            sorted_[--starts_[branches_[index]]] = samples[index];
        }
    }

    std::span<const Sample> known(size_t branch) const {
        return std::span(sorted_).subspan(starts_[branch], starts_[branch + 1] - starts_[branch]);
    }
    std::span<const Sample> missing() const { return known(starts_.size() - 2); }

private:
    std::vector<uint32_t> branches_;
    std::vector<size_t> starts_;
    Samples sorted_;
};

double weightOf(std::span<const Sample> samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0,
                           [](double sum, const Sample& sample) { return sum + sample.weight; });
}

/// The share of each branch's weight; all are equal if there is no weight.
template <class WeightOfBranch>
std::vector<double> branchShares(size_t branches, WeightOfBranch weightOfBranch) {
    std::vector<double> shares(branches);
    double total = 0;
    for (size_t branch = 0; branch < branches; ++branch) {
        shares[branch] = weightOfBranch(branch);
        total += shares[branch];
    }
    for (double& share : shares) {
        share = total > 0 ? share / total : 1.0 / branches;
    }
    return shares;
}

void appendScaled(Samples& to, std::span<const Sample> samples, double factor) {
    for (const Sample& sample : samples) {
        if (const double weight = sample.weight * factor; weight > 0) {
            to.push_back({sample.row, sample.label, weight});
        }
    }
}

} // namespace

TreeDraft::TreeDraft(const TreeData& data, Samples samples, Limits limits, const ChooseTest& choose,
                     const Context& context)
    : data_(&data), context_(context), counter_(data.schema().classes.size()), tree_{.nodes = {TreeNode()}} {
    constexpr double progressStep = 0.05;
    const double total = weightOf(samples);
    double unreported = 0;
    send(0, std::move(samples), Shares::OfThoseSent, [&](const Arrival& arrival) {
        count(arrival);
        const Distribution classes = classesAt(arrival.node);
        const double weight = totalWeight(classes);
        const bool stops = errorWeight(classes) < weightTolerance || weight < limits.leastWeight - weightTolerance ||
                           arrival.depth >= limits.depth;
        if (const auto test = stops ? std::nullopt : choose(arrival.samples)) {
            branch(arrival.node, *test);
            return;
        }
        unreported += weight / total;
        if (unreported > progressStep) {
            context.advance(std::exchange(unreported, 0));
        }
    });
    context.advance(unreported);
}

void TreeDraft::branch(size_t index, const Condition& test) {
    const InputFeature& feature = data_->schema().features[test.feature];
    TreeNode& parent = tree_.nodes[index];
    parent.test = test;
    parent.firstChild = size();
    parent.children = feature.isNominal() ? feature.labels.size() : 2;
    tree_.nodes.resize(size() + parent.children);
}

void TreeDraft::send(size_t from, Samples samples, Shares shares,
                     const std::function<void(const Arrival&)>& visit) const {
    // `samples` is a stack as well: those of the last pending node are on top, from `start`.
    struct Pending {
        size_t node;
        size_t depth;
        size_t start;
    };
    std::vector<Pending> pending{{from, 0, 0}};
    Divider divider;
    while (!pending.empty()) {
        context_.throwIfCancelled();
        const auto [index, depth, start] = pending.back();
        pending.pop_back();
        const auto arrived = std::span(samples).subspan(start);
        visit({index, depth, arrived});
        const TreeNode& parent = node(index);
        if (parent.isLeaf()) {
            samples.resize(start);
            continue;
        }
        divider.divide(parent, data_->columns().column(parent.test.feature), arrived);
        samples.resize(start);
        const auto missingShares = branchShares(divider.missing().empty() ? 0 : parent.children, [&](size_t branch) {
            return shares == Shares::OfThoseSent ? weightOf(divider.known(branch))
                                                 : totalWeight(classesAt(parent.firstChild + branch));
        });
        for (size_t branch = 0; branch < parent.children; ++branch) {
            pending.push_back({parent.firstChild + branch, depth + 1, samples.size()});
            samples.insert(samples.end(), divider.known(branch).begin(), divider.known(branch).end());
            if (!missingShares.empty()) {
                appendScaled(samples, divider.missing(), missingShares[branch]);
            }
        }
    }
}

void TreeDraft::count(const Arrival& arrival) {
    const Distribution classes = counter_.count(arrival.samples);
    TreeNode& counted = tree_.nodes[arrival.node];
    counted.firstClass = tree_.classWeights.size();
    counted.classes = classes.size();
    tree_.classWeights.insert(tree_.classWeights.end(), classes.begin(), classes.end());
}

void TreeDraft::pruneByErrors(std::vector<double> errorsAsLeaf, double margin) {
    std::vector<double> errors = std::move(errorsAsLeaf);
    for (size_t index = size(); index-- > 0;) {
        if (node(index).isLeaf()) {
            continue;
        }
        const auto below = std::span(errors).subspan(node(index).firstChild, node(index).children);
        const double subtreeErrors = std::accumulate(below.begin(), below.end(), 0.0);
        if (errors[index] < subtreeErrors + margin) {
            makeLeaf(index);
        } else {
            errors[index] = subtreeErrors;
        }
    }
}

Tree TreeDraft::finish() const {
    struct Source {
        size_t node;
        /// The nearest node at or above it that has rows.
        size_t counted;
        float share;
    };
    std::vector<Source> sources{{0, 0, 1}};
    Tree finished;
    finished.nodes.reserve(size());
    for (size_t index = 0; index < sources.size(); ++index) {
        const Source source = sources[index];
        const TreeNode& drafted = node(source.node);
        TreeNode& copy = finished.nodes.emplace_back();
        copy.share = source.share;
        if (drafted.isLeaf() || drafted.classes == 0) {
            const Distribution classes = classesAt(source.counted);
            copy.firstClass = finished.classWeights.size();
            copy.classes = classes.size();
            finished.classWeights.insert(finished.classWeights.end(), classes.begin(), classes.end());
            continue;
        }
        copy.test = drafted.test;
        copy.firstChild = sources.size();
        copy.children = drafted.children;
        const double weight = totalWeight(classesAt(source.node));
        for (size_t child = drafted.firstChild; child < drafted.firstChild + drafted.children; ++child) {
            sources.push_back({child, node(child).classes > 0 ? child : source.node,
                               static_cast<float>(totalWeight(classesAt(child)) / weight)});
        }
    }
    finished.nodes.shrink_to_fit();
    finished.classWeights.shrink_to_fit();
    return finished;
}

} // namespace bellbird
