#include "core/base/json.h"
#include "core/base/random.h"
#include "core/ensemble/committee.h"
#include "core/ensemble/discretise.h"
#include "core/ensemble/feature_selection.h"
#include "tests/support/expect.h"

#include <cmath>

namespace bellbird {
namespace {

using enum CombinationRule;
using Numbers = std::vector<double>;
using Indices = std::vector<size_t>;

void expectNear(const Numbers& got, const Numbers& wanted) {
    ASSERT_EQ(got.size(), wanted.size());
    for (size_t index = 0; index < got.size(); ++index) {
        EXPECT_NEAR(got[index], wanted[index], 1e-4) << "at " << index;
    }
}

Numbers weightsOf(CombinationRule rule, const Numbers& accuracies) {
    return ruleWeights(rule, accuracies, 4, 100);
}

Numbers decide(CombinationRule rule, const Committee& committee, const std::vector<Numbers>& outputs) {
    return Ballot(committee, rule).decide(std::vector<std::span<const double>>(outputs.begin(), outputs.end()));
}

TEST(Rules, WeighAccuraciesByTheirFormulas) {
    const Numbers accuracies{0.8, 0.6, 0.4};
    expectNear(weightsOf(Majority, accuracies), {1, 1, 1});
    expectNear(weightsOf(SimpleWeighted, accuracies), accuracies);
    expectNear(weightsOf(RescaledWeighted, accuracies), {0.7333, 0.4667, 0.2});
    expectNear(weightsOf(BestWorst, accuracies), {1, 0.5, 0});
    expectNear(weightsOf(QuadraticBestWorst, accuracies), {1, 0.25, 0});
    expectNear(weightsOf(WeightedMajority, accuracies), {1.3863, 0.4055, 0});
}

TEST(Rules, KeepWeightsFiniteAndGiveSomebodyASay) {
    expectNear(weightsOf(WeightedMajority, {1, 0}), {std::log(199.0), 0});
    expectNear(weightsOf(WeightedMajority, {0.3, 0.4}), {1, 1});
    expectNear(weightsOf(RescaledWeighted, {0.25, 0.1, 1}), {0, 0, 1});
    expectNear(weightsOf(QuadraticBestWorst, {0.7, 0.7}), {1, 1});
    expectNear(weightsOf(BestWorst, {0.7}), {1});
}

TEST(Rules, ScoreClassesByVotesOrProbabilities) {
    const Committee committee{.accuracies = {0.4, 0.6, 0.8, 0.4}, .selected = {0, 1, 2, 3}, .classes = 3, .trials = 9};
    const std::vector<Numbers> outputs{{0.5, 0.4, 0.1}, {0.4, 0.4, 0.2}, {0, 0.1, 0.9}, {0.3, 0.5, 0.2}};
    expectNear(decide(Majority, committee, outputs), {0.5, 0.25, 0.25});
    expectNear(decide(Average, committee, outputs), {0.3, 0.35, 0.35});
    expectNear(decide(Maximum, committee, outputs), {0.5 / 1.9, 0.5 / 1.9, 0.9 / 1.9});
    expectNear(decide(Median, committee, outputs), {0.35 / 0.95, 0.4 / 0.95, 0.2 / 0.95});
    expectNear(decide(SimpleWeighted, committee, outputs), {1 / 2.2, 0.4 / 2.2, 0.8 / 2.2});
    expectNear(decide(QuadraticBestWorst, committee, outputs), {0.2, 0, 0.8});
}

TEST(Rules, TakeTheAverageWhenEveryMedianIsZero) {
    const Committee committee{.accuracies = {0, 0, 0}, .selected = {0, 1, 2}};
    expectNear(decide(Median, committee, {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5, 0.5}}),
               {1 / 3.0, 1 / 3.0, 1 / 6.0, 1 / 6.0});
}

Trials trialsOf(std::vector<Indices> labels) {
    return {2, {0, 0, 0, 0, 1, 1, 1, 1}, Numbers(8, 1), std::move(labels)};
}

TEST(Committee, MeasuresAccuracyAndKappaWithTheRowsWeights) {
    Trials trials = trialsOf({{0, 0, 0, 1, 1, 1, 1, 1}, {0, 0, 1, 1, 0, 1, 1, 1}});
    Committee committee = Committee::judge(trials, MemberSelection::All);
    expectNear(committee.accuracies, {7 / 8.0, 5 / 8.0});
    expectNear(committee.kappas, {7 / 15.0});
    EXPECT_DOUBLE_EQ(committee.pairs().at(0).error, 0.25);

    trials.weights[3] = 3;
    committee = Committee::judge(trials, MemberSelection::All);
    expectNear(committee.accuracies, {0.7, 0.5});
    expectNear(committee.kappas, {11 / 21.0});
}

TEST(Committee, SaysThatMembersWithOneAnswerAgreeFully) {
    expectNear(Committee::judge(trialsOf({Indices(8), Indices(8)}), MemberSelection::All).kappas, {1});
}

TEST(Committee, SelectsTheMembersOfPairsOnTheParetoFront) {
    const Indices good{0, 0, 0, 1, 1, 1, 1, 1};
    const Indices otherGood{0, 0, 0, 0, 0, 1, 1, 1};
    const Indices poorCopy{0, 0, 0, 1, 0, 1, 1, 1};
    const Committee committee = Committee::judge(trialsOf({good, poorCopy, otherGood, good}), MemberSelection::Pareto);
    EXPECT_EQ(committee.selected, (Indices{0, 2, 3})) << "equal pairs survive together";
    expectNear(committee.weights(BestWorst), {1, 0, 1, 1});
    expectNear(decide(Majority, committee, {{1, 0}, {}, {0, 1}, {1, 0}}), {2 / 3.0, 1 / 3.0});
    EXPECT_EQ(Committee::judge(trialsOf({good}), MemberSelection::Pareto).selected, Indices{0});
}

TEST(Committee, MarksExactlyThePairsThatNoOtherDominates) {
    Random random({5});
    Committee committee;
    for (size_t member = 0; member < 12; ++member) {
        committee.accuracies.push_back(random.below(16) / 16.0);
        for (size_t other = 0; other < member; ++other) {
            committee.kappas.push_back(committee.accuracies[member] + random.below(8) / 16.0);
        }
    }
    const auto pairs = committee.pairs();
    EXPECT_GT(std::ranges::count(pairs, true, &MemberPair::onFront), 2);
    for (const MemberPair& pair : pairs) {
        EXPECT_EQ(pair.onFront, std::ranges::none_of(pairs, [&](const MemberPair& other) {
                      return other.kappa <= pair.kappa && other.error <= pair.error &&
                             (other.kappa < pair.kappa || other.error < pair.error);
                  }));
    }
}

TEST(Committee, CountsAllTheSameWithNothingToJudgeBy) {
    const Committee committee = Committee::judge({2, {}, {}, {{}, {}, {}}}, MemberSelection::Pareto);
    for (const CombinationRule rule : combinationRules) {
        expectNear(committee.weights(rule), {1, 1, 1});
    }
}

TEST(Committee, RefusesAStoredFormForOtherMembers) {
    const Json json = Committee::judge(trialsOf({Indices(8), Indices(8, 1)}), MemberSelection::All).toJson();
    EXPECT_EQ(Committee::fromJson(json, 2).toJson(), json);
    EXPECT_THROW(Committee::fromJson(json, 3), Inconsistent);
}

/// Four classes, whose two bits are spelt by columns 1 and 3. Column 2 is a blurred copy of 1, 0 is noise, and 4 is
/// known in one class only.
Examples twoBits() {
    constexpr size_t rows = 200;
    Examples examples{std::make_shared<ExampleSchema>(
                          std::vector<InputFeature>{{"noise"}, {"high"}, {"blurred"}, {"low", {"no", "yes"}}, {"gap"}},
                          std::vector<QString>{"a", "b", "c", "d"}),
                      {rows, 5},
                      {},
                      Numbers(rows, 1),
                      Indices(rows)};
    Random random({3});
    for (size_t row = 0; row < rows; ++row) {
        examples.labels.push_back(row % 4);
        const double high = row % 4 >= 2 ? 1 : 0;
        const Numbers values{random.uniform(), high + random.uniform(0, 0.5), high + random.uniform(0, 1.3),
                             static_cast<double>(row % 2), row % 4 == 0 ? 1 : NAN};
        std::ranges::copy(values, examples.values.row(row).begin());
    }
    return examples;
}

TEST(FeatureSelection, MeasuresGainInBitsAndFindsNoneInNoise) {
    const Numbers gains = informationGains(TrainingPart(twoBits()), Context());
    expectNear({gains[0], gains[1], gains[3], gains[4]}, {0, 1, 1, 0.8113});
    EXPECT_GT(gains[2], 0.5);
    EXPECT_LT(gains[2], 0.9);
    EXPECT_EQ(discretise(twoBits(), 1).count, 3U) << "two intervals, and a bin for missing values";
}

TEST(FeatureSelection, FindsACutAmongHundredsOfClasses) {
    constexpr size_t classes = 700;
    constexpr size_t rows = 2 * classes;
    Examples examples{std::make_shared<ExampleSchema>(std::vector<InputFeature>(1), std::vector<QString>(classes)),
                      {rows, 1},
                      {},
                      Numbers(rows, 1)};
    for (size_t row = 0; row < rows; ++row) {
        examples.labels.push_back(row / 2);
        examples.values.row(row)[0] = row < rows / 2 ? 0 : 1;
    }
    EXPECT_NEAR(informationGains(TrainingPart(examples), Context())[0], 1, 1e-6);
}

TEST(FeatureSelection, CountsARowByItsWeight) {
    Examples examples = twoBits();
    for (size_t row = 0; row < examples.rows(); ++row) {
        examples.weights[row] = row % 2 == 0 ? 1.5 : 0.5;
    }
    EXPECT_NEAR(informationGains(TrainingPart(examples), Context())[3], 0.8113, 1e-4);
}

TEST(FeatureSelection, KeepsTheBestOrOnlyThoseThatAddSomething) {
    const TrainingPart part(twoBits().withFeatures(Indices{0, 1, 2, 3}));
    EXPECT_EQ(selectFeatures(part, FeatureFilter::None, 2, Context()), (Indices{0, 1, 2, 3}));
    EXPECT_EQ(selectFeatures(part, FeatureFilter::InformationGain, 2, Context()), (Indices{1, 3}));
    EXPECT_EQ(selectFeatures(part, FeatureFilter::InformationGain, 9, Context()), (Indices{1, 2, 3}));
    EXPECT_EQ(selectFeatures(part, FeatureFilter::FastCorrelation, 9, Context()), (Indices{1, 3}));
}

TEST(FeatureSelection, KeepsWhatItMayWhenNothingIsInformative) {
    const TrainingPart part(twoBits().withFeatures(Indices{0, 0, 0}));
    for (const auto filter : {FeatureFilter::InformationGain, FeatureFilter::FastCorrelation}) {
        EXPECT_EQ(selectFeatures(part, filter, 2, Context()), (Indices{0, 1}));
    }
}

} // namespace
} // namespace bellbird
