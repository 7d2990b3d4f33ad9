#include "core/demo/demo.h"

#include "core/audio/decode.h"
#include "core/demo/composer.h"
#include "core/demo/synthesiser.h"
#include "core/dsp/cqt.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <numeric>

namespace bellbird::test {
namespace {

constexpr demo::Size small{1, 1};

TEST(Demo, WritesAFolderForEachStyleMarkedAsSyntheticAndDecidedByTheSeed) {
    const Scratch scratch;
    EXPECT_EQ(demo::writeCollection(scratch / "a", {1}, Context(), small), demo::styleNames().size());
    const std::filesystem::path track = "folk/synthetic-folk-01.flac";
    EXPECT_TRUE(decodeRecording(scratch / "a" / track).format.synthetic);
    const std::string first = contentOf(scratch / "a" / track);
    demo::writeCollection(scratch / "a", {2}, Context(), small);
    EXPECT_FALSE(contentOf(scratch / "a" / track) == first);
    demo::writeCollection(scratch / "b", {1}, Context(), small);
    EXPECT_TRUE(contentOf(scratch / "b" / track) == first);
}

TEST(Demo, LeavesAFolderWithOtherFilesAlone) {
    const Scratch scratch;
    scratch.write("folk/mine.flac", "mine");
    EXPECT_TRUE(contains(errorOf([&] { demo::writeCollection(scratch.path(), {}, Context(), small); }), "not empty"));
    EXPECT_EQ(std::ranges::distance(std::filesystem::recursive_directory_iterator(scratch.path())), 2);
}

TEST(Demo, PlaysEveryStyleAtAComfortableLevelAndFadesOut) {
    for (size_t style = 0; style < demo::styleNames().size(); ++style) {
        Random random({style});
        const std::vector<float> samples = demo::synthesise(demo::compose(style, 5, random), random);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_LT(std::max(-lowest, highest), 0.81);
        const double power = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / samples.size();
        EXPECT_NEAR(10 * std::log10(power), -16, 5) << style;
        EXPECT_NEAR(samples.back(), 0, 1e-4);
    }
}

TEST(Demo, ComposesInOneKeyAndAPlayableRange) {
    for (uint64_t piece = 0; piece < 60; ++piece) {
        Random random({piece});
        std::set<long> pitchClasses;
        for (const demo::Note& note : demo::compose(piece % demo::styleNames().size(), 15, random).notes) {
            if (note.instrument < demo::Instrument::Kick) {
                pitchClasses.insert(std::lround(note.pitch) % 12);
                ASSERT_NEAR(note.pitch, 58, 32) << "from a bass guitar's low D to a flute's high F";
            }
        }
        EXPECT_LE(pitchClasses.size(), 7U);
    }
}

TEST(Demo, PlaysEveryInstrumentInTune) {
    for (uint8_t instrument = 0; instrument < std::to_underlying(demo::Instrument::Kick); ++instrument) {
        Random random({});
        const demo::Score score{{{demo::Instrument{instrument}, 0, 1, 69, 0.3}}, 1};
        std::vector<float> sums(cqt::bins);
        cqt::compute(demo::synthesise(score, random),
                     [&](std::span<float> frame) { std::ranges::transform(sums, frame, sums.begin(), std::plus()); });
        EXPECT_NEAR(cqt::frequency(std::ranges::max_element(sums) - sums.begin()), 440, 1);
    }
}

} // namespace
} // namespace bellbird::test
