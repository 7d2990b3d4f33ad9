#include "core/learn/tree.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/learn/probability.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

namespace {

using Relation = Condition::Relation;

static_assert(sizeof(TreeNode) == 32 && sizeof(ClassWeight) == 16, "they are stored as they are, without padding");

struct Path {
    size_t node;
    double share;
};

/// `pending` is scratch space.
void addLeafFrequencies(const Tree& tree, std::span<const float> values, std::span<double> sums,
                        std::vector<Path>& pending) {
    pending.push_back({0, 1});
    while (!pending.empty()) {
        auto [index, share] = pending.back();
        pending.pop_back();
        const TreeNode* node = &tree.nodes[index];
        while (!node->isLeaf() && !std::isnan(values[node->test.feature])) {
            index = node->firstChild + node->branchOf(values[node->test.feature]);
            node = &tree.nodes[index];
        }
        addFrequencies(tree.classesAt(index), share, sums);
        for (size_t child = node->firstChild; child < node->firstChild + node->children; ++child) {
            pending.push_back({child, share * tree.nodes[child].share});
        }
    }
}

Condition conditionOfBranch(const TreeNode& node, uint32_t branch) {
    Condition condition = node.test;
    if (condition.relation == Relation::Equal) {
        condition.value = branch;
    } else if (branch == 1) {
        condition.relation = condition.relation == Relation::AtMost ? Relation::Above : Relation::AtLeast;
    }
    return condition;
}

QString leafText(const Tree& tree, size_t node, const ExampleSchema& schema) {
    if (tree.nodes[node].share > 0) {
        return outcomeText(tree.classesAt(node), schema);
    }
    return schema.classes[commonest(tree.classesAt(node)).label].simplified() + u" (0)";
}

QString treeText(const Tree& tree, const ExampleSchema& schema) {
    // Deeper lines give their depth as a number, or a long chain's text would grow with the square of its length.
    constexpr qsizetype deepestIndent = 60;
    struct Branch {
        size_t parent;
        uint32_t number;
    };
    QString text = tree.nodes[0].isLeaf() ? leafText(tree, 0, schema) + u'\n' : QString();
    std::vector<Branch> path{{0, 0}};
    while (!path.empty()) {
        const TreeNode& parent = tree.nodes[path.back().parent];
        const uint32_t branch = path.back().number++;
        if (branch == parent.children) {
            path.pop_back();
            continue;
        }
        const qsizetype depth = std::ssize(path) - 1;
        text += QString("|   ").repeated(std::min(depth, deepestIndent));
        text += depth > deepestIndent ? QString("[%1] ").arg(depth) : QString();
        text += conditionOfBranch(parent, branch).text(schema);
        const size_t child = parent.firstChild + branch;
        text += tree.nodes[child].isLeaf() ? u": " + leafText(tree, child, schema) + u'\n' : QString("\n");
        path.push_back({child, 0});
    }
    const auto leaves = std::ranges::count_if(tree.nodes, &TreeNode::isLeaf);
    return text + u'\n' + Text::tr("Leaves: %1").arg(leaves) + u'\n' + Text::tr("Nodes: %1").arg(tree.nodes.size()) +
           u'\n';
}

void expectBranches(const Tree& tree, const TreeNode& node, const ExampleSchema& schema) {
    expect(node.test.suits(schema) && node.test.relation <= Relation::Equal && node.classes == 0);
    const InputFeature& feature = schema.features[node.test.feature];
    expect(node.children == (feature.isNominal() ? feature.labels.size() : 2));
    double shares = 0;
    for (const TreeNode& child : std::span(tree.nodes).subspan(node.firstChild, node.children)) {
        expect(child.share >= 0);
        shares += child.share;
    }
    expect(std::abs(shares - 1) < 1e-5);
}

Tree treeFromJson(const Json& json, const ExampleSchema& schema) {
    Tree tree{unpackArray<TreeNode>(json.at("nodes")), classWeightsFromJson(json.at("classes"), schema)};
    // Every node but the root is the child of just one earlier node, so there is no cycle.
    size_t reached = 1;
    for (size_t index = 0; index < tree.nodes.size(); ++index) {
        const TreeNode& node = tree.nodes[index];
        expect(index < reached && size_t{node.firstClass} + node.classes <= tree.classWeights.size());
        if (node.isLeaf()) {
            expect(node.classes > 0);
        } else {
            expect(node.firstChild == reached && reached + node.children <= tree.nodes.size());
            reached += node.children;
            expectBranches(tree, node, schema);
        }
    }
    expect(reached == tree.nodes.size());
    return tree;
}

class TreeClassifier : public Classifier {
public:
    TreeClassifier(std::vector<Tree> trees, size_t classes) : trees_(std::move(trees)), classes_(classes) {}

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override {
        constexpr size_t rowsPerTask = 128;
        ClassProbabilities result(queries.rows(), classes_);
        parallelChunks(queries.rows(), rowsPerTask, [&](size_t begin, size_t end) {
            std::vector<Path> pending;
            for (const Tree& tree : trees_) {
                context.throwIfCancelled();
                for (size_t row = begin; row < end; ++row) {
                    addLeafFrequencies(tree, queries.values().row(row), result.row(row), pending);
                }
            }
            for (size_t row = begin; row < end; ++row) {
                scaleToSumOne(result.row(row));
            }
        });
        return result;
    }

    Json toJson(PartWriter& /*parts*/) const override {
        Json trees = Json::array();
        for (const Tree& tree : trees_) {
            trees.push_back(
                {{"nodes", packArray<TreeNode>(tree.nodes)}, {"classes", packArray<ClassWeight>(tree.classWeights)}});
        }
        return {{"trees", std::move(trees)}};
    }

    std::optional<QString> describe(const ExampleSchema& schema) const override {
        return trees_.size() == 1 ? std::optional(treeText(trees_.front(), schema)) : std::nullopt;
    }

private:
    std::vector<Tree> trees_;
    size_t classes_;
};

} // namespace

ClassifierPointer treeClassifier(std::vector<Tree> trees, const ExampleSchema& schema) {
    return std::make_shared<TreeClassifier>(std::move(trees), schema.classes.size());
}

ClassifierPointer treeClassifierFromJson(const Json& json, const ExampleSchema& schema, PartReader& /*parts*/) {
    std::vector<Tree> trees;
    for (const Json& tree : json.at("trees")) {
        trees.push_back(treeFromJson(tree, schema));
    }
    expect(!trees.empty());
    return treeClassifier(std::move(trees), schema);
}

} // namespace bellbird
