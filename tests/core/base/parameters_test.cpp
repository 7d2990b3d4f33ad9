#include "core/base/parameters.h"

#include "tests/support/expect.h"

namespace bellbird::test {
namespace {

Settings sample() {
    return Settings(
        {{.id = "folds", .initial = 10.0, .range = Parameter::Range{2, 100}, .acceptsColumn = true},
         {.id = "mode", .initial = "fast", .choices = {{"fast", "Fast"}, {"exact", "Exact"}}},
         {.id = "steps", .initial = 0.5, .range = Parameter::Range{0, 1, false}, .onlyWith = {{"mode", {"exact"}}}}});
}

TEST(Settings, TakeKeysAndChoicesInAnyLetterCase) {
    Settings settings = sample();
    settings.set(" MODE ", " Exact");
    EXPECT_EQ(settings.text("mode"), "exact");
}

TEST(Settings, TellNumbersFromColumns) {
    Settings settings = sample();
    settings.set("folds", "5");
    EXPECT_EQ(settings.count("folds"), 5U);
    settings.set("folds", "Session");
    EXPECT_FALSE(settings.isNumber("folds"));
}

TEST(Settings, RefuseAValueOutOfRangeAndSayWhatTheyTake) {
    Settings settings = sample();
    for (const char* wrong : {"1", "101", "2.5", "nan", ""}) {
        EXPECT_TRUE(contains(errorOf<UsageError>([&] { settings.set("folds", wrong); }), "from 2 to 100")) << wrong;
    }
    EXPECT_EQ(settings.count("folds"), 10U);
}

TEST(Settings, NameTheKnownKeysForAnUnknownOne) {
    EXPECT_TRUE(contains(errorOf<UsageError>([] { sample().set("fold", "3"); }), "folds, mode, steps"));
}

TEST(Settings, KnowWhenAParameterMatters) {
    Settings settings = sample();
    EXPECT_FALSE(settings.matters(settings.table().back()));
    settings.set("mode", "exact");
    EXPECT_TRUE(settings.matters(settings.table().back()));
}

} // namespace
} // namespace bellbird::test
