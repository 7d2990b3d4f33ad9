#pragma once

#include "core/learn/kernel_svm.h"
#include "core/learn/learner.h"
#include "core/learn/scaled_rows.h"
#include "core/learn/svm_kernel.h"

namespace bellbird {

/// One machine for each pair of the classes that have training rows.
class PairwiseSvm final : public Classifier {
public:
    static constexpr size_t mostClasses = 1000;

    struct Pair {
        /// Positive for the pair's first class. Its supports are among the scaled rows of the two classes.
        BinaryMachine machine;
        /// Either every pair has one, or the machines vote.
        std::optional<Sigmoid> sigmoid;
        /// A linear machine may have this in place of supports: a weight for each column of the rows' vectors.
        std::vector<float> normal;
    };

    /// `pairs` is in the order of `pairsOf` the present classes.
    PairwiseSvm(std::shared_ptr<const ScaledRows> rows, SvmKernel kernel, std::vector<Pair> pairs);
    static ClassifierPointer fromJson(const Json& json, const ExampleSchema& schema, PartReader& parts);

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override;
    Json toJson(PartWriter& parts) const override;

private:
    void classify(const QueryBlock& block, ClassProbabilities& result, const Context& context) const;
    void classifyByNormals(const PaddedMatrix& scaled, size_t firstQuery, ClassProbabilities& result,
                           const Context& context) const;
    void addLinearDecisions(std::span<const float> vector, std::span<double> decisions) const;
    void conclude(std::span<const double> decisions, std::span<double> probabilities) const;
    void vote(std::span<const double> decisions, std::span<double> probabilities) const;
    void couple(std::span<const double> decisions, std::span<double> probabilities) const;

    std::shared_ptr<const ScaledRows> rows_;
    SvmKernel kernel_;
    std::vector<Pair> pairs_;
    std::vector<size_t> present_;
    /// The classes of each pair, as indices into `present_`.
    std::vector<ClassPair> sides_;
    /// For each present class, a vector for each opponent: the weights of the class's rows in their machine.
    std::vector<ProductTable> weights_;
    /// A row for each pair, or none if no pair has a normal.
    PaddedMatrix normals_;
};

} // namespace bellbird
