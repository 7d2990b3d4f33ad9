#include "core/learn/split_search.h"

#include "core/base/parallel.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

// The entropy of a set, times its weight W, is term(W) minus the sum of term(w) over its classes, where term(w) is
// w log2 w. Moving one row across a threshold changes four terms, whatever the number of classes.
namespace bellbird {

namespace {

struct WholeTerms {
    using Weight = uint32_t;
    static constexpr double scale = 0x1p36;
    /// Sums of terms stay below 2^63.
    static constexpr size_t mostWeight = size_t{1} << 20;

    const int64_t* table;
    double total;

    int64_t operator()(Weight weight) const { return table[weight]; }
    double bits(int64_t terms) const { return terms / (scale * total); }
    static Weight atLeast(double weight) { return static_cast<Weight>(weight + (1 - weightTolerance)); }
};

struct FractionalTerms {
    using Weight = double;
    static constexpr double scale = 0x1p56;

    double total;

    int64_t operator()(Weight weight) const {
        const double share = weight / total;
        return share > 0 ? static_cast<int64_t>(share * std::log2(share) * scale) : 0;
    }
    static double bits(int64_t terms) { return terms / scale; }
    static Weight atLeast(double weight) { return weight - weightTolerance; }
};

} // namespace

TreeData::TreeData(const TrainingPart& part, const Context& context)
    : schema_(part.examples().schema.get()),
      columns_(SortedColumns::of(part, context)),
      wholeTerms_(std::min(columns_->rows(), WholeTerms::mostWeight) + 1) {
    for (size_t weight = 1; weight < wholeTerms_.size(); ++weight) {
        wholeTerms_[weight] = std::llround(weight * std::log2(weight) * WholeTerms::scale);
    }
}

float FeatureSplit::midpoint() const {
    const float middle = std::midpoint(below, above);
    return middle > below ? middle : above;
}

Condition FeatureSplit::testAtMidpoint() const {
    return isByLabel() ? Condition{feature, Condition::Relation::Equal}
                       : Condition{feature, Condition::Relation::Below, midpoint()};
}

/// One pass over the node's rows in the order of one feature.
template <class Terms>
class SplitSearch::Scan {
public:
    using Weight = Terms::Weight;

    Scan(SplitSearch& search, Weighted<Weight>& node, Terms terms, uint32_t feature)
        : rules_(search.rules_),
          node_(node),
          term_(terms),
          column_(search.data_->columns().column(feature)),
          rows_(search.rows_),
          feature_(feature),
          isNominal_(search.data_->schema().features[feature].isNominal()) {
        const RowSorter::Order order = search.sorter_.sort(column_, rows_);
        order_ = order.known;
        std::ranges::copy(node_.unsplit, node_.classes.begin());
        for (const uint32_t index : order.missing) {
            const auto [place, weight] = node_.items[index];
            node_.classes[place].right -= weight;
            missing_ += weight;
        }
        for (auto& entry : node_.classes) {
            entry.terms = order.missing.empty() ? entry.terms : term_(entry.right);
            classTerms_ += entry.terms;
        }
        known_ = node_.total - missing_;
    }

    std::optional<FeatureSplit> best() {
        if (order_.empty()) {
            return std::nullopt;
        }
        return isNominal_ ? byLabel() : byThreshold();
    }

private:
    float valueAt(size_t step) const { return column_[rows_[order_[step]]].value; }

    FeatureSplit outcome(int64_t impurity, int64_t branchTerms, bool balanced) const {
        return {.feature = feature_,
                .gain = term_.bits(term_(known_) - classTerms_ - impurity),
                .branchEntropy = term_.bits(term_(node_.total) - branchTerms - term_(missing_)),
                .balanced = balanced};
    }

