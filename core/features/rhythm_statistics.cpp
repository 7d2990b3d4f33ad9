#include "core/features/rhythm_statistics.h"

#include "core/base/text.h"
#include "core/numeric/median.h"

#include <algorithm>
#include <cmath>

namespace bellbird::rhythm {

std::array<QString, statisticCount> statisticNames() {
    return {Text::tr("Mean"),   Text::tr("Variance"), Text::tr("Skewness"), Text::tr("Kurtosis"),
            Text::tr("Median"), Text::tr("Minimum"),  Text::tr("Maximum")};
}

Statistics statisticsOf(std::span<double> values) {
    constexpr double roundingShare = 1e-12;
    const auto count = static_cast<double>(values.size());
    double sum = 0;
    double least = values.front();
    double most = least;
    for (const double value : values) {
        sum += value;
        least = std::min(least, value);
        most = std::max(most, value);
    }
    const double mean = sum / count;
    if (most - least <= roundingShare * std::max(-least, most)) {
        return {mean, 0, 0, 0, least, least, most};
    }
    double second = 0;
    double third = 0;
    double fourth = 0;
    for (const double value : values) {
        const double deviation = value - mean;
        const double square = deviation * deviation;
        second += square;
        third += square * deviation;
        fourth += square * square;
    }
    const double variance = second / count;
    return {mean,
            variance,
            third / count / (variance * std::sqrt(variance)),
            fourth / count / (variance * variance),
            medianOf(values),
            least,
            most};
}

} // namespace bellbird::rhythm
