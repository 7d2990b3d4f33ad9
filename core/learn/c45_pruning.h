#pragma once

#include "core/learn/tree_draft.h"

namespace bellbird {

/// The errors that C4.5 expects of a leaf, given its weight and that of its training errors.
class PessimisticErrors {
public:
    explicit PessimisticErrors(double confidence);
    double operator()(double weight, double errors) const;

private:
    double confidence_;
    /// The normal deviate that is exceeded with that probability.
    double z_ = 0;
};

enum class C45Pruning : uint8_t { RaiseSubtrees, ReplaceSubtrees, None };

/// Collapses and prunes a tree that was grown on `samples`.
void pruneC45(TreeDraft& tree, Samples samples, C45Pruning pruning, double confidence);

} // namespace bellbird
