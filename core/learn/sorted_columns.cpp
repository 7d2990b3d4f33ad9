#include "core/learn/sorted_columns.h"

#include "core/base/parallel.h"

#include <hwy/contrib/sort/vqsort.h>

#include <bit>
#include <cmath>

namespace bellbird {

namespace {

constexpr uint32_t missingKey = UINT32_MAX;

/// An integer that sorts as the value does. Both zeros have the same.
uint32_t keyOf(float value) {
    constexpr uint32_t sign = 1U << 31;
    const auto bits = std::bit_cast<uint32_t>(value + 0.0f);
    const uint32_t key = (bits & sign) != 0 ? ~bits : bits | sign;
    return std::isnan(value) ? missingKey : key;
}

} // namespace

std::shared_ptr<const SortedColumns> SortedColumns::of(const TrainingPart& part, const Context& context) {
    return part.shared().get<SortedColumns>([&] { return SortedColumns(part.examples().values, context); });
}

SortedColumns::SortedColumns(const InputRows& values, const Context& context)
    : rows_(values.rows()), cells_(new ColumnCell[rows_ * values.columns()]), summaries_(values.columns()) {
    constexpr size_t floatsPerCacheLine = 16;
    parallelChunks(features(), floatsPerCacheLine, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        for (size_t row = 0; row < rows_; ++row) {
            for (size_t feature = begin; feature < end; ++feature) {
                cells_[feature * rows_ + row].value = values.row(row)[feature];
            }
        }
        std::vector<uint64_t> keys(rows_);
        for (size_t feature = begin; feature < end; ++feature) {
            context.throwIfCancelled();
            sort(feature, keys);
        }
    });
}

void SortedColumns::sort(size_t feature, std::span<uint64_t> keys) {
    ColumnCell* cells = &cells_[feature * rows_];
    for (size_t row = 0; row < keys.size(); ++row) {
        keys[row] = uint64_t{keyOf(cells[row].value)} << 32 | row;
    }
    hwy::VQSort(keys.data(), keys.size(), hwy::SortAscending());
    Summary summary;
    uint32_t previous = missingKey;
    for (size_t position = 0; position < keys.size(); ++position) {
        cells[static_cast<uint32_t>(keys[position])].position = position;
        if (const uint32_t key = keys[position] >> 32; key != missingKey) {
            ++summary.known;
            summary.distinct += key != previous ? 1 : 0;
            previous = key;
        }
    }
    summaries_[feature] = summary;
}

std::vector<float> SortedColumns::sortedValues(size_t feature) const {
    std::vector<float> values(rows_);
    for (const ColumnCell& cell : column(feature)) {
        values[cell.position] = cell.value;
    }
    values.resize(knownValues(feature));
    return values;
}

} // namespace bellbird
