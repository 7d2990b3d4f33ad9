#pragma once

#include "core/learn/sorted_columns.h"

namespace bellbird {

/// Orders some of the rows by one column after another. It serves one thread.
class RowSorter {
public:
    /// Indices into the rows that were given.
    struct Order {
        /// By rising value.
        std::span<const uint32_t> known;
        std::span<const uint32_t> missing;
    };

    /// No row may come twice. The result is valid until the next call.
    Order sort(Column column, std::span<const uint32_t> rows);

private:
    std::vector<uint32_t> order_;
    /// One for each position in the column; all are vacant between calls.
    std::vector<uint32_t> slots_;
    std::vector<uint64_t> keys_;
};

} // namespace bellbird