    std::optional<FeatureSplit> byThreshold() {
        const Weight leastSide =
            Terms::atLeast(std::max(rules_.leastSide, std::min(rules_.sideShare * known_, rules_.mostForSide)));
        // The step takes the impurity's lowest bits, so one minimum finds the first of the best without a branch.
        const auto stepBits = static_cast<int64_t>(std::bit_ceil(rows_.size()) - 1);
        const Terms term = term_;
        const Weight known = known_;
        const float leastGap = rules_.leastGap;
        const auto* items = node_.items.data();
        auto* classes = node_.classes.data();
        Weight* leftWeights = node_.leftWeights.data();
        int64_t best = INT64_MAX;
        int64_t bestNarrow = INT64_MAX;
        int64_t classTerms = classTerms_;
        size_t refused = 0;
        size_t narrowCount = 0;
        Weight left = 0;
        float next = valueAt(0);
        const auto steps = static_cast<int64_t>(order_.size() - 1);
        for (int64_t step = 0; step < steps; ++step) {
            const auto [place, weight] = items[order_[step]];
            auto& moved = classes[place];
            moved.left += weight;
            moved.right -= weight;
            const int64_t terms = term(moved.left) + term(moved.right);
            classTerms += terms - std::exchange(moved.terms, terms);
            left += weight;
            leftWeights[step] = left;
            const float value = std::exchange(next, valueAt(step + 1));
            if (next <= value || left < leastSide || known - left < leastSide) {
                ++refused;
                continue;
            }
            const int64_t impurity = ((term(left) + term(known - left) - classTerms) & ~stepBits) | step;
            if (next - value <= leastGap) {
                [[unlikely]] bestNarrow = std::min(bestNarrow, impurity);
                ++narrowCount;
            } else {
                best = std::min(best, impurity);
            }
        }
        if (narrowCount > 0 && isSignificantlyPurer(bestNarrow, best, narrowCount)) {
            best = bestNarrow;
        } else {
            refused += narrowCount;
        }
        if (best == INT64_MAX) {
            return std::nullopt;
        }
        const size_t step = best & stepBits;
        left = leftWeights[step];
        FeatureSplit split = outcome(best & ~stepBits, term(left) + term(known - left),
                                     std::min(left, known - left) >= Terms::atLeast(rules_.leastBranch));
        split.thresholds = steps - refused;
        split.below = valueAt(step);
        split.above = valueAt(step + 1);
        return split;
    }

    /// Whether the best of `candidateCount` thresholds removes a quarter of the impurity of `baseline`, and more bits
    /// than chance would: those to name it, and two per degree of freedom. A `baseline` of INT64_MAX means no split.
    bool isSignificantlyPurer(int64_t impurity, int64_t baseline, size_t candidateCount) const {
        baseline = std::min(baseline, term_(known_) - classTerms_);
        const double chanceBits = std::log2(candidateCount) + 2.0 * (node_.classes.size() - 1);
        return baseline - impurity > baseline / 4 && term_.bits(baseline - impurity) * term_.total > chanceBits;
    }

    /// The rows of each label are a run in the order.
    FeatureSplit byLabel() {
        int64_t branchTerms = 0;
        int64_t classTerms = 0;
        size_t largeBranches = 0;
        for (size_t begin = 0, end = 0; begin < order_.size(); begin = end) {
            Weight branch = 0;
            for (const float label = valueAt(begin); end < order_.size() && valueAt(end) == label; ++end) {
                const auto [place, weight] = node_.items[order_[end]];
                node_.classes[place].left += weight;
                branch += weight;
            }
            for (const uint32_t index : order_.subspan(begin, end - begin)) {
                classTerms += term_(std::exchange(node_.classes[node_.items[index].place].left, 0));
            }
            branchTerms += term_(branch);
            largeBranches += branch >= Terms::atLeast(rules_.leastBranch) ? 1 : 0;
        }
        return outcome(branchTerms - classTerms, branchTerms, largeBranches >= 2);
    }

