#include "core/base/json.h"
#include "core/dataset/attribute_summary.h"
#include "core/dataset/column_scaling.h"
#include "core/dataset/dataset.h"
#include "core/ensemble/feature_selection.h"
#include "core/ensemble/rules.h"
#include "core/learn/condition.h"
#include "core/learn/feature_density.h"
#include "core/learn/learners.h"
#include "core/map/feature_space.h"
#include "core/methods/input_encoder.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"

#include <numbers>
#include <ranges>

namespace bellbird::test {
namespace {

struct AffineMap {
    double offset = 0;
    double factor = 1;
};

constexpr size_t rowCount = 120;
constexpr auto affineMaps = std::to_array<AffineMap>(
    {{1.7e9, 1}, {-1e18, 1e9}, {0, 1e18}, {0, 1e-8}, {1, 1e-8}, {0, 1e300}, {0, 1e-300}, {0, 2e-5}});

/// The classes alternate. Feature 1 separates them by a small margin, and the others are noise.
Subspace makeSubspace(AffineMap map, Seed seed = {1}) {
    Random random(seed);
    FeatureTable table({{.name = "a"}, {.name = "x"}, {.name = "b"}});
    for (size_t row = 0; row < rowCount; ++row) {
        const double signal = random.uniform(0.1, 4) * (row % 2 == 0 ? -1 : 1);
        const std::array values{random.gaussian(), map.offset + map.factor * signal, random.gaussian()};
        table.addRow({values});
    }
    return {"features", std::move(table)};
}

Subspace makeColumn(const std::vector<double>& values) {
    FeatureTable table({{.name = "x"}});
    for (const double& value : values) {
        table.addRow({{&value, 1}});
    }
    return {"features", std::move(table)};
}

InputEncoder fitEncoder(const Subspace& subspace) {
    return InputEncoder::learn({&subspace, 1}, {}, Context());
}

Examples encodeExamples(const InputEncoder& encoder, const Subspace& subspace) {
    Examples examples{.schema = std::make_shared<ExampleSchema>(encoder.features(), std::vector<QString>{"p", "q"}),
                      .values = encoder.encode({&subspace, 1}, 0, subspace.instances(), Context()).rows};
    for (size_t row = 0; row < subspace.instances(); ++row) {
        examples.labels.push_back(row % 2);
        examples.weights.push_back(1);
        examples.groups.push_back(row);
        examples.tracks.push_back(row);
    }
    return examples;
}

/// The test data passes through a stored and reloaded encoder.
std::vector<size_t> fitAndPredict(const QString& learnerId, const Subspace& training, const Subspace& test) {
    const InputEncoder encoder = fitEncoder(training);
    const Learner& learner = learnerNamed(learnerId);
    const ClassifierPointer classifier =
        learner.fit(TrainingPart(encodeExamples(encoder, training)), Settings(learner.parameters), {}, Context());
    const Examples queries = encodeExamples(InputEncoder::fromJson(encoder.toJson()), test);
    const ClassProbabilities probabilities =
        classifier->probabilities(QueryBatch(queries.values, *queries.schema), Context());
    std::vector<size_t> predictions;
    predictions.reserve(queries.rows());
    for (size_t row = 0; row < queries.rows(); ++row) {
        predictions.push_back(mostProbable(probabilities.row(row)));
    }
    return predictions;
}

TEST(FeatureScale, DoesNotChangeThePredictionsOfAnyLearner) {
    for (const char* id :
         {"nb", "1nn", "3nn", "ripper", "c45", "reptree", "rf", "svm-lin", "svm-quad", "svm-puk", "krr"}) {
        const std::vector<size_t> expected = fitAndPredict(id, makeSubspace({}), makeSubspace({}, {2}));
        for (const AffineMap map : affineMaps) {
            EXPECT_EQ(fitAndPredict(id, makeSubspace(map), makeSubspace(map, {2})), expected)
                << id << ' ' << map.offset << ' ' << map.factor;
        }
    }
}

TEST(FeatureScale, DoesNotChangeFeatureSelectionTheMapOrTheSummary) {
    const std::vector<Neighbour> expected = FeatureSpace(makeSubspace({}), Context()).nearestTo(0, 5, Context());
    const auto computeDeviation = [](const Subspace& subspace) {
        Dataset dataset;
        dataset.instances.resize(rowCount);
        return summariseAttribute(dataset, subspace, 1).statistics.value_or(AttributeSummary::Statistics()).deviation;
    };
    for (const AffineMap map : affineMaps) {
        SCOPED_TRACE(map.factor);
        const Subspace subspace = makeSubspace(map);
        const TrainingPart part(encodeExamples(fitEncoder(subspace), subspace));
        EXPECT_EQ(selectFeatures(part, FeatureFilter::InformationGain, 1, Context()), std::vector<size_t>{1});
        for (const auto [actual, reference] :
             std::views::zip(FeatureSpace(subspace, Context()).nearestTo(0, 5, Context()), expected)) {
            EXPECT_EQ(actual.index, reference.index);
            EXPECT_NEAR(actual.distance, reference.distance, 1e-5);
        }
        EXPECT_NEAR(computeDeviation(subspace) / map.factor, computeDeviation(makeSubspace({})), 1e-5);
    }
}

TEST(ColumnScaling, IsTheIdentityForOrdinaryValuesRoundingErrorsAndOutliers) {
    for (const std::vector<double>& values : std::vector<std::vector<double>>{{1985, 1999, 2010},
                                                                              {1e-4, 3e-4, 9e-4},
                                                                              {0.3, 0.1 + 0.2, 0.3},
                                                                              {1, 2, 3, 1e300},
                                                                              {missingValue},
                                                                              {1e-60, 2e-60, 3e-60, 1e20}}) {
        EXPECT_TRUE(fitColumnScalings(makeColumn(values)).front().isIdentity()) << values.front();
    }
}

TEST(ColumnScaling, ResolvesARareValueAndKeepsTheLargestFinite) {
    std::vector<double> values(1000, 1.7e9);
    values[1] += 1;
    EXPECT_EQ(fitColumnScalings(makeColumn(values)).front().apply(values[1]), 1);
    EXPECT_TRUE(
        std::isfinite(static_cast<float>(fitColumnScalings(makeColumn({1e-60, 2e-60, 3e-60, 1})).front().apply(1))));
}

TEST(ColumnScaling, ThresholdsAreShownInTheUnitsOfTheData) {
    for (const auto& [value, expected] :
         std::map<double, QString>{{1700000027, "x <= 1700000027"}, {3.5e-300, "x <= 3.5e-300"}}) {
        const Subspace subspace = makeColumn({value, value * (1 + 1e-8), value * (1 + 2e-8)});
        const Examples examples = encodeExamples(fitEncoder(subspace), subspace);
        EXPECT_EQ((Condition{0, Condition::Relation::AtMost, examples.values.row(0)[0]}.text(*examples.schema)),
                  expected);
    }
}

TEST(NaiveBayes, KeepsEquallySpacedValuesApartAtAnyOffset) {
    for (const double low : {-1.0, 0.0, 3.0}) {
        const Subspace subspace = makeColumn({low, low + 2, low, low + 2});
        EXPECT_EQ(fitAndPredict("nb", subspace, subspace), (std::vector<size_t>{0, 1, 0, 1})) << low;
    }
}

TEST(NaiveBayes, ComputesBothTailsExactly) {
    onEveryInstructionSet([] {
        for (const float deviation : {2.0F, 50.0F}) {
            const std::array positions{-12 * deviation, 12 * deviation};
            const double scale = 1 / (deviation * std::numbers::sqrt2);
            const double expected =
                std::log((std::erfc((positions[1] - 0.5) * scale) - std::erfc((positions[1] + 0.5) * scale)) / 2);
            std::array<float, 2> sums{};
            addLogMasses({0, deviation}, UpperTail::Exact, positions, sums);
            EXPECT_NEAR(sums[0], expected, 1e-3);
            EXPECT_NEAR(sums[1], expected, 1e-3);
        }
    });
}

TEST(NaiveBayes, KeepsTheTruncatedTailOnlyForAModelThatWasStoredWithIt) {
    const Subspace subspace = makeColumn({-1, 0, 1, 0});
    const Examples examples = encodeExamples(fitEncoder(subspace), subspace);
    const InputFeature& feature = examples.schema->features[0];
    Json json = FeatureDensity(std::array{-1.0F, 0.0F, 1.0F, 0.0F}, feature, examples, DensityShape::Normal).toJson();
    const auto computeLogLikelihood = [&](float value) {
        RowTable<float> sums(2, 1);
        FeatureDensity::fromJson(json, feature, 2).addLogLikelihoods({&value, 1}, sums);
        return sums.row(0)[0];
    };
    EXPECT_EQ(computeLogLikelihood(12), computeLogLikelihood(-12));
    json.erase("exact_tail");
    EXPECT_NEAR(computeLogLikelihood(12), std::log(1e-75), 1e-3);
}

} // namespace
} // namespace bellbird::test
