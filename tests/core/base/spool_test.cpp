#include "core/base/spool.h"

#include "core/base/random.h"

#include <gtest/gtest.h>

namespace bellbird::test {
namespace {

TEST(Spool, GivesBackTheSameFromMemoryAndFromItsFile) {
    std::vector<std::byte> bytes(1000);
    std::ranges::generate(bytes, [random = Random({})] mutable { return static_cast<std::byte>(random.below(256)); });
    for (const size_t inMemory : {0, 250, 1000}) {
        Spool spool(inMemory);
        for (size_t first = 0; first < bytes.size(); first += 100) {
            spool.append(std::span(bytes).subspan(first, 100));
        }
        EXPECT_TRUE(std::ranges::equal(spool.view(), bytes));
        std::vector<std::byte> padded = bytes;
        padded.resize(1400);
        for (const size_t offset : {800, 0, 170, 900, 1200}) {
            std::vector<std::byte> read(200, std::byte{1});
            spool.read(offset, read);
            EXPECT_TRUE(std::ranges::equal(read, std::span(padded).subspan(offset, 200))) << offset;
        }
    }
}

} // namespace
} // namespace bellbird::test
