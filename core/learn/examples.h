#pragma once

#include "core/dataset/column_scaling.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace bellbird {

inline constexpr float missingInput = std::numeric_limits<float>::quiet_NaN();

struct InputFeature {
    QString name;
    /// A nominal feature's value is an index into these. A numeric feature has none.
    std::vector<QString> labels;
    /// Features from one subspace have the same number.
    size_t family = 0;
    /// Maps the values in the dataset to those that learners get.
    ColumnScaling scaling;

    bool isNominal() const { return !labels.empty(); }
    bool isLabelIndex(float value) const;
};

/// What the columns and the labels of some examples stand for.
struct ExampleSchema {
    std::vector<InputFeature> features;
    std::vector<QString> classes;
};

/// A dense table, row after row.
template <class Cell>
class RowTable {
public:
    RowTable() = default;
    RowTable(size_t rows, size_t columns) : rows_(rows), columns_(columns), cells_(rows * columns) {}

    size_t rows() const { return rows_; }
    size_t columns() const { return columns_; }
    std::span<Cell> row(size_t index) { return {cells_.data() + index * columns_, columns_}; }
    std::span<const Cell> row(size_t index) const { return {cells_.data() + index * columns_, columns_}; }

    /// Drops all other rows, in place. The indices rise.
    void keepRows(std::span<const size_t> kept) {
        for (size_t index = 0; index < kept.size(); ++index) {
            if (kept[index] != index) {
                std::ranges::copy(row(kept[index]), row(index).begin());
            }
        }
        rows_ = kept.size();
        cells_.resize(rows_ * columns_);
    }

    bool operator==(const RowTable&) const = default;

private:
    size_t rows_ = 0;
    size_t columns_ = 0;
    std::vector<Cell> cells_;
};

/// A column for each feature; NaN is a missing value.
using InputRows = RowTable<float>;

InputRows selectColumns(const InputRows& values, std::span<const size_t> columns);

/// Makes missing what no learner can use: infinities, and nominal values that are no label's index.
void blankUnusable(InputRows& values, const ExampleSchema& schema);

/// Labelled rows, as learners take them. Every vector has an entry for each row.
struct Examples {
    std::shared_ptr<const ExampleSchema> schema;
    InputRows values;
    /// Indices into the schema's classes.
    std::vector<uint32_t> labels;
    /// A row of weight 2 counts as two.
    std::vector<double> weights;
    /// Rows with the same number belong together, as the slices of a song do.
    std::vector<size_t> groups;
    /// Rows with the same number are excerpts of one track, whose answers will be pooled.
    std::vector<size_t> tracks;

    size_t rows() const { return values.rows(); }
    size_t features() const { return values.columns(); }
    size_t classes() const { return schema->classes.size(); }

    /// The indices rise.
    void keepRows(std::span<const size_t> kept);
    Examples withFeatures(std::span<const size_t> features) const;
    /// The sum of the weights in each class.
    std::vector<double> classWeights() const;
};

} // namespace bellbird
