#pragma once

#include "core/io/csv/csv_layout.h"

namespace bellbird {

/// What the first rows of a delimited table suggest about its purpose.
struct TableProfile {
    explicit TableProfile(const CsvLayout& layout);

    /// Columns of file names, the best named first.
    std::vector<size_t> fileNameColumns;
    /// Columns that might be file names without a suffix, the best named first.
    std::vector<size_t> idColumns;
    /// Unrecognised columns with fractional values.
    size_t fractionalColumnCount = 0;
    /// Its columns are mostly measurements, or its rows are frames: it is a feature file wherever its tracks are.
    bool holdsMeasurements = false;
    /// It holds nothing but paths and what lists usually have, so it is a list even if none of its files exists.
    bool isPlainList = false;
};

} // namespace bellbird
