#include "core/base/context.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "tests/support/expect.h"

#include <algorithm>

namespace bellbird::test {
namespace {

TEST(Context, AddsUpTheProgressOfNestedPartsUnderTheirHeading) {
    double fraction = 0;
    QString activity;
    const Context context({.progress = [&](double done, const QString& text) {
        fraction = done;
        activity = text;
    }});
    context.advance(0.25);
    const Context fold = context.part(0.5, "Fold 2");
    const Stage stage(fold.part(0.5), "svm", "Training");
    fold.part(0.5).advance(0.5);
    EXPECT_DOUBLE_EQ(fraction, 0.375);
    EXPECT_EQ(activity, "Fold 2: Training");
}

TEST(Context, KeepsEachWarningOnceAndPassesItOutward) {
    const Context context;
    context.warn("outer");
    const Context own = context.withOwnWarnings();
    own.warn("inner");
    own.part(0.5).warn("inner");
    EXPECT_EQ(own.warnings(), std::vector<QString>{"inner"});
    EXPECT_EQ(context.warnings(), (std::vector<QString>{"inner", "outer"}));
}

TEST(Context, ListsEachStageOnceInOrderOfFirstUse) {
    const Context context;
    for (const char* id : {"frames", "dictionary", "frames"}) {
        const Stage stage(context, id, {});
    }
    ASSERT_EQ(context.stageTimes().size(), 2U);
    EXPECT_EQ(context.stageTimes().back().stage, "dictionary");
}

TEST(ParallelLoops, CoverEveryItemOnceAndPassOnACancellationFromAnInnerLoop) {
    std::vector<int> visits(103);
    parallelChunks(visits.size(), 10, [&](size_t begin, size_t end) {
        parallelFor(end - begin, [&](size_t index) { ++visits[begin + index]; });
    });
    EXPECT_EQ(visits, std::vector<int>(103, 1));

    std::stop_source stop;
    const Context context({}, stop.get_token());
    const auto step = [&](size_t index) {
        if (index == 5) {
            stop.request_stop();
        }
        context.advance(0);
    };
    EXPECT_THROW(parallelFor(4, [&](size_t) { parallelFor(10, step); }), Cancelled);
}

TEST(Seeds, DifferByPurposeAndIndex) {
    const Seed seed;
    const std::set values{seed.derive("a").value, seed.derive("b").value, seed.derive("a", 1).value,
                          Seed{2}.derive("a").value, seed.derive("a").value};
    EXPECT_EQ(values.size(), 4U);
}

TEST(Random, DrawsWithTheRightMomentsAndPermutes) {
    constexpr int draws = 20000;
    Random random({});
    double uniformMean = 0;
    double gaussianVariance = 0;
    for (int draw = 0; draw < draws; ++draw) {
        uniformMean += random.uniform(2, 4) / draws;
        gaussianVariance += std::pow(random.gaussian(), 2) / draws;
    }
    EXPECT_NEAR(uniformMean, 3, 0.02);
    EXPECT_NEAR(gaussianVariance, 1, 0.04);
    const std::vector<size_t> order = random.permutation(50);
    EXPECT_FALSE(std::ranges::is_sorted(order));
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), 50U);
}

TEST(Hasher, TellsWhereOneTextEndsAndTheNextBegins) {
    using namespace std::string_view_literals;
    EXPECT_NE(Hasher().add("ab"sv).add("c"sv).digest().hex(), Hasher().add("a"sv).add("bc"sv).digest().hex());
}

TEST(ClockText, RoundsIntoTheNextMinuteAndHour) {
    EXPECT_EQ(clockText(59.6), "1:00");
    EXPECT_EQ(clockText(3727), "1:02:07");
}

} // namespace
} // namespace bellbird::test
