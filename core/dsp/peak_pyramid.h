#pragma once

#include "core/base/spool.h"

#include <deque>

namespace bellbird {

/// A long row of equally high columns, with ever coarser copies that keep their peaks, so that the cost of looking at
/// a stretch depends on the width of the picture alone. For uint8_t and float. Once finished, any thread may read.
template <class Value>
class PeakPyramid {
public:
    explicit PeakPyramid(size_t rows) : rows_(rows) {}

    /// Whole columns, one after another.
    void append(std::span<const Value> columns) { appendTo(0, columns); }
    void finish();

    size_t rows() const { return rows_; }
    size_t columns() const { return levels_.empty() ? 0 : columnsOf(0); }
    /// `count` columns that divide the stretch evenly, where stored column i reaches from i to i + 1. Each has the
    /// greatest values of its part. No peak is lost, and none moves further than to the next column.
    std::vector<Value> peaks(double from, double to, size_t count) const;

private:
    struct Level {
        Spool values;
        /// The peaks of the last few columns, which are not yet in the next level.
        std::vector<Value> pending;
    };

    void appendTo(size_t level, std::span<const Value> columns);
    size_t columnsOf(size_t level) const { return levels_[level].values.size() / (rows_ * sizeof(Value)); }

    size_t rows_;
    std::deque<Level> levels_;
};

} // namespace bellbird
