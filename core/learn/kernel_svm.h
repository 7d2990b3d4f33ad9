#pragma once

#include "core/base/context.h"
#include "core/learn/probability.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

struct svm_node; // NOLINT(readability-identifier-naming): libsvm's name

namespace bellbird {

/// A two-class machine: its decision is bias + sum of weight * K(row, x), positive for the positive class.
struct BinaryMachine {
    struct Support {
        uint32_t row;
        float weight;
    };
    std::vector<Support> supports;
    double bias = 0;
};

struct ClassPair {
    size_t first;
    size_t second;
};

/// The pairs of a one-against-one classifier, in the order that `couplePairs` takes.
std::vector<ClassPair> pairsOf(std::span<const size_t> classes);

struct SolverOptions {
    /// The SVM's C, for the rows of each class.
    double positiveCost;
    double negativeCost;
    double tolerance = 0.001;
};

/// A two-class problem with a precomputed kernel, solved by libsvm's C-SVC on any subset of its rows.
class KernelProblem {
public:
    /// The first `positives` of `rows` rows are the positive class.
    KernelProblem(size_t rows, size_t positives);
    ~KernelProblem();

    size_t rows() const { return rows_; }
    bool isPositive(size_t row) const { return row < positives_; }
    /// Sets K(row, x) for all x. Threads may set different rows.
    void setRow(size_t row, std::span<const float> values);

    /// The memory that a problem of this size takes.
    static size_t bytesFor(size_t rows);

    /// `subset` is sorted and holds both classes. A row that it repeats counts that many times.
    BinaryMachine solve(std::span<const uint32_t> subset, const SolverOptions& options, const Context& context) const;
    /// The subset's decisions, each by a machine that saw nothing of the row's fold; none where the rest lacks a
    /// class. `folds` has an entry for every row of the problem.
    std::vector<Decision> heldOutDecisions(std::span<const uint32_t> subset, std::span<const size_t> folds,
                                           const SolverOptions& options, const Context& context) const;

private:
    double decide(const BinaryMachine& machine, size_t row) const;
    svm_node* nodesOf(size_t row) const;

    size_t rows_;
    size_t positives_;
    std::unique_ptr<svm_node[]> nodes_; // NOLINT(modernize-avoid-c-arrays): a vector would zero it first
};

} // namespace bellbird
