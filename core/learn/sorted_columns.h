#pragma once

#include "core/base/context.h"
#include "core/learn/training_part.h"

namespace bellbird {

struct ColumnCell {
    float value;
    /// The row's place when the column is sorted. No two are equal, and missing values come last.
    uint32_t position;
};

/// A cell for each row.
using Column = std::span<const ColumnCell>;

/// The training rows by feature, sorted once for all trees and rules. It takes 8 bytes a value. Immutable.
class SortedColumns {
public:
    static std::shared_ptr<const SortedColumns> of(const TrainingPart& part, const Context& context);

    size_t rows() const { return rows_; }
    size_t features() const { return summaries_.size(); }
    Column column(size_t feature) const { return {cells_.get() + feature * rows_, rows_}; }
    size_t knownValues(size_t feature) const { return summaries_[feature].known; }
    size_t distinctValues(size_t feature) const { return summaries_[feature].distinct; }
    /// The known values, rising.
    std::vector<float> sortedValues(size_t feature) const;

private:
    struct Summary {
        size_t known = 0;
        size_t distinct = 0;
    };

    SortedColumns(const InputRows& values, const Context& context);
    void sort(size_t feature, std::span<uint64_t> keys);

    size_t rows_;
    std::unique_ptr<ColumnCell[]> cells_; // NOLINT(modernize-avoid-c-arrays): a vector would fill it with zeros first
    std::vector<Summary> summaries_;
};

} // namespace bellbird
