#pragma once

#include "core/io/csv/csv_reader.h"
#include "core/io/text_file.h"

#include <span>

namespace bellbird {

/// Enough columns to classify a row by, however wide it is.
inline constexpr size_t sampledColumnCount = 64;
inline constexpr size_t maxRowsAboveHeader = 50;

/// Whether `cell` is a number with either decimal mark, and no missing-value marker.
bool isNumberCell(std::string_view cell);
/// Whether `cell` is a number that is not written as an integer.
bool isDecimalCell(std::string_view cell);

struct SampleRow {
    std::vector<std::string> cells;
    size_t line = 0;
    size_t nextLine = 0;
    bool startsWithQuote = false;
    /// The columns whose cell has a space and no quotes.
    std::vector<size_t> unquotedPhraseColumns;

    size_t countFilledCells() const;
    /// The number of cells that name a role, such as "label".
    size_t countRoleNames() const;
    bool startsWithTrack() const;
    bool isComment() const { return cells.front().starts_with('#'); }
};

/// The first rows of a delimited file, as one separator splits them.
struct CsvSample {
    char separator = ',';
    std::vector<SampleRow> rows;
    /// The most frequent number of cells above 1, and the number of rows that have it.
    size_t width = 1;
    size_t regularRowCount = 0;
    bool hasRoleNames = false;

    /// The second half of the rows, which is below any header.
    std::span<const SampleRow> getLowerRows() const { return std::span(rows).subspan(rows.size() / 2); }
};

/// The first rows from the reader's current line on. The reader does not move.
std::vector<SampleRow> readSampleRows(TextReader& source, CsvDialect dialect);

/// Samples the reader's preview with the separator that fits it best, and skips a "sep=" line.
CsvSample sampleCsv(TextReader& reader);

} // namespace bellbird
