#include "core/io/csv/csv_layout.h"

#include "core/base/error.h"
#include "core/dataset/column_names.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/numbers.h"

#include <QSet>

#include <algorithm>

namespace bellbird {

namespace {

/// Throws FileError for a repeated name, unless it is a column number.
std::vector<QString> toDistinctNames(const CsvHeader& header, const std::filesystem::path& path, size_t line) {
    std::vector<QString> names;
    QSet<QString> seen;
    for (const std::string& cell : header.names) {
        const QString& name = names.emplace_back(QString::fromStdString(cell).simplified());
        const QString key = meaningOf(name).isRole() ? nameKey(name) : name;
        if (!name.isEmpty() && seen.contains(key) && !parseCount(cell)) {
            throw FileError(path, std::max<size_t>(line, 1), Text::tr("two columns are named \"%1\"").arg(name));
        }
        seen.insert(key);
    }
    return names;
}

/// For each column, whether most cells with a space are unquoted. A writer that quotes with apostrophes quotes all.
std::vector<bool> findUnquotedColumns(std::span<const SampleRow> rows, size_t columnCount) {
    std::vector<ptrdiff_t> balances(columnCount);
    for (const SampleRow& row : rows) {
        for (size_t column = 0; column < std::min(columnCount, row.cells.size()); ++column) {
            if (row.cells[column].contains(' ') && !row.isComment()) {
                balances[column] += std::ranges::binary_search(row.unquotedPhraseColumns, column) ? 1 : -1;
            }
        }
    }
    std::vector<bool> isUnquoted(columnCount);
    std::ranges::transform(balances, isUnquoted.begin(), [](ptrdiff_t balance) { return balance > 0; });
    return isUnquoted;
}

} // namespace

bool CsvLayout::isNumeric(size_t column) const {
    ptrdiff_t balance = 0;
    for (const std::vector<std::string>& cells : sample) {
        if (column < cells.size() && !meansMissing(cells[column])) {
            balance += isNumberCell(cells[column]) ? 1 : -1;
        }
    }
    return balance > 0;
}

std::optional<size_t> CsvLayout::findDeclaredColumn(ColumnDeclaration::Role role) const {
    const auto found = std::ranges::find(declarations, role, &ColumnDeclaration::role);
    return found == declarations.end() ? std::nullopt : std::optional<size_t>(found - declarations.begin());
}

PieceTest CsvLayout::betweenRows() const {
    return [this](std::string_view lines) { return endsBetweenRows(lines, dialect.separator); };
}

void CsvLayout::forEachRow(const TextPiece& piece, const std::filesystem::path& path,
                           const std::function<void(const CsvReader&)>& visit) const {
    for (CsvReader reader(piece.text, dialect, path, piece.firstLine); reader.next();) {
        const std::span cells = reader.cells();
        const auto isEmptyFrom = [&](size_t column) {
            return std::ranges::all_of(cells.subspan(std::min(cells.size(), column)), &std::string_view::empty);
        };
        if (cells.front().starts_with('#') &&
            (cells.size() < names.size() || isEmptyFrom(1) || dialect.separator == ' ') &&
            !hasTrackSuffix(QString::fromUtf8(cells.front()))) {
            continue;
        }
        if (!isEmptyFrom(names.size())) {
            throw FileError(path, reader.line(),
                            Text::tr("more cells than the %n column(s); put quotation marks around a cell that holds "
                                     "the separator",
                                     nullptr, static_cast<int>(names.size())));
        }
        visit(reader);
    }
}

CsvLayout findCsvLayout(TextReader& reader) {
    CsvSample sample = sampleCsv(reader);
    if (sample.rows.empty()) {
        throw FileError(reader.path(), Text::tr("the file is empty"));
    }
    const ConvertedTable* converted = reader.convertedTable();
    std::optional<CsvHeader> header = converted != nullptr && !converted->header.empty()
                                          ? CsvHeader{.names = sample.rows.front().cells, .endRow = 1}
                                          : findCsvHeader(sample);
    CsvLayout layout{.dialect = {.separator = sample.separator}, .hasHeader = header.has_value()};
    std::span<const SampleRow> rows = sample.rows;
    if (header) {
        layout.names = toDistinctNames(*header, reader.path(), rows[header->beginRow].line);
        layout.declarations = std::move(header->declarations);
        layout.firstRowLine = rows[header->endRow - 1].nextLine;
        rows = rows.subspan(header->endRow);
    } else {
        const auto first = std::ranges::find_if(rows, [&](const SampleRow& row) {
            const bool isTitle = sample.separator == ' ' && std::ranges::none_of(row.cells, isNumberCell) &&
                                 row.cells.size() != sample.width;
            const bool hasMeasurement =
                row.cells.size() == sample.width && std::ranges::any_of(row.cells, isDecimalCell);
            return (row.countFilledCells() > 1 && !isTitle) || hasMeasurement || row.startsWithTrack();
        });
        rows = first == rows.end() ? rows : std::span(first, rows.end());
        layout.names.resize(sample.width);
        layout.firstRowLine = rows.front().line;
    }
    layout.dialect.columnCount = layout.names.size();
    layout.dialect.keepsApostrophes = findUnquotedColumns(rows, layout.names.size());
    reader.skipTo(layout.firstRowLine);
    for (SampleRow& row : readSampleRows(reader, layout.dialect)) {
        if (sample.separator != ' ' || !row.isComment()) {
            row.cells.resize(layout.names.size());
            layout.sample.push_back(std::move(row.cells));
        }
    }
    return layout;
}

} // namespace bellbird
