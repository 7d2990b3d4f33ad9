#include "core/base/text.h"
#include "core/learn/tree_draft.h"
#include "core/learn/tree_learners.h"
#include "core/learn/tree_parameters.h"

#include <cmath>

namespace bellbird {

namespace {

std::optional<Condition> bestTest(std::span<const FeatureSplit> splits) {
    FeatureSplit best;
    for (const FeatureSplit& split : splits) {
        if (split.gain > best.gain + gainTolerance) {
            best = split;
        }
    }
    return best.balanced ? std::optional(best.testAtMidpoint()) : std::nullopt;
}

void pruneOn(TreeDraft& tree, Samples heldOut) {
    std::vector<double> errors(tree.size());
    std::vector<uint64_t> answers(tree.size());
    tree.send(0, std::move(heldOut), TreeDraft::Shares::OfThoseCounted, [&](const TreeDraft::Arrival& arrival) {
        const TreeNode& node = tree.node(arrival.node);
        if (node.classes > 0) {
            answers[arrival.node] = commonest(tree.classesAt(arrival.node)).label;
        }
        // A child without rows keeps this answer.
        std::fill_n(answers.begin() + node.firstChild, node.children, answers[arrival.node]);
        for (const Sample& sample : arrival.samples) {
            errors[arrival.node] += sample.label != answers[arrival.node] ? sample.weight : 0;
        }
    });
    tree.pruneByErrors(std::move(errors), weightTolerance);
}

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed seed, const Context& context) {
    const TreeData data(part, context);
    const double leastLeaf = settings.number("reptree.min_leaf");
    const std::optional<size_t> folds = pruningFolds(settings, "reptree");
    const Samples samples = samplesOf(part.examples());
    Random random(seed);
    PruningSplit rows = folds ? splitForPruning(samples, *folds, random) : PruningSplit{samples, {}};

    SplitSearch search(data, {.leastBranch = leastLeaf});
    const auto choose = [&](std::span<const Sample> reaching) {
        search.setNode(reaching);
        return bestTest(search.allSplits(context));
    };
    TreeDraft tree(data, std::move(rows.growing), {2 * leastLeaf, depthLimit(settings, "reptree")}, choose, context);
    if (folds) {
        pruneOn(tree, std::move(rows.pruning));
        tree.send(0, samples, TreeDraft::Shares::OfThoseSent,
                  [&](const TreeDraft::Arrival& arrival) { tree.count(arrival); });
    }
    return treeClassifier({tree.finish()}, data.schema());
}

} // namespace

Learner repTreeLearner() {
    const QString title = Text::tr("REPTree");
    return {
        .id = "reptree",
        .title = title,
        .parameters = {leastLeafParameter("reptree", title, 2), depthParameter("reptree", title),
                       pruningFoldsParameter("reptree", title)},
        .fit = fit,
        .fromJson = treeClassifierFromJson,
        .cost = [](const TrainingSize& size) { return 1.5e-9 * size.features * size.rows * std::log2(size.rows + 1); }};
}

} // namespace bellbird
