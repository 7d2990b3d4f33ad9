#include "core/base/text.h"
#include "core/learn/c45_pruning.h"
#include "core/learn/tree_learners.h"
#include "core/learn/tree_parameters.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace bellbird {

namespace {

/// The midpoint, with room for rounding: as floats, 2.2 may be just above the midpoint of 2.1 and 2.3.
float limitOf(const FeatureSplit& split) {
    const float rounding = std::max(std::abs(split.below), std::abs(split.above)) * 0x1p-23f;
    return std::min(split.midpoint() + rounding, std::nextafter(split.above, split.below));
}

/// Lowers each threshold to the greatest training value that is not above it. No training row changes sides, so this
/// can wait until the end, when one sorted column at a time will do.
Tree withTrainingThresholds(Tree tree, const SortedColumns& columns) {
    std::map<uint32_t, std::vector<Condition*>> testsByFeature;
    for (TreeNode& node : tree.nodes) {
        if (!node.isLeaf() && node.test.relation == Condition::Relation::AtMost) {
            testsByFeature[node.test.feature].push_back(&node.test);
        }
    }
    for (const auto& [feature, tests] : testsByFeature) {
        const std::vector<float> values = columns.sortedValues(feature);
        for (Condition* test : tests) {
            test->value = *std::prev(std::ranges::upper_bound(values, test->value));
        }
    }
    return tree;
}

class TestChooser {
public:
    TestChooser(const TreeData& data, double leastLeaf, const Context& context)
        : data_(data),
          context_(context),
          search_(data, {.leastBranch = leastLeaf,
                         .leastSide = leastLeaf,
                         .sideShare = 0.1 / data.schema().classes.size(),
                         .mostForSide = 25,
                         .leastGap = 1e-5f}),
          allHaveManyLabels_(std::ranges::all_of(data.schema().features,
                                                 [&](const InputFeature& feature) { return hasManyLabels(feature); })) {
    }

    std::optional<Condition> choose(std::span<const Sample> samples) {
        search_.setNode(samples);
        const std::vector<FeatureSplit> splits = validSplits();
        const double leastGain = meanGain(splits) - 0.001;
        const FeatureSplit* best = nullptr;
        double bestRatio = 0;
        for (const FeatureSplit& split : splits) {
            if (split.gain >= leastGain && split.gain > (bestRatio + gainTolerance) * split.branchEntropy) {
                best = &split;
                bestRatio = split.gain / split.branchEntropy;
            }
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        if (best->isByLabel()) {
            return Condition{best->feature, Condition::Relation::Equal};
        }
        return Condition{best->feature, Condition::Relation::AtMost, limitOf(*best)};
    }

private:
    /// Such a feature is nearly a row's name. Its gain is high by chance, so it does not raise the mean.
    bool hasManyLabels(const InputFeature& feature) const {
        return feature.labels.size() >= 0.3 * data_.columns().rows();
    }

    /// With each threshold's gain less the bits that it takes to name it among the candidates.
    std::vector<FeatureSplit> validSplits() {
        std::vector<FeatureSplit> splits = search_.allSplits(context_);
        for (FeatureSplit& split : splits) {
            split.gain -= split.isByLabel() ? 0 : std::log2(split.thresholds) / search_.weight();
        }
        std::erase_if(splits, [](const FeatureSplit& split) {
            return !split.balanced || (!split.isByLabel() && split.gain < gainTolerance);
        });
        return splits;
    }

    /// Infinite if no split counts toward it.
    double meanGain(std::span<const FeatureSplit> splits) const {
        double sum = 0;
        size_t counted = 0;
        for (const FeatureSplit& split : splits) {
            if (allHaveManyLabels_ || !hasManyLabels(data_.schema().features[split.feature])) {
                sum += split.gain;
                ++counted;
            }
        }
        return counted > 0 ? sum / counted : INFINITY;
    }

    const TreeData& data_;
    const Context& context_;
    SplitSearch search_;
    bool allHaveManyLabels_;
};

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed /*seed*/, const Context& context) {
    const TreeData data(part, context);
    const double leastLeaf = settings.number("c45.min_leaf");
    TestChooser chooser(data, leastLeaf, context);
    const Samples samples = samplesOf(part.examples());
    TreeDraft tree(
        data, samples, {.leastWeight = 2 * leastLeaf},
        [&](std::span<const Sample> reaching) { return chooser.choose(reaching); }, context);
    pruneC45(tree, samples, settings.choice<C45Pruning>("c45.pruning"), settings.number("c45.confidence"));
    return treeClassifier({withTrainingThresholds(tree.finish(), data.columns())}, data.schema());
}

} // namespace

Learner c45Learner() {
    const QString title = Text::tr("C4.5");
    return {
        .id = "c45",
        .title = title,
        .parameters = {leastLeafParameter("c45", title, 2),
                       {.id = "c45.pruning",
                        .section = title,
                        .label = Text::tr("Pruning"),
                        .help = Text::tr("A subtree that is not expected to make fewer errors is replaced by a leaf. "
                                         "With raising, its largest branch may take its place instead."),
                        .initial = "raise",
                        .choices = {{"raise", Text::tr("With subtree raising")},
                                    {"replace", Text::tr("Without raising")},
                                    {"none", Text::tr("None")}}},
                       {.id = "c45.confidence",
                        .section = title,
                        .label = Text::tr("Confidence"),
                        .help = Text::tr("The chance that a leaf's true error is above its estimate. A lower value "
                                         "prunes more."),
                        .initial = 0.25,
                        .range = Parameter::Range{0.0001, 0.5, false},
                        .onlyWith = Parameter::Condition{"c45.pruning", {"raise", "replace"}}}},
        .fit = fit,
        .fromJson = treeClassifierFromJson,
        .cost = [](const TrainingSize& size) { return 3e-9 * size.features * size.rows * std::log2(size.rows + 1); }};
}

} // namespace bellbird
