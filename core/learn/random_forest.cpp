#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/learn/tree_draft.h"
#include "core/learn/tree_learners.h"
#include "core/learn/tree_parameters.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace bellbird {

namespace {

/// Draws rows with replacement, each with a chance in proportion to its weight.
class Bootstrap {
public:
    explicit Bootstrap(const Examples& examples) : labels_(examples.labels) {
        if (std::ranges::adjacent_find(examples.weights, std::not_equal_to()) != examples.weights.end()) {
            std::inclusive_scan(examples.weights.begin(), examples.weights.end(), std::back_inserter(limits_));
        }
    }

    /// A sample's weight is the number of times that its row was drawn.
    Samples draw(Random& random) const {
        std::vector<uint32_t> draws(labels_.size());
        for (size_t draw = 0; draw < draws.size(); ++draw) {
            ++draws[drawRow(random)];
        }
        Samples samples;
        samples.reserve(draws.size());
        for (uint32_t row = 0; row < draws.size(); ++row) {
            if (draws[row] > 0) {
                samples.push_back({row, labels_[row], static_cast<double>(draws[row])});
            }
        }
        return samples;
    }

private:
    size_t drawRow(Random& random) const {
        if (limits_.empty()) {
            return random.below(labels_.size());
        }
        return std::upper_bound(limits_.begin(), limits_.end() - 1, random.uniform(0, limits_.back())) -
               limits_.begin();
    }

    std::span<const uint32_t> labels_;
    /// The running sum of the weights, unless all are equal.
    std::vector<double> limits_;
};

class TestChooser {
public:
    TestChooser(const TreeData& data, double leastLeaf, size_t tried, Random& random, const Context& context)
        : search_(data, {.leastBranch = leastLeaf, .leastSide = leastLeaf}),
          features_(data.columns().features()),
          tried_(std::min(tried, features_.size())),
          random_(random),
          context_(context) {
        std::ranges::iota(features_, 0U);
    }

    std::optional<Condition> choose(std::span<const Sample> samples) {
        search_.setNode(samples);
        for (size_t place = 0; place < tried_; ++place) {
            draw(place);
        }
        FeatureSplit best;
        for (size_t place = 0; place < features_.size() && (place < tried_ || !best.balanced); ++place) {
            if (place >= tried_) {
                draw(place);
            }
            context_.throwIfCancelled();
            const auto split = search_.split(features_[place]);
            if (split && split->balanced && split->gain > best.gain + gainTolerance) {
                best = *split;
            }
        }
        return best.balanced ? std::optional(best.testAtMidpoint()) : std::nullopt;
    }

private:
    void draw(size_t place) {
        std::swap(features_[place], features_[place + random_.below(features_.size() - place)]);
        search_.prefetch(features_[place]);
    }

    SplitSearch search_;
    /// Those drawn for the node come first.
    std::vector<uint32_t> features_;
    size_t tried_;
    Random& random_;
    const Context& context_;
};

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed seed, const Context& context) {
    const TreeData data(part, context);
    const Bootstrap bootstrap(part.examples());
    const double leastLeaf = settings.number("rf.min_leaf");
    const TreeDraft::Limits limits{2 * leastLeaf, depthLimit(settings, "rf")};
    const size_t tried =
        settings.isNumber("rf.features") ? settings.count("rf.features") : std::bit_width(part.examples().features());
    std::vector<Tree> trees(settings.count("rf.trees"));
    parallelFor(trees.size(), [&](size_t index) {
        Random random(seed.derive("tree", index));
        TestChooser chooser(data, leastLeaf, tried, random, context);
        const auto choose = [&](std::span<const Sample> reaching) { return chooser.choose(reaching); };
        trees[index] =
            TreeDraft(data, bootstrap.draw(random), limits, choose, context.part(1.0 / trees.size())).finish();
    });
    return treeClassifier(std::move(trees), data.schema());
}

} // namespace

Learner randomForestLearner() {
    const QString title = Text::tr("Random forest");
    return {.id = "rf",
            .title = title,
            .parameters = {{.id = "rf.trees",
                            .section = title,
                            .label = Text::tr("Trees"),
                            .help = Text::tr("More trees give steadier probabilities, and take longer in proportion."),
                            .initial = 100.0,
                            .range = Parameter::Range{1, 10'000}},
                           {.id = "rf.features",
                            .section = title,
                            .label = Text::tr("Features per split"),
                            .help = Text::tr("The number of features drawn at each node. The automatic number is the "
                                             "base-2 logarithm of all features, rounded down, plus 1."),
                            .initial = "auto",
                            .range = Parameter::Range{1, 1'000'000},
                            .choices = {{"auto", Text::tr("Automatic")}}},
                           leastLeafParameter("rf", title, 1),
                           depthParameter("rf", title)},
            .fit = fit,
            .fromJson = treeClassifierFromJson,
            .cost = [](const TrainingSize& size) {
                return 3e-7 * std::log2(size.features + 1) * size.rows * std::log2(size.rows + 1);
            }};
}

} // namespace bellbird
