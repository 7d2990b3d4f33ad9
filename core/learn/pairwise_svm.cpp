#include "core/learn/pairwise_svm.h"

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/numeric/panels.h"
#include "core/numeric/vectors.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

PairwiseSvm::PairwiseSvm(std::shared_ptr<const ScaledRows> rows, SvmKernel kernel, std::vector<Pair> pairs)
    : rows_(std::move(rows)), kernel_(kernel), pairs_(std::move(pairs)), present_(rows_->presentClasses()) {
    std::vector<size_t> indices = indicesBelow(present_.size());
    sides_ = pairsOf(indices);

    std::vector<PaddedMatrix> weights;
    weights.reserve(present_.size());
    for (const size_t label : present_) {
        weights.emplace_back(present_.size(), rows_->classSize(label));
    }
    for (size_t index = 0; index < pairs_.size(); ++index) {
        for (const auto [row, weight] : pairs_[index].machine.supports) {
            auto [own, opponent] = sides_[index];
            if (rows_->labels()[row] != present_[own]) {
                std::swap(own, opponent);
            }
            weights[own].row(opponent)[row - rows_->classStart(present_[own])] += weight;
        }
    }
    weights_ = std::vector<ProductTable>(weights.begin(), weights.end());

    if (std::ranges::any_of(pairs_, [](const Pair& pair) { return !pair.normal.empty(); })) {
        normals_ = PaddedMatrix(pairs_.size(), rows_->vectors().columns());
        for (size_t index = 0; index < pairs_.size(); ++index) {
            std::ranges::copy(pairs_[index].normal, normals_.row(index).begin());
        }
    }
}

ClassProbabilities PairwiseSvm::probabilities(const QueryBatch& queries, const Context& context) const {
    ClassProbabilities result(queries.rows(), rows_->classes());
    if (std::ranges::none_of(pairs_, [](const Pair& pair) { return pair.normal.empty(); })) {
        parallelChunks(queries.rows(), queryBlockRows, [&](size_t begin, size_t end) {
            classifyByNormals(rows_->scale(queries.values(), begin, end), begin, result, context);
        });
    } else {
        forEachQueryBlock(rows_, queries, context, [&](const QueryBlock& block) { classify(block, result, context); });
    }
    return result;
}

void PairwiseSvm::classify(const QueryBlock& block, ClassProbabilities& result, const Context& context) const {
    PaddedMatrix kernelValues(tileRows, rows_->rows());
    std::vector<PaddedMatrix> sums;
    sums.reserve(weights_.size());
    for (const ProductTable& table : weights_) {
        sums.push_back(table.makeProducts(tileRows));
    }
    const PaddedMatrix vectors = normals_.rows() > 0 ? rows_->encoding().encode(block.values) : PaddedMatrix();
    std::vector<double> decisions(pairs_.size());
    for (size_t first = 0; first < block.values.rows(); first += tileRows) {
        const size_t count = std::min(tileRows, block.values.rows() - first);
        for (size_t query = 0; query < count; ++query) {
            const auto values = kernelValues.row(query);
            std::ranges::copy(block.products.row(first + query).first(values.size()), values.begin());
            applyKernel(kernel_, block.squaredLengths[first + query], rows_->squaredLengths(), values);
        }
        for (size_t own = 0; own < present_.size(); ++own) {
            const size_t start = rows_->classStart(present_[own]);
            weights_[own].multiply({&kernelValues.row(0)[start], count, kernelValues.stride(), rows_->rows() - start},
                                   sums[own]);
        }
        for (size_t query = 0; query < count; ++query) {
            context.throwIfCancelled();
            for (size_t index = 0; index < pairs_.size(); ++index) {
                const auto [a, b] = sides_[index];
                const double decision = pairs_[index].machine.bias + sums[a].row(query)[b] + sums[b].row(query)[a];
                decisions[index] = std::isfinite(decision) ? decision : 0;
            }
            if (normals_.rows() > 0) {
                addLinearDecisions(vectors.paddedRow(first + query), decisions);
            }
            conclude(decisions, result.row(block.firstQuery + first + query));
        }
    }
}

