#include "core/audio/clip_meter.h"

#include "core/numeric/extent.h"
#include "tests/support/instruction_sets.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace bellbird::test {
namespace {

/// No multiple of any vector's length.
constexpr size_t blockLength = 38;

double clippedSamples(const std::vector<float>& block, size_t channels) {
    ClipMeter meter;
    meter.push(block, channels, extentOf(block).peak());
    return meter.share() * static_cast<double>(block.size());
}

TEST(Extent, HasAValueOrNanFromAnyPlace) {
    onEveryInstructionSet([] {
        for (size_t place = 0; place < blockLength; ++place) {
            std::vector<float> values(blockLength, 2);
            values[place] = 3;
            EXPECT_EQ(extentOf(values).least, 2);
            EXPECT_EQ(extentOf(values).most, 3);
            values[place] = -5;
            EXPECT_EQ(extentOf(values).peak(), 5);
            values[place] = NAN;
            EXPECT_TRUE(std::isnan(extentOf(values).peak()));
        }
    });
}

TEST(ClipMeter, CountsEverySampleAtFullScale) {
    std::vector<float> block(blockLength, 0.5F);
    block.front() = block.back() = 1;
    block[17] = -0.99F;
    onEveryInstructionSet([&] { EXPECT_NEAR(clippedSamples(block, 1), 3, 1e-9); });
}

TEST(ClipMeter, CountsAFlatTopFromItsThirdSampleInOneChannel) {
    std::vector<float> block(blockLength, 0.2F);
    for (const size_t place : {0, 2, 4, 31, 33, 35, 37}) {
        block[place] = -0.5F;
    }
    onEveryInstructionSet([&] {
        EXPECT_NEAR(clippedSamples(block, 2), 3, 1e-9);
        EXPECT_EQ(clippedSamples(block, 1), 0);
        EXPECT_EQ(clippedSamples({0.5F, 0.5F}, 2), 0);
    });
}

} // namespace
} // namespace bellbird::test
