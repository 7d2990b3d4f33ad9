#pragma once

#include "core/learn/split_search.h"
#include "core/learn/tree.h"

namespace bellbird {

/// A tree while it is grown and pruned. Node 0 is the root, a child comes after its parent, and every node has the
/// class weights of the rows last counted there. Nothing recurses, so a tree may be as deep as it has rows.
class TreeDraft {
public:
    /// A node is a leaf if it is pure, lighter than `leastWeight` or `depth` tests from the root.
    struct Limits {
        double leastWeight = 0;
        size_t depth = SIZE_MAX;
    };
    /// Nothing makes the node a leaf.
    using ChooseTest = std::function<std::optional<Condition>(std::span<const Sample>)>;
    struct Arrival {
        size_t node;
        size_t depth;
        std::span<const Sample> samples;
    };
    /// A row whose value is missing is shared among the branches in proportion to some rows' weight.
    enum class Shares : uint8_t { OfThoseSent, OfThoseCounted };

    /// Grows the tree, and advances the context by its whole. The data outlives the draft.
    TreeDraft(const TreeData& data, Samples samples, Limits limits, const ChooseTest& choose, const Context& context);

    size_t size() const { return tree_.nodes.size(); }
    const TreeNode& node(size_t index) const { return tree_.nodes[index]; }
    Distribution classesAt(size_t index) const { return tree_.classesAt(index); }

    /// Sends samples down from a node, and shows `visit` what arrives there and at each node below, parents first.
    void send(size_t from, Samples samples, Shares shares, const std::function<void(const Arrival&)>& visit) const;
    /// Makes these the node's class weights.
    void count(const Arrival& arrival);

    void makeLeaf(size_t index) { tree_.nodes[index].children = 0; }
    /// Puts a child's test and branches in the place of its parent's.
    void raise(size_t parent, size_t child) { tree_.nodes[parent] = tree_.nodes[child]; }
    /// Bottom-up, makes a leaf of every node whose errors as one are not above its subtree's by `margin` or more.
    void pruneByErrors(std::vector<double> errorsAsLeaf, double margin);

    Tree finish() const;

private:
    void branch(size_t index, const Condition& test);

    const TreeData* data_;
    Context context_;
    ClassCounter counter_;
    Tree tree_;
};

} // namespace bellbird
