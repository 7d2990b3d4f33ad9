#pragma once

#include "core/learn/condition.h"
#include "core/learn/learner.h"
#include "core/learn/samples.h"

namespace bellbird {

struct TreeNode {
    /// What leads to the first of two branches, AtMost or Below; or Equal, with a branch for each label.
    Condition test;
    uint32_t firstChild = 0;
    /// A leaf has none.
    uint32_t children = 0;
    /// Where its class weights are among the tree's.
    uint32_t firstClass = 0;
    uint32_t classes = 0;
    /// The share of its parent's training weight that came here.
    float share = 1;

    bool isLeaf() const { return children == 0; }
    /// For a value that is not missing.
    uint32_t branchOf(float value) const {
        if (test.relation == Condition::Relation::Equal) {
            return static_cast<uint32_t>(value);
        }
        return static_cast<uint32_t>(test.relation == Condition::Relation::AtMost ? value > test.value
                                                                                  : value >= test.value);
    }
};

/// A decision tree. The nodes lie level by level, the root first. Only leaves have class weights, and a leaf that
/// no training row reached has those of its parent.
struct Tree {
    std::vector<TreeNode> nodes;
    std::vector<ClassWeight> classWeights;

    Distribution classesAt(size_t node) const {
        return Distribution(classWeights).subspan(nodes[node].firstClass, nodes[node].classes);
    }
};

/// Gives the mean of the trees' leaf frequencies, unsmoothed. A row whose value is missing goes down every branch,
/// in proportion to the training weight that did. A single tree can be described: a line for each branch, and at
/// each leaf its class, the weight of its training rows and that of its errors.
ClassifierPointer treeClassifier(std::vector<Tree> trees, const ExampleSchema& schema);
ClassifierPointer treeClassifierFromJson(const Json& json, const ExampleSchema& schema, PartReader& parts);

} // namespace bellbird