    const SplitRules& rules_;
    Weighted<Weight>& node_;
    Terms term_;
    Column column_;
    std::span<const uint32_t> rows_;
    uint32_t feature_;
    bool isNominal_;
    std::span<const uint32_t> order_;
    Weight known_ = 0;
    Weight missing_ = 0;
    int64_t classTerms_ = 0;
};

SplitSearch::SplitSearch(const TreeData& data, const SplitRules& rules)
    : data_(&data), rules_(rules), counter_(data.schema().classes.size()) {}

void SplitSearch::setNode(std::span<const Sample> samples) {
    rows_.resize(samples.size());
    std::ranges::transform(samples, rows_.begin(), &Sample::row);
    const Distribution classes = counter_.count(samples);
    const double total = totalWeight(classes);
    isWhole_ = total < data_->wholeTerms().size() &&
               std::ranges::all_of(
                   samples, [](const Sample& sample) { return sample.weight == static_cast<uint32_t>(sample.weight); });
    if (isWhole_) {
        fill(whole_, WholeTerms{data_->wholeTerms().data(), total}, samples, classes);
    } else {
        fill(fractional_, FractionalTerms{total}, samples, classes);
    }
}

template <class Terms>
void SplitSearch::fill(Weighted<typename Terms::Weight>& node, Terms terms, std::span<const Sample> samples,
                       Distribution classes) {
    using Weight = Terms::Weight;
    node.total = static_cast<Weight>(terms.total);
    node.items.resize(samples.size());
    node.leftWeights.resize(samples.size());
    for (size_t index = 0; index < samples.size(); ++index) {
        node.items[index] = {counter_.placeOf(samples[index].label), static_cast<Weight>(samples[index].weight)};
    }
    node.unsplit.resize(classes.size());
    node.classes.resize(classes.size());
    for (size_t place = 0; place < classes.size(); ++place) {
        const auto weight = static_cast<Weight>(classes[place].weight);
        node.unsplit[place] = {0, weight, terms(weight)};
    }
}

std::optional<FeatureSplit> SplitSearch::split(uint32_t feature) {
    if (isWhole_) {
        return Scan(*this, whole_, WholeTerms{data_->wholeTerms().data(), 1.0 * whole_.total}, feature).best();
    }
    return Scan(*this, fractional_, FractionalTerms{fractional_.total}, feature).best();
}

void SplitSearch::prefetch(uint32_t feature) const {
    // With more rows, the sorter has enough loads in flight by itself.
    constexpr size_t mostRows = 64;
    if (rows_.size() <= mostRows) {
        const Column column = data_->columns().column(feature);
        for (const uint32_t row : rows_) {
            hwy::Prefetch(&column[row]);
        }
    }
}

std::vector<FeatureSplit> SplitSearch::allSplits(const Context& context) {
    constexpr size_t cellsPerTask = 200'000;
    constexpr size_t leastFeaturesPerTask = 8;
    const size_t features = data_->columns().features();
    const size_t featuresPerTask = std::max(leastFeaturesPerTask, cellsPerTask / rows_.size());
    const auto splitsOf = [&](SplitSearch& search, size_t begin, size_t end) {
        context.throwIfCancelled();
        std::vector<FeatureSplit> splits;
        splits.reserve(end - begin);
        for (size_t feature = begin; feature < end; ++feature) {
            prefetch(std::min(feature + 2, end - 1));
            if (const auto found = search.split(feature)) {
                splits.push_back(*found);
            }
        }
        return splits;
    };
    if (features <= featuresPerTask) {
        return splitsOf(*this, 0, features);
    }
    std::vector<std::vector<FeatureSplit>> pieces((features + featuresPerTask - 1) / featuresPerTask);
    parallelChunks(features, featuresPerTask, [&](size_t begin, size_t end) {
        SplitSearch own = *this;
        pieces[begin / featuresPerTask] = splitsOf(own, begin, end);
    });
    std::vector<FeatureSplit> splits;
    for (const auto& piece : pieces) {
        splits.insert(splits.end(), piece.begin(), piece.end());
    }
    return splits;
}

} // namespace bellbird
