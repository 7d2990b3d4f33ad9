#include "core/dataset/column_scaling.h"

#include "core/dataset/subspace.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace bellbird {

namespace {

constexpr size_t sampleSize = 31;
/// At this ratio of offset to spread, a float has 14 significant bits left for the spread.
constexpr double maxRelativeOffset = 0x1p10;
/// Just above the difference of 1e-5 that C4.5 expects on either side of a threshold.
constexpr double minSpread = 0x1p-16;
/// Sums of squares stay far from the limit of a float.
constexpr double maxSpread = 0x1p30;

/// Reorders `values`, which are not empty.
double selectMedian(std::span<double> values) {
    const auto median = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, median);
    return *median;
}

/// Differences in the last four bits, as between 0.3 and 0.1 + 0.2. Integers are exact at any magnitude.
bool isRoundingError(double deviation, double center) {
    return deviation < 1 && deviation <= 0x1p-48 * std::abs(center);
}

/// Nothing if `values` do not vary. They are overwritten.
std::optional<ColumnScaling> fitScaling(std::vector<double>& values) {
    if (values.empty()) {
        return std::nullopt;
    }
    const double center = selectMedian(values);
    for (double& value : values) {
        value = std::min(std::abs(value - center), std::numeric_limits<double>::max());
    }
    std::erase_if(values, [&](double deviation) { return isRoundingError(deviation, center); });
    if (values.empty()) {
        return std::nullopt;
    }
    const double spread = selectMedian(values);
    const bool hasLargeOffset = std::abs(center) > maxRelativeOffset * spread;
    const bool hasExtremeScale = spread < minSpread || spread > maxSpread;
    constexpr int maxExponent = 1000;
    return ColumnScaling{
        .offset = hasLargeOffset ? center : 0,
        .factor = hasExtremeScale ? std::ldexp(1.0, std::clamp(-std::ilogb(spread), -maxExponent, maxExponent)) : 1};
}

/// The values that are not missing of each of `features`, in a sample of the instances. The sample is a golden-ratio
/// sequence, since a fixed stride could coincide with a period of the rows.
std::vector<std::vector<double>> sampleValues(const Subspace& subspace, std::span<const size_t> features) {
    const size_t instanceCount = subspace.instances();
    std::vector<std::vector<double>> values(features.size());
    std::vector<double> row(subspace.width());
    for (size_t index = 0; index < std::min(sampleSize, instanceCount); ++index) {
        const double position = std::fmod(static_cast<double>(index) * std::numbers::phi, 1);
        subspace.copyRow(instanceCount <= sampleSize ? index : static_cast<size_t>(position * instanceCount), row);
        for (size_t column = 0; column < features.size(); ++column) {
            if (!isMissing(row[features[column]])) {
                values[column].push_back(row[features[column]]);
            }
        }
    }
    return values;
}

/// Up to `sampleSize` values of each of `features` that differ from their predecessor, from all instances.
std::vector<std::vector<double>> collectChanges(const Subspace& subspace, std::span<const size_t> features) {
    std::vector<std::vector<double>> values(features.size());
    std::vector<double> previous(features.size(), missingValue);
    std::vector<double> row(subspace.width());
    for (size_t instance = 0; instance < subspace.instances() && !features.empty(); ++instance) {
        subspace.copyRow(instance, row);
        for (size_t column = 0; column < features.size(); ++column) {
            const double value = row[features[column]];
            if (value != previous[column] && !isMissing(value) && values[column].size() < sampleSize) {
                previous[column] = value;
                values[column].push_back(value);
            }
        }
    }
    return values;
}

/// Reduces a factor above 1 where it would take the largest value out of range, as in a column of probabilities whose
/// median is 1e-60.
void limitFactors(const Subspace& subspace, std::span<ColumnScaling> scalings) {
    constexpr double maxMagnitude = 0x1p60;
    if (std::ranges::none_of(scalings, [](const ColumnScaling& scaling) { return scaling.factor > 1; })) {
        return;
    }
    std::vector<double> row(subspace.width());
    for (size_t instance = 0; instance < subspace.instances(); ++instance) {
        subspace.copyRow(instance, row);
        for (size_t feature = 0; feature < row.size(); ++feature) {
            ColumnScaling& scaling = scalings[feature];
            while (scaling.factor > 1 && std::abs(scaling.apply(row[feature])) > maxMagnitude) {
                scaling.factor /= 2;
            }
        }
    }
}

} // namespace

std::vector<ColumnScaling> fitColumnScalings(const Subspace& subspace) {
    std::vector<ColumnScaling> scalings(subspace.width());
    if (subspace.hasExcerpts()) {
        return scalings;
    }
    std::vector<size_t> pending;
    for (size_t feature = 0; feature < subspace.width(); ++feature) {
        if (subspace.attribute(feature).isQuantity()) {
            pending.push_back(feature);
        }
    }
    // Only a feature that is constant in the sample, such as a sparse one, needs a pass over all instances.
    for (const auto collectValues : {sampleValues, collectChanges}) {
        const std::vector<size_t> features = std::exchange(pending, {});
        std::vector<std::vector<double>> values = collectValues(subspace, features);
        for (size_t column = 0; column < features.size(); ++column) {
            if (const std::optional<ColumnScaling> scaling = fitScaling(values[column])) {
                scalings[features[column]] = *scaling;
            } else {
                pending.push_back(features[column]);
            }
        }
    }
    limitFactors(subspace, scalings);
    return scalings;
}

} // namespace bellbird
