#pragma once

#include "core/learn/condition.h"
#include "core/learn/row_sorter.h"
#include "core/learn/samples.h"

#include <optional>

namespace bellbird {

/// Gains that differ by fewer bits than this count as equal.
inline constexpr double gainTolerance = 1e-6;

/// What the trees that grow on one training part read. The part outlives it. Immutable.
class TreeData {
public:
    TreeData(const TrainingPart& part, const Context& context);

    const ExampleSchema& schema() const { return *schema_; }
    const SortedColumns& columns() const { return *columns_; }
    /// n log2 n in fixed point, so that sums are exact and equal splits tie.
    std::span<const int64_t> wholeTerms() const { return wholeTerms_; }

private:
    const ExampleSchema* schema_;
    std::shared_ptr<const SortedColumns> columns_;
    std::vector<int64_t> wholeTerms_;
};

struct SplitRules {
    /// The weight that two branches need for a split to be `balanced`.
    double leastBranch = 0;
    /// The weight that each side of a threshold needs.
    double leastSide = 0;
    /// It also needs this share of the known weight, up to `mostForSide`.
    double sideShare = 0;
    double mostForSide = 0;
    /// A threshold between values that differ by no more than this must be significantly better than all others.
    float leastGap = 0;
};

/// The best way to split a node on one feature: by a threshold, or with a branch for each label.
struct FeatureSplit {
    uint32_t feature = 0;
    /// Information gain in bits among the rows whose value is known, times their share of the weight.
    double gain = 0;
    /// The entropy of the branches' weights, with the missing values as one more branch.
    double branchEntropy = 0;
    bool balanced = false;
    /// The admissible thresholds, of which a nominal feature has none, and the values around the first of the best.
    size_t thresholds = 0;
    float below = 0;
    float above = 0;

    bool isByLabel() const { return thresholds == 0; }
    /// Above `below` and not above `above`, even if they are adjacent floats.
    float midpoint() const;
    /// Whether the value is below the midpoint, or which label it is.
    Condition testAtMidpoint() const;
};

/// Finds the splits of one node after another. It serves one thread.
class SplitSearch {
public:
    SplitSearch(const TreeData& data, const SplitRules& rules);

    void setNode(std::span<const Sample> samples);
    double weight() const { return isWhole_ ? whole_.total : fractional_.total; }
    /// Nothing if the feature has no admissible threshold, or no known value.
    std::optional<FeatureSplit> split(uint32_t feature);
    /// The splits of all features that have one, in order. A large node's are found in parallel.
    std::vector<FeatureSplit> allSplits(const Context& context);
    /// Asks for the node's cells of a feature that will be wanted soon.
    void prefetch(uint32_t feature) const;

private:
    /// The node in one kind of weights: whole numbers, whose terms come from the table, or any.
    template <class Weight>
    struct Weighted {
        struct Item {
            uint32_t place;
            Weight weight;
        };
        struct Class {
            Weight left;
            Weight right;
            int64_t terms;
        };
        std::vector<Item> items;
        /// With every row on the right.
        std::vector<Class> unsplit;
        std::vector<Class> classes;
        std::vector<Weight> leftWeights;
        Weight total = 0;
    };
    template <class Terms>
    class Scan;

    template <class Terms>
    void fill(Weighted<typename Terms::Weight>& node, Terms terms, std::span<const Sample> samples,
              Distribution classes);

    const TreeData* data_;
    SplitRules rules_;
    ClassCounter counter_;
    RowSorter sorter_;
    std::vector<uint32_t> rows_;
    bool isWhole_ = true;
    Weighted<uint32_t> whole_;
    Weighted<double> fractional_;
};

} // namespace bellbird
