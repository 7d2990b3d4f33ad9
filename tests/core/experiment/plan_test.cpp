#include "core/methods/plan.h"

#include "tests/support/expect.h"

#include <QStringList>

#include <set>

namespace bellbird::test {
namespace {

using Changes = std::initializer_list<std::pair<const char*, const char*>>;

constexpr size_t artist = 0;
constexpr size_t session = 1;

/// 40 tracks of two classes. An artist has four in a row, and a session one of each artist's.
Dataset collection() {
    Dataset dataset{.columns = {"Artist", "Session"}};
    for (uint64_t row = 0; row < 40; ++row) {
        const QString id = QString("song %1 of ours").arg(row);
        dataset.instances.push_back(
            {.id = id,
             .label = row < 20 ? "jazz" : "rock",
             .fields = {QString("artist %1").arg(row / 4), QString(QChar('a' + static_cast<int>(row % 4)))},
             .track = {toPath(id)},
             .content = {1, row}});
    }
    return dataset;
}

Plan planOf(const Dataset& dataset, Changes changes) {
    Settings settings(evaluationParameters());
    for (const auto& [key, value] : changes) {
        settings.set(key, value);
    }
    return planEvaluation(dataset, settings, {});
}

std::set<QString> valuesOf(const Dataset& dataset, const std::vector<size_t>& rows, size_t column) {
    std::set<QString> values;
    for (const size_t row : rows) {
        values.insert(dataset.instances[row].fields[column]);
    }
    return values;
}

/// Expects each row to be tested once in each repeat, and never trained on where it is tested.
void expectPartition(const Plan& plan, size_t repeats = 1) {
    std::vector<size_t> tests(40);
    for (const Split& split : plan.splits) {
        EXPECT_EQ(split.training.size() + split.test.size(), 40U);
        for (const size_t row : split.test) {
            ++tests[row];
            EXPECT_FALSE(std::ranges::contains(split.training, row));
        }
    }
    EXPECT_EQ(tests, std::vector(40, repeats));
}

QString notesOf(const Plan& plan) {
    return QStringList(plan.notes.begin(), plan.notes.end()).join(u'\n');
}

TEST(Plan, StratifiesTheFoldsOfUngroupedTracks) {
    const Plan plan = planOf(collection(), {{"group", "none"}});
    EXPECT_EQ(plan.description, "10-fold cross-validation");
    expectPartition(plan);
    for (const Split& split : plan.splits) {
        EXPECT_EQ(split.test.size(), 4U);
        EXPECT_EQ(std::ranges::count_if(split.test, [](size_t row) { return row < 20; }), 2);
    }
}

TEST(Plan, KeepsAnArtistOrAnotherColumnOnOneSide) {
    const Dataset dataset = collection();
    for (const auto& [group, column] : {std::pair("auto", artist), std::pair("session", session)}) {
        for (const char* protocol : {"cv", "split"}) {
            for (const Split& split : planOf(dataset, {{"group", group}, {"protocol", protocol}}).splits) {
                const std::set<QString> trained = valuesOf(dataset, split.training, column);
                for (const QString& tested : valuesOf(dataset, split.test, column)) {
                    EXPECT_FALSE(trained.contains(tested)) << group << ' ' << protocol;
                }
            }
        }
    }
}

TEST(Plan, KeepsIdenticalRecordingsInOneFoldOrSaysThatItDidNot) {
    Dataset dataset = collection();
    dataset.instances[19].content = dataset.instances[0].content;
    for (const Split& split : planOf(dataset, {{"folds", "9"}}).splits) {
        EXPECT_EQ(std::ranges::contains(split.test, 0), std::ranges::contains(split.test, 19));
    }
    EXPECT_TRUE(contains(notesOf(planOf(dataset, {{"group", "none"}, {"folds", "40"}})), "the same recording as 2"));
}

TEST(Plan, MakesNoMoreFoldsThanThereAreGroups) {
    const Plan plan = planOf(collection(), {{"folds", "25"}});
    EXPECT_EQ(plan.splits.size(), 10U);
    EXPECT_TRUE(contains(notesOf(plan), "only 10 groups"));
    expectPartition(plan);
}

TEST(Plan, TakesFoldsFromAColumnInAnyLetterCaseAndCountsTheArtistsTheyShare) {
    Dataset dataset = collection();
    dataset.instances[4].fields[session] = "A";
    const Plan plan = planOf(dataset, {{"folds", "SESSION"}});
    ASSERT_EQ(plan.splits.size(), 4U);
    EXPECT_EQ(plan.splits[1].fold, "b");
    EXPECT_EQ(valuesOf(dataset, plan.splits[1].test, session), std::set<QString>{"b"});
    EXPECT_EQ(plan.sharedGroupTracks, 40U);
    expectPartition(plan);

    dataset.instances[7].fields[session].clear();
    EXPECT_TRUE(contains(errorOf([&] { planOf(dataset, {{"folds", "session"}}); }), "song 7 of ours"));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { planOf(dataset, {{"folds", "album"}}); }), "Artist, Session"));
}

