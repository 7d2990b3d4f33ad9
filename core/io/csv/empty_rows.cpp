#include "core/io/csv/empty_rows.h"

#include "core/io/csv/csv_layout.h"
#include "core/io/table_parser.h"
#include "core/io/table_text.h"

namespace bellbird {

std::vector<bool> findEmptyRows(const std::filesystem::path& path, const Context& context) {
    const std::unique_ptr<TextReader> reader = openTableText(path);
    CsvLayout layout = findCsvLayout(*reader);
    layout.dialect.keepsEmptyRows = true;
    std::vector<bool> isEmpty;
    const auto scanPiece = [&](const TextPiece& piece) -> std::function<void()> {
        std::vector<bool> pieceFlags;
        layout.forEachRow(piece, path, [&](const CsvReader& row) { pieceFlags.push_back(row.isRowEmpty()); });
        return [&isEmpty, flags = std::move(pieceFlags)] { isEmpty.append_range(flags); };
    };
    forEachPiece(*reader, scanPiece, context, layout.betweenRows());
    return isEmpty;
}

} // namespace bellbird
