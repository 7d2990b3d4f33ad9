#pragma once

#include "core/io/csv/csv_header.h"
#include "core/io/text_file.h"

#include <QString>

namespace bellbird {

/// Where the table lies in a delimited file, judged by its first rows.
struct CsvLayout {
    CsvDialect dialect;
    /// One for each column, perhaps empty; all are without a header.
    std::vector<QString> names;
    /// One for each column if the header declares types or roles; else none.
    std::vector<ColumnDeclaration> declarations;
    bool hasHeader = false;
    size_t firstRowLine = 1;
    /// The first rows below the header, each with a cell for every column.
    std::vector<std::vector<std::string>> sample;

    /// Whether most of the column's filled cells in the sample are numbers.
    bool isNumeric(size_t column) const;
    /// The first column that the header declares with `role`.
    std::optional<size_t> findDeclaredColumn(ColumnDeclaration::Role role) const;
    PieceTest betweenRows() const;
    /// Calls `visit` with a reader on each row that is not a comment. Throws FileError for cells past the last column.
    void forEachRow(const TextPiece& piece, const std::filesystem::path& path,
                    const std::function<void(const CsvReader&)>& visit) const;
};

/// Finds the separator and the header, passing over titles and comments, and leaves the reader on the first row.
/// Throws FileError.
CsvLayout findCsvLayout(TextReader& reader);

} // namespace bellbird