TEST(Plan, SplitsByPercentage) {
    const Plan plan = planOf(collection(), {{"protocol", "split"}, {"group", "none"}});
    EXPECT_EQ(plan.description, "90/10 split");
    ASSERT_EQ(plan.splits.size(), 1U);
    EXPECT_EQ(plan.splits[0].test.size(), 4U);
    EXPECT_EQ(plan.splits[0].training.size(), 36U);
}

TEST(Plan, DrawsOtherFoldsAndSeedsInEachRepeat) {
    const Plan plan = planOf(collection(), {{"folds", "2"}, {"repeats", "3"}, {"group", "none"}});
    expectPartition(plan, 3);
    std::set<std::vector<size_t>> tests;
    std::set<uint64_t> seeds;
    for (const Split& split : plan.splits) {
        tests.insert(split.test);
        seeds.insert(split.seed.value);
    }
    EXPECT_EQ(tests.size(), 6U);
    EXPECT_EQ(seeds.size(), 6U);
    EXPECT_EQ(plan.splits.back().repeat, 3U);
}

TEST(Plan, ScoresASuppliedTestSetWholeAndLeavesItsRecordingsOutOfTraining) {
    Dataset dataset = collection();
    for (const size_t row : {0, 1, 2, 3, 38, 39}) {
        dataset.instances[row].forTesting = true;
    }
    dataset.instances[10].content = dataset.instances[1].content;
    const Plan plan = planOf(dataset, {});
    ASSERT_EQ(plan.splits.size(), 1U);
    EXPECT_EQ(plan.splits[0].test, (std::vector<size_t>{0, 1, 2, 3, 38, 39}));
    EXPECT_EQ(plan.splits[0].training.size(), 33U);
    EXPECT_FALSE(std::ranges::contains(plan.splits[0].training, 10));
    ASSERT_EQ(plan.leftOut.size(), 1U);
    EXPECT_EQ(plan.leftOut[0].path, "song 10 of ours");
    EXPECT_TRUE(contains(plan.leftOut[0].message, "song 1 of ours"));
    EXPECT_EQ(plan.sharedGroupTracks, 2U);

    EXPECT_EQ(planOf(dataset, {{"group", "none"}}).splits[0].training.size(), 34U);
    EXPECT_THROW(planOf(dataset, {{"protocol", "full-data"}}), UsageError);
}

TEST(Plan, NotesAClassThatTrainingLacks) {
    Dataset dataset = collection();
    dataset.instances[5].label = "polka";
    EXPECT_TRUE(contains(notesOf(planOf(dataset, {})), "\"polka\" is tested where training has none"));
}

TEST(Plan, RefusesDataThatCannotBeEvaluated) {
    Dataset oneArtist = collection();
    Dataset oneClass = collection();
    for (size_t row = 0; row < 40; ++row) {
        oneArtist.instances[row].fields[artist] = "the same";
        oneClass.instances[row].label = "jazz";
    }
    EXPECT_TRUE(contains(errorOf([&] { planOf(oneArtist, {}); }), "too few tracks"));
    EXPECT_TRUE(contains(errorOf([&] { planOf(oneClass, {}); }), "at least two classes"));
}

} // namespace
} // namespace bellbird::test
