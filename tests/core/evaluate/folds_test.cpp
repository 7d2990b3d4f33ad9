#include "core/evaluate/folds.h"

#include "core/evaluate/confusion.h"
#include "core/evaluate/spread.h"
#include "core/evaluate/vote.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace bellbird::test {
namespace {

std::vector<Membership> ungrouped(const std::vector<size_t>& classSizes) {
    std::vector<Membership> rows;
    for (size_t label = 0; label < classSizes.size(); ++label) {
        for (size_t member = 0; member < classSizes[label]; ++member) {
            rows.push_back({label, rows.size()});
        }
    }
    return rows;
}

/// 300 rows of three classes in about 60 groups, which cross the classes now and then.
std::vector<Membership> grouped() {
    Random random({});
    std::vector<Membership> rows = ungrouped({100, 100, 100});
    for (Membership& row : rows) {
        row.group = random.chance(0.05) ? random.below(60) : 20 * row.label + random.below(20);
    }
    return rows;
}

/// How many rows of each class are on each side.
template <class Side>
std::map<std::pair<size_t, size_t>, int> countWholeGroups(const std::vector<Membership>& rows,
                                                          const std::vector<Side>& sides) {
    std::map<size_t, Side> sideOfGroup;
    std::map<std::pair<size_t, size_t>, int> counts;
    for (size_t row = 0; row < rows.size(); ++row) {
        EXPECT_EQ(sideOfGroup.emplace(rows[row].group, sides[row]).first->second, sides[row]);
        ++counts[{rows[row].label, sides[row]}];
    }
    return counts;
}

TEST(Folds, SpreadEachClassEvenlyAndAreOfEqualSize) {
    const std::vector<size_t> sizes{23, 10, 1, 6};
    const std::vector<Membership> rows = ungrouped(sizes);
    const std::vector<size_t> folds = assignFolds(rows, 5, {});
    auto counts = countWholeGroups(rows, folds);
    for (size_t fold = 0; fold < 5; ++fold) {
        EXPECT_NEAR(std::ranges::count(folds, fold), 8, 1);
        for (size_t label = 0; label < sizes.size(); ++label) {
            EXPECT_NEAR((counts[{label, fold}]), sizes[label] / 5.0, 0.9);
        }
    }
    EXPECT_EQ(assignFolds(rows, 5, {}), folds);
    EXPECT_NE(assignFolds(rows, 5, {2}), folds);
}

TEST(Folds, KeepGroupsWholeAndStillBalanceTheClasses) {
    const auto counts = countWholeGroups(grouped(), assignFolds(grouped(), 5, {}));
    EXPECT_EQ(counts.size(), 15U);
    for (const auto& [classAndFold, count] : counts) {
        EXPECT_NEAR(count, 20, 3);
    }
}

TEST(Folds, AreAllUsedWhenThereAreJustEnoughGroups) {
    const std::vector<size_t> folds = assignFolds(ungrouped({2, 1, 2}), 5, {});
    EXPECT_EQ(std::set(folds.begin(), folds.end()).size(), 5U);
}

TEST(HoldOut, TakesTheShareOfEachClassAndLeavesEachSomeTraining) {
    const std::vector<Membership> rows = ungrouped({100, 50, 3, 1});
    auto counts = countWholeGroups(rows, holdOut(rows, 0.1, {}));
    EXPECT_EQ((std::vector{counts[{0, 1}], counts[{1, 1}], counts[{2, 1}], counts[{3, 1}]}),
              (std::vector{10, 5, 1, 0}));
    counts = countWholeGroups(rows, holdOut(rows, 0.99, {}));
    EXPECT_EQ((counts[{2, 0}]), 1);
}

TEST(HoldOut, KeepsGroupsWhole) {
    auto counts = countWholeGroups(grouped(), holdOut(grouped(), 0.2, {}));
    for (const size_t label : {0, 1, 2}) {
        EXPECT_NEAR((counts[{label, 1}]), 20, 3);
    }
}

TEST(Confusion, GivesTheTextbookScoresAndNoneForZeroOverZero) {
    Confusion confusion(4);
    confusion.addRow(0, {3, 1, 0, 0});
    confusion.addRow(1, {2, 2, 0, 0});
    confusion.add(2, 0);
    EXPECT_DOUBLE_EQ(confusion.accuracy(), 5.0 / 9);
    EXPECT_EQ(confusion.scoresOf(0).precision, 0.5);
    EXPECT_EQ(confusion.scoresOf(0).recall, 0.75);
    EXPECT_EQ(confusion.scoresOf(0).f1, 0.6);
    EXPECT_EQ(confusion.scoresOf(2).precision, std::nullopt);
    EXPECT_EQ(confusion.scoresOf(2).f1, 0);
    EXPECT_EQ(confusion.scoresOf(3).recall, std::nullopt);
    EXPECT_DOUBLE_EQ(*confusion.meanScores().recall, (0.75 + 0.5 + 0) / 3);
}

TEST(Spread, IsTheSampleDeviation) {
    EXPECT_EQ(spreadOf({1, 3, 5}).mean, 3);
    EXPECT_EQ(spreadOf({1, 3, 5}).deviation, 2);
    EXPECT_EQ(spreadOf({1}).deviation, std::nullopt);
}

TEST(WindowVote, GoesToTheMajorityAndKeepsTheProbabilitiesInAgreement) {
    const std::vector<std::vector<double>> windows{{0.4, 0.5, 0.1}, {0.4, 0.5, 0.1}, {1, 0, 0}};
    const Verdict verdict = voteOfWindows(windows);
    EXPECT_EQ(verdict.label, 1U);
    EXPECT_EQ(verdict.votes, (std::vector<size_t>{1, 2, 0}));
    EXPECT_GT(verdict.probabilities[1], verdict.probabilities[0]);
    EXPECT_NEAR(verdict.probabilities[2], 0.2 / 3, 1e-12);
    EXPECT_NEAR(std::reduce(verdict.probabilities.begin(), verdict.probabilities.end()), 1, 1e-12);
}

TEST(WindowVote, GivesATieToTheMoreProbableClass) {
    const std::vector<std::vector<double>> windows{{0.6, 0.4}, {0.1, 0.9}};
    EXPECT_EQ(voteOfWindows(windows).label, 1U);
    EXPECT_NEAR(voteOfWindows(windows).probabilities[1], 0.65, 1e-12);
}

} // namespace
} // namespace bellbird::test
