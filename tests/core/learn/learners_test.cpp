#include "core/learn/learners.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/ensemble/rules.h"
#include "core/learn/c45_pruning.h"
#include "core/learn/condition_search.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"

#include <map>
#include <ranges>

namespace bellbird::test {
namespace {

using Row = std::vector<float>;
using Changes = std::initializer_list<std::pair<const char*, const char*>>;

InputRows inputsOf(const std::vector<Row>& rows) {
    InputRows values(rows.size(), rows.front().size());
    for (size_t row = 0; row < rows.size(); ++row) {
        std::ranges::copy(rows[row], values.row(row).begin());
    }
    return values;
}

/// Classes a, b and c. Features x0, x1 and so on; the last is nominal if it is given labels.
Examples examplesOf(const std::vector<Row>& rows, std::vector<uint32_t> labels, std::vector<QString> lastLabels = {}) {
    ExampleSchema schema{{}, {"a", "b", "c"}};
    for (size_t feature = 0; feature < rows.front().size(); ++feature) {
        schema.features.push_back({u'x' + QString::number(feature)});
    }
    schema.features.back().labels = std::move(lastLabels);
    const std::vector numbers(std::from_range, std::views::iota(size_t{0}, rows.size()));
    return {std::make_shared<ExampleSchema>(schema), inputsOf(rows), std::move(labels),
            std::vector(rows.size(), 1.0),           numbers,        numbers};
}

ClassifierPointer fit(const QString& id, const Examples& examples, Changes changes = {}) {
    const Learner& learner = learnerNamed(id);
    Settings settings(learner.parameters);
    for (const auto& [key, value] : changes) {
        settings.set(key, value);
    }
    return learner.fit(TrainingPart(examples), settings, {}, Context());
}

ClassProbabilities ask(const Classifier& classifier, const Examples& queries) {
    return classifier.probabilities(QueryBatch(queries.values, *queries.schema), Context());
}

ClassProbabilities answerAlone(const Classifier& classifier, Examples queries, size_t row) {
    queries.keepRows(std::array{row});
    return ask(classifier, queries);
}

double accuracyOf(const Classifier& classifier, const Examples& test) {
    const ClassProbabilities answers = ask(classifier, test);
    double correct = 0;
    for (size_t row = 0; row < test.rows(); ++row) {
        EXPECT_NEAR(std::ranges::fold_left(answers.row(row), 0.0, std::plus()), 1, 1e-9);
        correct += mostProbable(answers.row(row)) == test.labels[row] ? 1 : 0;
    }
    return correct / test.rows();
}

/// x0 and x1 tell a from b, and only the nominal x3 tells c. x2 is noise.
Examples mixedExamples(size_t count, Seed seed, double missing) {
    Random random(seed);
    std::vector<Row> rows;
    std::vector<uint32_t> labels;
    for (size_t row = 0; row < count; ++row) {
        labels.push_back(row % 3);
        const double centre = labels.back() == 2 ? random.below(2) : labels.back();
        const auto near = [&] {
            return random.chance(missing) ? missingInput : static_cast<float>(6 * centre + random.gaussian());
        };
        rows.push_back({near(), near(), static_cast<float>(random.gaussian()),
                        static_cast<float>(labels.back() == 2 ? 2 : random.below(2))});
    }
    return examplesOf(rows, labels, {"p", "q", "r"});
}

Examples checkExamples() {
    return examplesOf({{1, 10}, {2, 30}, {3, 20}, {4, 10}, {5, 40}, {6, 30}, {7, 50}, {8, 20}, {9, 60}, {10, 50}},
                      {0, 0, 0, 1, 1, 1, 2, 2, 2, 2});
}

TEST(TrainingPart, LeavesOutTheRowsOfWeightZero) {
    Examples examples = examplesOf({{1, 10}, {2, 20}, {3, 30}, {4, 40}, {5, 50}}, {0, 0, 1, 2, 2});
    examples.weights = {1, 0, 2, 3, 0};
    const TrainingPart part(examples);
    EXPECT_TRUE(part.examples().values == inputsOf({{1, 10}, {3, 30}, {4, 40}}));
    EXPECT_EQ(part.examples().labels, (std::vector<uint32_t>{0, 1, 2}));
    EXPECT_EQ(part.examples().weights, (std::vector<double>{1, 2, 3}));
    EXPECT_EQ(part.examples().groups, (std::vector<size_t>{0, 2, 3}));
    EXPECT_EQ(part.examples().tracks, part.examples().groups);
}

TEST(Learners, GiveWekasProbabilitiesOnTheCheckTable) {
    onEveryInstructionSet([] {
        for (const auto& [id, expected] :
             std::map<QString, std::array<double, 3>>{{"nb", {0.0960061, 0.9035615, 0.0004324}},
                                                      {"1nn", {11 / 13.0, 1 / 13.0, 1 / 13.0}},
                                                      {"3nn", {21 / 33.0, 11 / 33.0, 1 / 33.0}},
                                                      {"c45", {0, 1, 0}},
                                                      {"svm-lin", {1 / 3.0, 2 / 3.0, 0}},
                                                      {"svm-quad", {2 / 3.0, 1 / 3.0, 0}},
                                                      {"svm-puk", {2 / 3.0, 1 / 3.0, 0}}}) {
            const ClassProbabilities given = ask(*fit(id, checkExamples()), examplesOf({{3.6, 28}}, {0}));
            for (size_t label = 0; label < 3; ++label) {
                EXPECT_NEAR(given.row(0)[label], expected[label], 2e-6) << id;
            }
        }
    });
}

TEST(C45, SplitsTheCheckTableAtItsOwnValuesAndEstimatesErrorsAsQuinlanDoes) {
    const Examples examples = checkExamples();
    const QString tree = fit("c45", examples)->describe(*examples.schema).value_or("");
    EXPECT_TRUE(tree.startsWith("x0 <= 6\n")) << tree;
    EXPECT_TRUE(contains(tree, "x0 <= 3: a (3)"));
    EXPECT_TRUE(contains(tree, "x0 > 6: c (4)"));
    const PessimisticErrors estimate(0.25);
    EXPECT_NEAR(estimate(6, 0), 1.23780, 1e-5);
    EXPECT_NEAR(estimate(16, 1), 2.47571, 1e-5);
}

class EveryLearner : public testing::TestWithParam<QString> {
protected:
    static ClassifierPointer fitted(const Examples& examples) { return fit(GetParam(), examples); }
};

TEST_P(EveryLearner, LearnsFromNumbersLabelsAndGaps) {
    EXPECT_GT(accuracyOf(*fitted(mixedExamples(240, {1}, 0.08)), mixedExamples(300, {2}, 0.08)), 0.9);
}

TEST_P(EveryLearner, FollowsTheRowsWeights) {
    std::vector<Row> rows;
    std::vector<uint32_t> labels;
    for (uint32_t row = 0; row < 120; ++row) {
        rows.push_back({static_cast<float>(row % 2)});
        labels.push_back(row / 2 % 2);
    }
    Examples examples = examplesOf(rows, labels);
    for (const uint32_t heavy : {0, 1}) {
        for (size_t row = 0; row < rows.size(); ++row) {
            examples.weights[row] = (labels[row] == heavy) == (rows[row][0] == 0) ? 4.5 : 0.5;
        }
        EXPECT_EQ(accuracyOf(*fitted(examples), examplesOf({{0}, {1}}, {heavy, 1 - heavy})), 1);
    }
}

TEST_P(EveryLearner, CopesWithOneRowConstantColumnsAndQueriesFarOutside) {
    const Examples queries = examplesOf({{missingInput, 1e30F}, {-1e30F, 5}, {INFINITY, 0}}, {1, 1, 1});
    EXPECT_EQ(accuracyOf(*fitted(examplesOf({{1, 2}}, {1})), examplesOf({{1, 2}}, {1})), 1);
    EXPECT_EQ(accuracyOf(*fitted(examplesOf(std::vector(8, Row{missingInput, 5}), {1, 1, 1, 1, 1, 1, 1, 0})),
                         examplesOf({{3, 5}}, {1})),
              1);
    accuracyOf(*fitted(checkExamples()), queries);
}

TEST_P(EveryLearner, GivesTheSameOnOneThreadAfterStoringAndForARowAlone) {
    const Examples training = mixedExamples(150, {3}, 0.1);
    const Examples test = mixedExamples(120, {4}, 0.1);
    const ClassifierPointer classifier = fitted(training);
    const ClassProbabilities answers = ask(*classifier, test);
    withThreads(1, [&] { EXPECT_TRUE(ask(*fitted(training), test) == answers); });
    EXPECT_TRUE(std::ranges::equal(answerAlone(*classifier, test, 100).row(0), answers.row(100)));

    PartWriter writer;
    const Json stored = Json::from_cbor(Json::to_cbor(classifier->toJson(writer)));
    const Json parts = writer.toJson();
    PartReader reader(parts);
    EXPECT_TRUE(ask(*learnerNamed(GetParam()).fromJson(stored, *training.schema, reader), test) == answers);
}

TEST_P(EveryLearner, StopsWhenCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    const Learner& learner = learnerNamed(GetParam());
    EXPECT_THROW(
        learner.fit(TrainingPart(checkExamples()), Settings(learner.parameters), {}, Context({}, stop.get_token())),
        Cancelled);
}

INSTANTIATE_TEST_SUITE_P(All, EveryLearner,
                         testing::ValuesIn(std::vector(std::from_range,
                                                       allLearners() | std::views::transform(&Learner::id))));

/// Kernel methods on more rows than they are allowed to solve exactly.
class LowRankLearner : public testing::TestWithParam<QString> {
protected:
    static ClassifierPointer fitted(const Examples& examples, const char* output = "votes") {
        const std::string id = GetParam().toStdString();
        return id == "krr" ? fit("krr", examples, {{"krr.max_rows", "60"}})
                           : fit(GetParam(), examples,
                                 {{(id + ".max_rows").c_str(), "30"}, {(id + ".output").c_str(), output}});
    }
};

TEST_P(LowRankLearner, ComesCloseToTheExactFormAndIsTheSameOnOneThreadAndAfterStoring) {
    const Examples training = mixedExamples(600, {3}, 0.1);
    const Examples test = mixedExamples(300, {4}, 0.1);
    const double exact = accuracyOf(*fit(GetParam(), training), test);
    for (const char* output : {"votes", "calibrated"}) {
        const ClassifierPointer classifier = fitted(training, output);
        EXPECT_GT(accuracyOf(*classifier, test), exact - 0.03);
        const ClassProbabilities answers = ask(*classifier, test);
        withThreads(1, [&] { EXPECT_TRUE(ask(*fitted(training, output), test) == answers); });
        PartWriter writer;
        const Json stored = Json::from_cbor(Json::to_cbor(classifier->toJson(writer)));
        const Json parts = writer.toJson();
        PartReader reader(parts);
        EXPECT_TRUE(ask(*learnerNamed(GetParam()).fromJson(stored, *training.schema, reader), test) == answers);
    }
}

TEST_P(LowRankLearner, AnswersEachOfManyRowsAsIfItWereAlone) {
    const ClassifierPointer classifier = fitted(mixedExamples(150, {3}, 0.1), "calibrated");
    const Examples test = mixedExamples(1600, {4}, 0.1);
    const ClassProbabilities answers = ask(*classifier, test);
    for (const size_t row : {0, 1535, 1536, 1599}) {
        EXPECT_TRUE(std::ranges::equal(answerAlone(*classifier, test, row).row(0), answers.row(row))) << row;
    }
}

TEST_P(LowRankLearner, HeedsEveryRowAndItsWeight) {
    // The classes are alike, but for one heavy row in each, which no landmark or even sample would be.
    std::vector<Row> rows;
    std::vector<uint32_t> labels;
    for (uint32_t row = 0; row < 404; ++row) {
        rows.push_back({static_cast<float>(row % 2), static_cast<float>(1 - row % 2)});
        labels.push_back(row / 2 % 2);
    }
    for (const uint32_t first : {0, 1}) {
        Examples examples = examplesOf(rows, labels);
        examples.weights[8 + 2 * first] = examples.weights[11 - 2 * first] = 20;
        EXPECT_EQ(accuracyOf(*fitted(examples), examplesOf({{0, 1}, {1, 0}}, {first, 1 - first})), 1);
    }
}

TEST_P(LowRankLearner, CopesWithConstantRowsInOneGroupAndAClassOfOne) {
    std::vector<uint32_t> labels(100, 1);
    labels.back() = 0;
    Examples examples = examplesOf(std::vector(100, Row{missingInput, 5}), labels);
    std::ranges::fill(examples.groups, 0);
    EXPECT_EQ(accuracyOf(*fitted(examples, "calibrated"), examplesOf({{3, 5}}, {1})), 1);
}

INSTANTIATE_TEST_SUITE_P(Kernels, LowRankLearner, testing::Values("svm-lin", "svm-quad", "svm-puk", "krr"));

TEST(LinearSvm, LearnsWhenOnlySomePairsOfClassesAreTooLargeToSolveExactly) {
    Examples training = mixedExamples(600, {3}, 0);
    std::vector<size_t> kept;
    for (size_t row = 0; row < training.rows(); ++row) {
        if (row < 300 || training.labels[row] == 0) {
            kept.push_back(row);
        }
    }
    training.keepRows(kept);
    EXPECT_GT(accuracyOf(*fit("svm-lin", training, {{"svm-lin.max_rows", "150"}}), mixedExamples(300, {4}, 0)), 0.9);
}

TEST(Learners, StillLearnUnderTheirOtherOptions) {
    const Examples training = mixedExamples(240, {1}, 0.05);
    const Examples test = mixedExamples(200, {2}, 0.05);
    for (const Learner& learner : allLearners()) {
        for (const Parameter& parameter : learner.parameters) {
            for (const Parameter::Choice& choice : parameter.choices) {
                const auto classifier = fit(learner.id, training, {{qPrintable(parameter.id), qPrintable(choice.id)}});
                EXPECT_GT(accuracyOf(*classifier, test), 0.88) << parameter.id << choice.id;
            }
        }
    }
}

TEST(Pruning, ShortensTreesAndRuleListsThatFitNoise) {
    Examples noisy = mixedExamples(600, {5}, 0);
    Random random({6});
    // C4.5 charges for each threshold that it tries, so only coarse values tempt it to fit noise.
    for (size_t row = 0; row < noisy.rows(); ++row) {
        std::ranges::for_each(noisy.values.row(row), [](float& value) { value = std::round(value); });
    }
    for (uint32_t& label : noisy.labels) {
        label = random.chance(0.25) ? random.below(3) : label;
    }
    const auto lines = [&](const char* id, Changes changes) {
        return fit(id, noisy, changes)->describe(*noisy.schema).value_or("").count(u'\n');
    };
    const auto c45Lines = [&](const char* pruning) { return lines("c45", {{"c45.pruning", pruning}}); };
    EXPECT_LT(c45Lines("raise"), c45Lines("none"));
    EXPECT_LT(3 * lines("reptree", {}), lines("reptree", {{"reptree.folds", "none"}}));
    EXPECT_LE(lines("ripper", {}), 8);
    EXPECT_GT(accuracyOf(*fit("ripper", noisy), mixedExamples(300, {7}, 0)), 0.93);
}

double gainOf(const Examples& examples, const std::function<bool(size_t row)>& covers) {
    const auto precision = [&](const std::function<bool(size_t)>& counts) {
        double positive = 0;
        double total = 0;
        for (size_t row = 0; row < examples.rows(); ++row) {
            total += counts(row) ? examples.weights[row] : 0;
            positive += counts(row) && examples.labels[row] == 0 ? examples.weights[row] : 0;
        }
        return std::pair(positive, std::log((positive + 1) / (total + 1)));
    };
    const auto [positive, after] = precision(covers);
    return positive * (after - precision([](size_t) { return true; }).second);
}

TEST(Ripper, FindsTheConditionThatAnExhaustiveSearchFinds) {
    Random random({8});
    for (int trial = 0; trial < 6; ++trial) {
        std::vector<Row> rows(30 + random.below(40), Row(70));
        std::vector<uint32_t> labels;
        for (Row& row : rows) {
            std::ranges::generate(row, [&] { return random.chance(0.1) ? missingInput : random.below(25); });
            labels.push_back(random.below(3));
        }
        Examples examples = examplesOf(rows, labels);
        std::ranges::generate(examples.weights, [&] { return trial % 2 == 0 ? 1 : random.uniform(0.2, 3); });
        double best = 0;
        for (size_t feature = 0; feature < 70; ++feature) {
            for (int value = 0; value < 25; ++value) {
                best = std::max({best, gainOf(examples, [&](size_t row) { return rows[row][feature] <= value; }),
                                 gainOf(examples, [&](size_t row) { return rows[row][feature] >= value; })});
            }
        }
        onEveryInstructionSet([&] {
            const TrainingPart part(examples);
            const auto found = ConditionSearch(part, Context()).best(samplesOf(examples), 0);
            EXPECT_NEAR(found.value_or(ConditionSearch::Candidate()).gain, best, 1e-3);
        });
    }
}

} // namespace
} // namespace bellbird::test
