#include "core/learn/naive_bayes.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/learn/feature_density.h"
#include "core/learn/probability.h"

#include <algorithm>
#include <cmath>

namespace bellbird {
namespace {

/// Features are taken a cache line at a time. That is also few enough to sum their logarithms as floats.
constexpr size_t bandFeatures = 16;

struct Interval {
    size_t begin;
    size_t end;
};

/// A row for each of the features.
InputRows transposed(const InputRows& values, Interval rows, Interval features) {
    InputRows columns(features.end - features.begin, rows.end - rows.begin);
    for (size_t row = 0; row < columns.columns(); ++row) {
        const auto source = values.row(rows.begin + row).subspan(features.begin);
        for (size_t feature = 0; feature < columns.rows(); ++feature) {
            columns.row(feature)[row] = source[feature];
        }
    }
    return columns;
}

class NaiveBayes final : public Classifier {
public:
    NaiveBayes(std::vector<double> classWeights, std::vector<FeatureDensity> densities)
        : classWeights_(std::move(classWeights)), densities_(std::move(densities)) {}

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override {
        constexpr size_t blockRows = 320;
        ClassProbabilities result(queries.rows(), classWeights_.size());
        parallelChunks(queries.rows(), blockRows, [&](size_t begin, size_t end) {
            for (size_t first = 0; first < densities_.size(); first += bandFeatures) {
                addBand(queries, {begin, end}, first, result, context);
            }
            for (size_t row = begin; row < end; ++row) {
                toPosterior(result.row(row));
            }
        });
        return result;
    }

    Json toJson(PartWriter& /*parts*/) const override {
        Json features = Json::array();
        for (const FeatureDensity& density : densities_) {
            features.push_back(density.toJson());
        }
        return {{"classes", classWeights_}, {"features", std::move(features)}};
    }

private:
    void addBand(const QueryBatch& queries, Interval rows, size_t firstFeature, ClassProbabilities& logLikelihoods,
                 const Context& context) const {
        InputRows columns = transposed(queries.values(), rows,
                                       {firstFeature, std::min(firstFeature + bandFeatures, densities_.size())});
        RowTable<float> sums(classWeights_.size(), columns.columns());
        for (size_t feature = 0; feature < columns.rows(); ++feature) {
            context.throwIfCancelled();
            densities_[firstFeature + feature].addLogLikelihoods(columns.row(feature), sums);
        }
        for (size_t row = 0; row < sums.columns(); ++row) {
            for (size_t label = 0; label < sums.rows(); ++label) {
                logLikelihoods.row(rows.begin + row)[label] += sums.row(label)[row];
            }
        }
    }

    /// From log-likelihoods.
    void toPosterior(std::span<double> scores) const {
        for (size_t label = 0; label < scores.size(); ++label) {
            const double weight = classWeights_[label];
            scores[label] += weight > 0 ? std::log1p(weight) : -std::numeric_limits<double>::infinity();
        }
        applySoftmax(scores);
    }

    std::vector<double> classWeights_;
    std::vector<FeatureDensity> densities_;
};

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed /*seed*/, const Context& context) {
    const Examples& examples = part.examples();
    const auto shape = settings.choice<DensityShape>("nb.density");
    std::vector<FeatureDensity> densities(examples.features());
    parallelChunks(densities.size(), bandFeatures, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        const InputRows columns = transposed(examples.values, {0, examples.rows()}, {begin, end});
        for (size_t feature = begin; feature < end; ++feature) {
            densities[feature] = {columns.row(feature - begin), examples.schema->features[feature], examples, shape};
        }
    });
    context.advance(1);
    return std::make_shared<NaiveBayes>(examples.classWeights(), std::move(densities));
}

ClassifierPointer read(const Json& json, const ExampleSchema& schema, PartReader& /*parts*/) {
    std::vector<double> classWeights = json.at("classes");
    expect(classWeights.size() == schema.classes.size() && json.at("features").size() == schema.features.size());
    expect(std::ranges::all_of(classWeights, [](double weight) { return weight >= 0 && std::isfinite(weight); }));
    expect(std::ranges::any_of(classWeights, [](double weight) { return weight > 0; }));
    std::vector<FeatureDensity> densities;
    densities.reserve(schema.features.size());
    for (const InputFeature& feature : schema.features) {
        densities.push_back(
            FeatureDensity::fromJson(json.at("features").at(densities.size()), feature, classWeights.size()));
    }
    return std::make_shared<NaiveBayes>(std::move(classWeights), std::move(densities));
}

} // namespace

Learner naiveBayesLearner() {
    const QString title = Text::tr("Naive Bayes");
    return {
        .id = "nb",
        .title = title,
        .parameters = {{.id = "nb.density",
                        .section = title,
                        .label = Text::tr("Numeric features"),
                        .help = Text::tr("Each class gives a feature one normal distribution, or a narrow one around "
                                         "each training value, which follows any shape but predicts more slowly."),
                        .initial = "normal",
                        .choices = {{"normal", Text::tr("Normal distribution")},
                                    {"kernel", Text::tr("Kernel density")}}}},
        .fit = fit,
        .fromJson = read,
        .cost = [](const TrainingSize& size) { return 6e-9 * size.rows * size.features; },
    };
}

} // namespace bellbird
