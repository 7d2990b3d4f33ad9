#include "core/io/csv/csv_header.h"

#include "core/dataset/column_names.h"
#include "core/dataset/numbers.h"

#include <algorithm>
#include <set>

namespace bellbird {

namespace {

using Rows = std::span<const SampleRow>;

/// Whether most of the filled cells in `column` satisfy `predicate`.
bool holdsForMostCells(Rows rows, size_t column, bool (*predicate)(std::string_view)) {
    ptrdiff_t balance = 0;
    for (const SampleRow& row : rows) {
        if (column < row.cells.size() && !meansMissing(row.cells[column])) {
            balance += predicate(row.cells[column]) ? 1 : -1;
        }
    }
    return balance > 0;
}

/// Whether the cell in `column` of the first row occurs in that column again, as a nominal value does.
bool recursInColumn(Rows rows, size_t column) {
    const std::string& cell = rows.front().cells[column];
    return !cell.empty() && std::ranges::any_of(rows.subspan(1), [&](const SampleRow& row) {
        return column < row.cells.size() && row.cells[column] == cell;
    });
}

/// Whether the first row names columns 0, 1, 2 and so on, as pandas does by default, or 1, 2, 3. Other columns have
/// text or no names, and concatenated frames each start again.
bool hasNumberedColumns(Rows rows) {
    const SampleRow& row = rows.front();
    std::vector<size_t> numbers;
    size_t longestRun = 0;
    size_t decimalColumnCount = 0;
    size_t textCount = 0;
    for (size_t column = 0; column < row.cells.size(); ++column) {
        const std::optional<size_t> number = parseCount(row.cells[column]);
        if (!number) {
            if (isNumberCell(row.cells[column]) || recursInColumn(rows, column)) {
                return false;
            }
            ++textCount;
            continue;
        }
        if (numbers.empty() ? *number > 1 : *number != numbers.front() && *number != numbers.back() + 1) {
            return false;
        }
        numbers.push_back(*number);
        longestRun = std::max(longestRun, *number - numbers.front() + 1);
        decimalColumnCount +=
            column < sampledColumnCount && holdsForMostCells(rows.subspan(1), column, isDecimalCell) ? 1 : 0;
    }
    if (numbers.empty() || row.startsWithTrack()) {
        return false;
    }
    // A row of data can count by chance, which is less likely the longer it does.
    const size_t evidence = longestRun + (numbers.front() == 0 ? 1 : 0) + (row.cells.front().empty() ? 2 : 0);
    if (2 * decimalColumnCount > std::min(numbers.size(), sampledColumnCount - 1)) {
        return evidence >= (textCount > 0 ? 3U : 4U);
    }
    return evidence >= 5;
}

/// The first row that is surely data, since it names a track or has numbers where the later rows have.
std::optional<size_t> findFirstDataRow(const CsvSample& sample) {
    std::vector<size_t> numericColumns;
    for (size_t column = 0; column < std::min(sample.width, sampledColumnCount); ++column) {
        if (holdsForMostCells(sample.getLowerRows(), column, isNumberCell)) {
            numericColumns.push_back(column);
        }
    }
    for (size_t index = 0; index < sample.rows.size(); ++index) {
        const SampleRow& row = sample.rows[index];
        if (row.cells.size() != sample.width || row.isComment()) {
            continue;
        }
        const size_t numberCount =
            std::ranges::count_if(numericColumns, [&](size_t column) { return isNumberCell(row.cells[column]); });
        if (row.startsWithTrack() ||
            (2 * numberCount > numericColumns.size() && 2 * row.countFilledCells() > sample.width)) {
            return index;
        }
    }
    return std::nullopt;
}

bool recursInMostColumns(Rows rows) {
    size_t recurringCount = 0;
    for (size_t column = 0; column < rows.front().cells.size(); ++column) {
        recurringCount += recursInColumn(rows, column) ? 1 : 0;
    }
    return 2 * recurringCount > rows.front().cells.size();
}

/// Whether the row has enough names for a header, of which `roleCount` name a role.
bool isHeaderCandidate(const CsvSample& sample, const SampleRow& row, size_t roleCount) {
    if (row.startsWithTrack() || (sample.separator == ' ' && row.cells.size() > sample.width)) {
        return false;
    }
    return roleCount > 1 || 2 * row.countFilledCells() > sample.width ||
           (roleCount > 0 && row.cells.size() == sample.width && sample.width == 2);
}

std::optional<size_t> findHeaderRow(const CsvSample& sample) {
    const Rows rows = sample.rows;
    const std::optional<size_t> firstData = findFirstDataRow(sample);
    std::optional<size_t> best;
    std::pair<size_t, size_t> bestScore;
    // A header may have numbers for names, and so pass for the first row of data.
    const size_t end = std::min({rows.size(), maxRowsAboveHeader, firstData.value_or(rows.size()) + 1});
    for (size_t index = 0; index < end; ++index) {
        const SampleRow& row = rows[index];
        const std::pair score(row.countRoleNames(), row.countFilledCells());
        const bool isBelowHeader = best && rows[*best].cells.size() + 1 >= sample.width && !rows[*best].isComment();
        if (!isBelowHeader && row.cells.size() + 1 >= sample.width && hasNumberedColumns(rows.subspan(index))) {
            return index;
        }
        const bool isData = index == firstData && (score.first == 0 || best);
        // Below a header without a name for the row names, every row has more filled cells than the header.
        const bool isBelowShortHeader = isBelowHeader && rows[*best].cells.size() < row.cells.size() &&
                                        bestScore.second + 1 == sample.width && rows[*best].startsWithQuote &&
                                        row.startsWithQuote;
        if (isHeaderCandidate(sample, row, score.first) && !isData && !isBelowShortHeader && score > bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best && bestScore.first == 0 && !firstData && recursInMostColumns(rows.subspan(*best)) ? std::nullopt : best;
}

/// Whether each row starts with a row name that the header has no cell for, as R's write.table writes them. A surplus
/// cell may also come from a decimal comma or a missing last name, which is for the reader of the rows to report.
bool hasUnnamedRowNames(const CsvSample& sample, const CsvHeader& header) {
    const Rows rows = Rows(sample.rows).subspan(header.endRow);
    if (header.names.size() + 1 != sample.width || rows.empty() ||
        std::ranges::all_of(rows, [](const SampleRow& row) { return row.cells.back().empty(); })) {
        return false;
    }
    std::set<std::string_view> rowNames;
    bool areCounted = true;
    bool hasDecimalPoint = false;
    for (const SampleRow& row : rows) {
        // The last row of the sample may be cut short.
        if (&row == &rows.back() && row.cells.size() == 1) {
            break;
        }
        const std::string& name = row.cells.front();
        if (row.cells.size() != sample.width || !rowNames.insert(name).second ||
            (isDecimalCell(name) && !row.startsWithQuote)) {
            return false;
        }
        areCounted = areCounted && name == std::to_string(rowNames.size());
        hasDecimalPoint = hasDecimalPoint || std::ranges::any_of(row.cells, isDecimalCell);
    }
    const bool areQuoted = rows.front().startsWithQuote && sample.rows[header.beginRow].startsWithQuote;
    if (meaningOf(QString::fromStdString(header.names.front())).identifies()) {
        return (areQuoted || areCounted) && parseCount(rows.front().cells.front()) &&
               (hasDecimalPoint || sample.separator != ',');
    }
    return areQuoted || areCounted || hasDecimalPoint || sample.separator != ',';
}

} // namespace

std::optional<CsvHeader> findCsvHeader(const CsvSample& sample) {
    if (std::optional<CsvHeader> header = findMultiLevelHeader(sample)) {
        return header;
    }
    if (std::optional<CsvHeader> header = findOrangeHeader(sample)) {
        return header;
    }
    const std::optional<size_t> row = findHeaderRow(sample);
    if (!row) {
        return std::nullopt;
    }
    CsvHeader header{.names = sample.rows[*row].cells, .beginRow = *row, .endRow = *row + 1};
    // NumPy writes its header as a comment.
    if (header.names.front().starts_with("# ")) {
        header.names.front().erase(0, 2);
    }
    if (hasUnnamedRowNames(sample, header)) {
        header.names.emplace(header.names.begin());
    }
    parseOrangePrefixes(header);
    return header;
}

} // namespace bellbird