/// With no supports, the products with the training rows are not needed.
void PairwiseSvm::classifyByNormals(const PaddedMatrix& scaled, size_t firstQuery, ClassProbabilities& result,
                                    const Context& context) const {
    const PaddedMatrix vectors = rows_->encoding().encode(scaled);
    std::vector<double> decisions(pairs_.size());
    for (size_t query = 0; query < vectors.rows(); ++query) {
        context.throwIfCancelled();
        std::ranges::transform(pairs_, decisions.begin(), [](const Pair& pair) { return pair.machine.bias; });
        addLinearDecisions(vectors.paddedRow(query), decisions);
        conclude(decisions, result.row(firstQuery + query));
    }
}

void PairwiseSvm::addLinearDecisions(std::span<const float> vector, std::span<double> decisions) const {
    for (size_t index = 0; index < decisions.size(); ++index) {
        const float product = dot(normals_.paddedRow(index), vector);
        decisions[index] += std::isfinite(product) ? product : 0;
    }
}

void PairwiseSvm::conclude(std::span<const double> decisions, std::span<double> probabilities) const {
    if (!pairs_.empty() && pairs_.front().sigmoid) {
        couple(decisions, probabilities);
    } else {
        vote(decisions, probabilities);
    }
}

void PairwiseSvm::vote(std::span<const double> decisions, std::span<double> probabilities) const {
    // A present class beats every absent one.
    for (const size_t label : present_) {
        probabilities[label] = pairs_.empty() ? 1 : static_cast<double>(rows_->classes() - present_.size());
    }
    for (size_t index = 0; index < decisions.size(); ++index) {
        ++probabilities[present_[decisions[index] >= 0 ? sides_[index].first : sides_[index].second]];
    }
    scaleToSumOne(probabilities);
}

void PairwiseSvm::couple(std::span<const double> decisions, std::span<double> probabilities) const {
    std::vector<double> firstWins(decisions.size());
    std::ranges::transform(pairs_, decisions, firstWins.begin(), [](const Pair& pair, double decision) {
        return pair.sigmoid.value_or(Sigmoid())(decision);
    });
    std::ranges::copy(couplePairs(firstWins, present_, rows_->classes()), probabilities.begin());
}

Json PairwiseSvm::toJson(PartWriter& parts) const {
    Json pairs = Json::array();
    for (const auto& [machine, sigmoid, normal] : pairs_) {
        // Never both, so that a release that knows no normals refuses the model.
        Json& stored =
            pairs.emplace_back(normal.empty() ? Json{{"supports", packArray<BinaryMachine::Support>(machine.supports)}}
                                              : Json{{"normal", packArray<float>(normal)}});
        stored["bias"] = machine.bias;
        if (sigmoid) {
            stored["slope"] = sigmoid->slope;
            stored["offset"] = sigmoid->offset;
        }
    }
    return {{"rows", rows_->toJson(parts)}, {"kernel", kernelToJson(kernel_)}, {"pairs", std::move(pairs)}};
}

ClassifierPointer PairwiseSvm::fromJson(const Json& json, const ExampleSchema& schema, PartReader& parts) {
    auto rows = ScaledRows::fromJson(json.at("rows"), schema, parts);
    const std::vector<size_t> present = rows->presentClasses();
    expect(present.size() <= mostClasses && json.at("pairs").size() == present.size() * (present.size() - 1) / 2);
    const auto finite = [](double number) {
        expect(std::isfinite(number));
        return number;
    };
    std::vector<Pair> pairs;
    for (const auto [first, second] : pairsOf(present)) {
        const Json& stored = json.at("pairs").at(pairs.size());
        Pair pair{{{}, finite(stored.at("bias"))}};
        if (stored.contains("normal")) {
            pair.normal = unpackArray<float>(stored["normal"]);
            expect(pair.normal.size() == rows->vectors().columns());
            std::ranges::for_each(pair.normal, finite);
        } else {
            pair.machine.supports = unpackArray<BinaryMachine::Support>(stored.at("supports"));
        }
        if (json.at("pairs").front().contains("slope")) {
            pair.sigmoid = {finite(stored.at("slope")), finite(stored.at("offset"))};
        }
        for (const auto [row, weight] : pair.machine.supports) {
            expect(row < rows->rows() && std::isfinite(weight));
            expect(rows->labels()[row] == first || rows->labels()[row] == second);
        }
        pairs.push_back(std::move(pair));
    }
    return std::make_shared<PairwiseSvm>(std::move(rows), kernelFromJson(json.at("kernel")), std::move(pairs));
}

} // namespace bellbird
