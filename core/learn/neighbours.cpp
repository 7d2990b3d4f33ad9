#include "core/learn/neighbours.h"

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/learn/probability.h"
#include "core/learn/scaled_rows.h"
#include "core/numeric/mixed_distance.h"

#include <algorithm>
#include <cmath>

namespace bellbird {
namespace {

constexpr size_t mostNeighbours = 1000;
constexpr float epsilon = std::numeric_limits<float>::epsilon();

enum class VoteWeighting : uint8_t { Equal, Inverse, Similarity };

float kthLeast(std::span<const float> values, size_t k) {
    std::vector<float> least(std::min(k, values.size()));
    std::ranges::partial_sort_copy(values, least);
    return least.back();
}

std::vector<uint32_t> indicesUpTo(std::span<const float> values, float limit) {
    std::vector<uint32_t> indices;
    for (uint32_t index = 0; index < values.size(); ++index) {
        if (values[index] <= limit) {
            indices.push_back(index);
        }
    }
    return indices;
}

/// Matrix arithmetic gives rough distances to all rows, with a known error. That leaves a few candidates to measure
/// one by one; with nominal or missing values, every row is one.
class Neighbours final : public Classifier {
public:
    Neighbours(std::shared_ptr<const ScaledRows> rows, Metric metric, size_t k, VoteWeighting weighting)
        : rows_(std::move(rows)),
          metric_(metric),
          k_(k),
          weighting_(weighting),
          features_(std::max<size_t>(rows_->values().columns(), 1)) {}

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override {
        ClassProbabilities result(queries.rows(), rows_->classes());
        if (metric_ == Metric::Euclidean && rows_->isPlain()) {
            forEachQueryBlock(rows_, queries, context, [&](const QueryBlock& block) {
                voteOn(block.values, block.firstQuery, result, context,
                       [&](size_t query) { return euclideanCandidates(block, query); });
            });
            return result;
        }
        parallelChunks(queries.rows(), queryBlockRows, [&](size_t begin, size_t end) {
            const PaddedMatrix values = rows_->scale(queries.values(), begin, end);
            PaddedMatrix rough;
            if (rows_->isPlain()) {
                rough = rows_->table().makeProducts(values.rows());
                rows_->table().manhattanDistances(rowsOf(values, 0, values.rows()), rough);
            }
            voteOn(values, begin, result, context,
                   [&](size_t query) { return manhattanCandidates(rough.row(query).first(rows_->rows())); });
        });
        return result;
    }

    Json toJson(PartWriter& parts) const override {
        return {{"rows", rows_->toJson(parts)}, {"k", k_}, {"weighting", std::to_underlying(weighting_)}};
    }

private:
    /// The greatest distance that ties with this one, given the rounding of the scaled values and of their sum.
    float tieLimit(float distance) const { return distance + 2 * epsilon * (std::sqrt(features_) + distance); }
    /// The worst error of a sum over the features, relative to the sum of its terms' magnitudes.
    float sumError() const { return (features_ + 4) * epsilon; }

    std::vector<uint32_t> euclideanCandidates(const QueryBlock& block, size_t query) const {
        const float length = block.squaredLengths[query];
        std::vector<float> squares(rows_->rows());
        std::ranges::transform(rows_->squaredLengths(), block.products.row(query), squares.begin(),
                               [=](float other, float product) { return length + other - 2 * product; });
        // No scaled training row has a squared length above the number of features.
        const float error = sumError() * (length + features_);
        const float limit = tieLimit(std::sqrt(std::max(kthLeast(squares, k_), 0.0F) + error));
        return indicesUpTo(squares, limit * limit + error);
    }

    std::vector<uint32_t> manhattanCandidates(std::span<const float> rough) const {
        return indicesUpTo(rough, tieLimit(kthLeast(rough, k_)) * (1 + 2 * sumError()));
    }

