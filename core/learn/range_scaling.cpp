#include "core/learn/range_scaling.h"

#include "core/base/json.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bellbird {

std::vector<ValueRange> valueRanges(const InputRows& values) {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    std::vector<float> least(values.columns(), infinity);
    std::vector<float> greatest(values.columns(), -infinity);
    for (size_t index = 0; index < values.rows(); ++index) {
        const auto row = values.row(index);
        for (size_t feature = 0; feature < row.size(); ++feature) {
            // Both keep their first argument when the second is NaN.
            least[feature] = std::min(least[feature], row[feature]);
            greatest[feature] = std::max(greatest[feature], row[feature]);
        }
    }
    std::vector<ValueRange> ranges(values.columns());
    for (size_t feature = 0; feature < ranges.size(); ++feature) {
        if (least[feature] <= greatest[feature]) {
            ranges[feature] = {least[feature], greatest[feature]};
        }
    }
    return ranges;
}

bool hasMissing(std::span<const float> row) {
    unsigned missing = 0; // with no early way out, the loop is vectorised
    for (const float value : row) {
        missing += std::isnan(value) ? 1U : 0U;
    }
    return missing > 0;
}

RangeScaling::RangeScaling(std::vector<ValueRange> ranges, const ExampleSchema& schema)
    : ranges_(std::move(ranges)), origins_(ranges_.size()), factors_(ranges_.size(), 1) {
    for (size_t feature = 0; feature < ranges_.size(); ++feature) {
        if (!schema.features[feature].isNominal()) {
            origins_[feature] = ranges_[feature].least;
            const double width = ranges_[feature].greatest - origins_[feature];
            factors_[feature] = width > 0 ? 1 / width : 0;
        }
    }
}

RangeScaling RangeScaling::fromJson(const Json& json, const ExampleSchema& schema) {
    auto ranges = unpackArray<ValueRange>(json);
    expect(ranges.size() == schema.features.size() && std::ranges::all_of(ranges, [](ValueRange range) {
               return std::isfinite(range.least) && std::isfinite(range.greatest) && range.least <= range.greatest;
           }));
    return {std::move(ranges), schema};
}

Json RangeScaling::toJson() const {
    return packArray<ValueRange>(ranges_);
}

void RangeScaling::scale(std::span<const float> row, std::span<float> scaled) const {
    constexpr float farthest = 1e9; // sums of squares stay finite
    for (size_t feature = 0; feature < row.size(); ++feature) {
        const auto value = static_cast<float>((row[feature] - origins_[feature]) * factors_[feature]);
        scaled[feature] = std::abs(value) > farthest ? std::copysign(farthest, value) : value;
    }
}

VectorEncoding::VectorEncoding(const PaddedMatrix& scaled, std::span<const double> weights, const ExampleSchema& schema)
    : fills_(scaled.columns()), columns_(scaled.columns()) {
    std::vector<double> sums(scaled.columns());
    std::vector<double> known(scaled.columns());
    for (size_t index = 0; index < scaled.rows(); ++index) {
        const auto row = scaled.row(index);
        const double weight = weights[index];
        for (size_t feature = 0; feature < row.size(); ++feature) {
            const bool missing = std::isnan(row[feature]);
            sums[feature] += weight * (missing ? 0.0F : row[feature]);
            known[feature] += weight * (missing ? 0.0F : 1.0F);
        }
    }
    for (size_t feature = 0; feature < fills_.size(); ++feature) {
        fills_[feature] = known[feature] > 0 ? static_cast<float>(sums[feature] / known[feature]) : 0;
        if (schema.features[feature].isNominal()) {
            std::vector<double> labelWeights(schema.features[feature].labels.size());
            for (size_t row = 0; row < scaled.rows(); ++row) {
                if (const float label = scaled.row(row)[feature]; !std::isnan(label)) {
                    labelWeights[static_cast<size_t>(label)] += weights[row];
                }
            }
            addNominal(feature, labelWeights);
        }
    }
}

void VectorEncoding::addNominal(size_t feature, std::span<const double> labelWeights) {
    const size_t labels = labelWeights.size();
    fills_[feature] = std::ranges::max_element(labelWeights) - labelWeights.begin();
    Nominal& nominal = nominals_.emplace_back(feature, std::vector<size_t>(labels));
    if (labels - std::ranges::count(labelWeights, 0.0) < 2) {
        return;
    }
    for (size_t label = labels == 2 ? 1 : 0; label < labels; ++label) {
        if (labelWeights[label] > 0) {
            nominal.columns[label] = columns_++;
        }
    }
}

PaddedMatrix VectorEncoding::encode(const PaddedMatrix& scaled) const {
    constexpr size_t mostCells = size_t{1} << 29U;
    if (scaled.rows() * columns_ > mostCells) {
        throw Error(Text::tr("%1 rows of %2 values, with one for each label of a nominal feature, are too many for "
                             "neighbours and SVMs; the limit is %3 values in all")
                        .arg(scaled.rows())
                        .arg(columns_)
                        .arg(mostCells));
    }
    PaddedMatrix encoded(scaled.rows(), columns_);
    for (size_t index = 0; index < scaled.rows(); ++index) {
        const auto row = encoded.row(index);
        std::ranges::transform(scaled.row(index), fills_, row.begin(),
                               [](float value, float fill) { return std::isnan(value) ? fill : value; });
        for (const auto& [feature, columns] : nominals_) {
            if (const size_t column = columns[static_cast<size_t>(std::exchange(row[feature], 0))]; column > 0) {
                row[column] = 1;
            }
        }
    }
    return encoded;
}

} // namespace bellbird
