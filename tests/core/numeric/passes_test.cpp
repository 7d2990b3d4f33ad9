#include "core/numeric/passes.h"

#include "core/base/random.h"
#include "core/numeric/extent.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"

#include <cmath>

namespace bellbird::test {
namespace {

constexpr float untouched = -99;

/// Calls `check` with noise about 3, in every length around a vector's, on each instruction set.
void forEveryLength(const std::function<void(const std::vector<float>&)>& check) {
    onEveryInstructionSet([&] {
        Random random({});
        for (size_t length = 0; length <= 70; ++length) {
            SCOPED_TRACE(length);
            std::vector<float> values(length);
            std::ranges::generate(values, [&] { return random.uniform(-1, 7); });
            check(values);
        }
    });
}

TEST(Passes, SumAndSearchAsTheDirectFormulasDo) {
    forEveryLength([](const std::vector<float>& values) {
        std::vector<float> negated;
        double sum = 0;
        double squares = 0;
        float peak = 0;
        for (const float value : values) {
            negated.push_back(-value);
            sum += value;
            squares += double{value} * value;
            peak = std::max(peak, std::abs(value));
        }
        const double count = std::max<size_t>(values.size(), 1);
        EXPECT_NEAR(sumOfProducts(values, negated), -squares, 1e-3);
        if (!values.empty()) {
            EXPECT_EQ(extentOf(negated).peak(), peak);
        }
        EXPECT_NEAR(std::pow(standardDeviation(values), 2), squares / count - std::pow(sum / count, 2), 1e-5);
    });
}

TEST(Passes, TakeLogarithmsAndWriteNothingPastTheEnd) {
    forEveryLength([](const std::vector<float>& values) {
        std::vector<float> logs(values.size() + 1, untouched);
        takeLogarithms(values, 0.25F, 0.5F, logs.data());
        for (size_t index = 0; index < values.size(); ++index) {
            EXPECT_NEAR(logs[index], std::log(std::max(values[index] + 0.25, 0.5)), 1e-6);
        }
        EXPECT_EQ(logs.back(), untouched);
    });
}

TEST(Passes, TakeMagnitudesAndWriteNothingPastTheEnd) {
    forEveryLength([](const std::vector<float>& values) {
        std::vector<std::complex<float>> numbers(values.size());
        std::ranges::transform(values, numbers.begin(), [](float value) { return std::polar(value + 1, value); });
        std::vector<float> magnitudes(values.size() + 1, untouched);
        takeMagnitudes(numbers, magnitudes.data());
        for (size_t index = 0; index < values.size(); ++index) {
            EXPECT_NEAR(magnitudes[index], values[index] + 1, 1e-5);
        }
        EXPECT_EQ(magnitudes.back(), untouched);
    });
}

TEST(Passes, KeepTheDeviationOfALongSignalPrecise) {
    std::vector<float> values(4'000'000, 0.6F);
    std::ranges::fill_n(values.begin(), std::ssize(values) / 2, 0.4F);
    onEveryInstructionSet([&] { EXPECT_NEAR(standardDeviation(values), 0.1, 1e-6); });
}

} // namespace
} // namespace bellbird::test