    void voteOn(const PaddedMatrix& queries, size_t firstQuery, ClassProbabilities& result, const Context& context,
                const std::function<std::vector<uint32_t>(size_t query)>& candidatesOf) const {
        std::vector<uint32_t> all = indicesBelow<uint32_t>(rows_->rows());
        for (size_t query = 0; query < queries.rows(); ++query) {
            context.throwIfCancelled();
            const bool screened = rows_->isPlain() && !hasMissing(queries.row(query));
            vote(queries.paddedRow(query), screened ? candidatesOf(query) : all, result.row(firstQuery + query));
        }
    }

    void vote(std::span<const float> query, std::span<const uint32_t> candidates, std::span<double> votes) const {
        std::vector<float> distances;
        for (const uint32_t row : candidates) {
            distances.push_back(mixedDistance(metric_, query, rows_->values().paddedRow(row), rows_->labelCounts()));
        }
        std::ranges::fill(votes, 1.0 / rows_->rows());
        for (const uint32_t index : indicesUpTo(distances, tieLimit(kthLeast(distances, k_)))) {
            const uint32_t row = candidates[index];
            votes[rows_->labels()[row]] += rows_->weights()[row] * voteWeight(distances[index]);
        }
        scaleToSumOne(votes);
    }

    double voteWeight(double distance) const {
        const double perFeature = distance / (metric_ == Metric::Euclidean ? std::sqrt(features_) : features_);
        switch (weighting_) {
        case VoteWeighting::Inverse: return 1 / (perFeature + 0.001);
        case VoteWeighting::Similarity: return std::max(1 - perFeature, 0.001);
        case VoteWeighting::Equal: break;
        }
        return 1;
    }

    std::shared_ptr<const ScaledRows> rows_;
    Metric metric_;
    size_t k_;
    VoteWeighting weighting_;
    float features_;
};

Learner neighboursLearner(const QString& id, const QString& title, Metric metric, double k) {
    return {
        .id = id,
        .title = title,
        .parameters = {{.id = id + u".k",
                        .section = title,
                        .label = Text::tr("Neighbours"),
                        .help = Text::tr("This many nearest training rows vote, and any that tie with the last."),
                        .initial = k,
                        .range = Parameter::Range{1, mostNeighbours}},
                       {.id = id + u".weighting",
                        .section = title,
                        .label = Text::tr("Weight of a vote"),
                        .help = Text::tr("Votes count the same, or less as the distance per feature grows."),
                        .initial = "equal",
                        .choices = {{"equal", Text::tr("Equal")},
                                    {"inverse", Text::tr("1 / distance")},
                                    {"similarity", Text::tr("1 − distance")}}}},
        .fit =
            [=](const TrainingPart& part, const Settings& settings, Seed, const Context& context) {
                auto classifier = std::make_shared<Neighbours>(ScaledRows::of(part), metric, settings.count(id + u".k"),
                                                               settings.choice<VoteWeighting>(id + u".weighting"));
                context.advance(1);
                return classifier;
            },
        .fromJson =
            [=](const Json& json, const ExampleSchema& schema, PartReader& parts) {
                const double count = json.at("k");
                const double weighting = json.at("weighting");
                expect(count >= 1 && count <= mostNeighbours);
                expect(weighting >= 0 && weighting <= std::to_underlying(VoteWeighting::Similarity));
                return std::make_shared<Neighbours>(ScaledRows::fromJson(json.at("rows"), schema, parts), metric,
                                                    static_cast<size_t>(count), static_cast<VoteWeighting>(weighting));
            },
        // Most of it is the queries', of which there are taken to be a third as many as rows.
        .cost = [](const TrainingSize& size) { return 1e-9 * size.rows * size.features * (2 + size.rows / 200.0); },
    };
}

} // namespace

Learner euclideanNeighboursLearner() {
    return neighboursLearner("1nn", Text::tr("k-NN (Euclidean)"), Metric::Euclidean, 1);
}

Learner manhattanNeighboursLearner() {
    return neighboursLearner("3nn", Text::tr("k-NN (Manhattan)"), Metric::Manhattan, 3);
}

} // namespace bellbird
