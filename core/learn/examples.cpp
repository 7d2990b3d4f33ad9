#include "core/learn/examples.h"

#include "core/learn/items_at.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

bool InputFeature::isLabelIndex(float value) const {
    return value >= 0 && value < labels.size() && value == std::floor(value);
}

InputRows selectColumns(const InputRows& values, std::span<const size_t> columns) {
    InputRows selected(values.rows(), columns.size());
    for (size_t row = 0; row < values.rows(); ++row) {
        std::ranges::transform(columns, selected.row(row).begin(),
                               [source = values.row(row)](size_t column) { return source[column]; });
    }
    return selected;
}

void blankUnusable(InputRows& values, const ExampleSchema& schema) {
    std::vector<size_t> nominal;
    for (size_t feature = 0; feature < schema.features.size(); ++feature) {
        if (schema.features[feature].isNominal()) {
            nominal.push_back(feature);
        }
    }
    for (size_t index = 0; index < values.rows(); ++index) {
        const auto row = values.row(index);
        for (float& value : row) {
            value = std::isfinite(value) ? value : missingInput;
        }
        for (const size_t feature : nominal) {
            if (!schema.features[feature].isLabelIndex(row[feature])) {
                row[feature] = missingInput;
            }
        }
    }
}

void Examples::keepRows(std::span<const size_t> kept) {
    values.keepRows(kept);
    labels = itemsAt(labels, kept);
    weights = itemsAt(weights, kept);
    groups = itemsAt(groups, kept);
    tracks = itemsAt(tracks, kept);
}

Examples Examples::withFeatures(std::span<const size_t> features) const {
    return {std::make_shared<ExampleSchema>(itemsAt(schema->features, features), schema->classes),
            selectColumns(values, features),
            labels,
            weights,
            groups,
            tracks};
}

std::vector<double> Examples::classWeights() const {
    std::vector<double> sums(classes());
    for (size_t row = 0; row < rows(); ++row) {
        sums[labels[row]] += weights[row];
    }
    return sums;
}

} // namespace bellbird
