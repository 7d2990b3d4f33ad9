#include "core/cache/cache.h"

#include "core/base/json.h"
#include "core/base/memory_budget.h"
#include "core/cache/cache_folder.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <atomic>
#include <thread>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class LimitedCache : public testing::Test {
protected:
    LimitedCache() { folder.setLimit(CacheFolder::leastLimit); }

    static Digest keyOf(int number) { return Cache::key("test").add(number).digest(); }
    static void store(const Cache& into, int number, size_t bytes = 90'000) {
        const Context context;
        into.store(keyOf(number), [&] { return Json{{"text", std::string(bytes, 'x')}}; }, context);
        EXPECT_TRUE(context.warnings().empty());
    }
    static void age(const fs::path& file, int hours) {
        fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours(hours));
    }

    Scratch scratch;
    CacheFolder folder{scratch.path()};
    Cache cache{scratch.path()};
};

TEST_F(LimitedCache, DeletesFirstWhatHasGoneUnusedForLongest) {
    for (int number = 0; number < 10; ++number) {
        store(cache, number);
        age(folder.pathOf(keyOf(number)), 100 - number);
    }
    ASSERT_EQ(folder.usage().entries, 10U);
    EXPECT_TRUE(cache.load(keyOf(0), [](const Json&) {}));
    for (int number = 10; number < 14; ++number) {
        store(cache, number);
        EXPECT_LE(folder.usage().bytes, folder.limit());
    }
    EXPECT_TRUE(cache.contains(keyOf(0)));
    EXPECT_FALSE(cache.contains(keyOf(1)));
    EXPECT_TRUE(cache.contains(keyOf(9)));
    EXPECT_TRUE(cache.contains(keyOf(13)));
}

TEST_F(LimitedCache, StaysNearItsLimitUnderTwoUsersWhoKnowNothingOfEachOther) {
    const auto fill = [&](int first) {
        const Cache own(scratch.path());
        for (int number = first; number < first + 60; ++number) {
            store(own, number, 30'000);
        }
    };
    std::jthread other(fill, 100);
    fill(0);
    other.join();
    EXPECT_LE(folder.usage().bytes, 1.2 * folder.limit());
    EXPECT_GT(folder.usage().bytes, folder.limit() / 2);
    store(cache, 200, 2 * CacheFolder::leastLimit);
    EXPECT_LE(folder.usage().bytes, folder.limit());
}

TEST_F(LimitedCache, ClearsOnlyItsOwnEntriesAndAbandonedFiles) {
    store(cache, 1);
    const std::string entry = folder.pathOf(keyOf(1));
    fs::copy(entry, entry + ".aB3dEf");
    fs::copy(entry, entry + ".recent");
    age(entry + ".aB3dEf", 2);
    const std::vector<fs::path> others{scratch.write("notes.txt", "mine"), scratch.write("ab/song.wav", "mine"),
                                       scratch.write(folder.pathOf(keyOf(2)), std::string(2'000'000, 'x')),
                                       entry + ".recent"};
    folder.setLimit(CacheFolder::leastLimit);
    EXPECT_EQ(folder.usage().entries, 1U);
    folder.clear();
    EXPECT_FALSE(cache.contains(keyOf(1)));
    EXPECT_FALSE(fs::exists(entry + ".aB3dEf"));
    for (const fs::path& file : others) {
        EXPECT_TRUE(fs::exists(file)) << file;
    }
    EXPECT_EQ(folder.limit(), CacheFolder::leastLimit);
}

TEST_F(LimitedCache, ReadsSizesAndFallsBackFromADamagedSetting) {
    EXPECT_EQ(parseByteSize("2.5 GB"), 2'500'000'000U);
    EXPECT_EQ(parseByteSize("1mib"), mebibyte);
    EXPECT_TRUE(contains(errorOf<UsageError>([] { parseByteSize("-1G"); }), "not a size"));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { folder.setLimit(20); }), "1.0 MB"));
    scratch.write("bellbird-cache.json", "{");
    EXPECT_EQ(folder.limit(), CacheFolder::defaultLimit);
}

TEST(MemoryBudget, RunsItemsOneAtATimeIfTwoDoNotFit) {
    std::atomic<int> running = 0;
    std::vector<int> company(20);
    parallelWithin(100, 60, company.size(), [&](size_t item) {
        ++running;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        company[item] = running--;
    });
    EXPECT_EQ(company, std::vector(20, 1));
}

TEST(MemoryBudget, AdmitsWhatFitsOrIsAloneAndLetsTheRestBeCancelled) {
    MemoryBudget budget(100);
    const std::stop_source stop;
    stop.request_stop();
    const Context unwillingToWait({}, stop.get_token());
    {
        const MemoryBudget::Share first(budget, 60, unwillingToWait);
        const MemoryBudget::Share second(budget, 40, unwillingToWait);
        EXPECT_THROW(MemoryBudget::Share(budget, 1, unwillingToWait), Cancelled);
    }
    EXPECT_NO_THROW(MemoryBudget::Share(budget, 500, unwillingToWait));
}

} // namespace
} // namespace bellbird::test
