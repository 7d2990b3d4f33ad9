#include "core/io/csv/csv_sample.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/dataset/column_names.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/numbers.h"

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

bool isTrackName(std::string_view cell) {
    return hasTrackSuffix(QString::fromUtf8(cell));
}

/// Of the comments in a blank-separated file, keeps only the last one with a word per column: NumPy's header.
void removeComments(CsvSample& sample) {
    const auto firstData = std::ranges::find_if_not(sample.rows, &SampleRow::isComment);
    std::optional<SampleRow> header;
    for (SampleRow& row : std::span(sample.rows.begin(), firstData)) {
        row.cells.front().erase(0, 1);
        std::erase(row.cells, "");
        if (row.cells.size() == sample.width) {
            header = row;
        }
    }
    sample.rows.erase(sample.rows.begin(), firstData);
    std::erase_if(sample.rows, [](const SampleRow& row) { return row.isComment(); });
    // A comment is no header if the row below it is one.
    if (header && !sample.rows.empty() && std::ranges::any_of(sample.rows.front().cells, isNumberCell)) {
        sample.rows.insert(sample.rows.begin(), std::move(*header));
    }
}

void measureWidth(CsvSample& sample) {
    std::map<size_t, size_t> rowCountByWidth;
    sample.regularRowCount = 0;
    for (const SampleRow& row : sample.rows) {
        if (const size_t count = row.cells.size(); count > 1 && (sample.separator != ' ' || !row.isComment())) {
            sample.hasRoleNames = sample.hasRoleNames || (row.line < maxRowsAboveHeader && row.countRoleNames() > 1);
            std::tie(sample.regularRowCount, sample.width) =
                std::max(std::pair(sample.regularRowCount, sample.width), {++rowCountByWidth[count], count});
        }
    }
}

CsvSample splitPreview(TextReader& reader, char separator) {
    CsvSample sample{.separator = separator, .rows = readSampleRows(reader, {.separator = separator})};
    measureWidth(sample);
    if (sample.regularRowCount < sample.rows.size() && reader.preview().contains('\'')) {
        sample.rows = readSampleRows(reader, {.separator = separator, .columnCount = sample.width});
        measureWidth(sample);
    }
    if (separator == ' ') {
        removeComments(sample);
    }
    return sample;
}

bool isRegular(const CsvSample& sample) {
    const auto rows = sample.getLowerRows();
    const size_t count =
        std::ranges::count_if(rows, [&](const SampleRow& row) { return row.cells.size() == sample.width; });
    return sample.width > 1 && 2 * count > rows.size();
}

/// Whether most of the lower rows satisfy `predicate`.
template <class Predicate>
bool holdsForMostRows(const CsvSample& sample, Predicate predicate) {
    const auto rows = sample.getLowerRows();
    return 2 * std::ranges::count_if(rows, predicate) > std::ssize(rows);
}

bool hasOnlyNumbers(const SampleRow& row) {
    return std::ranges::all_of(std::span(row.cells).first(std::min(row.cells.size(), sampledColumnCount)),
                               [](const std::string& cell) { return meansMissing(cell) || isNumberCell(cell); });
}

/// Whether a row that is split at blanks has cells, and not the words of one file name or title.
bool hasSeparateCells(const SampleRow& row) {
    const std::span cells = std::span(row.cells).last(std::min(row.cells.size(), sampledColumnCount));
    if (row.startsWithQuote || row.startsWithTrack() || std::ranges::any_of(cells, isDecimalCell)) {
        return true;
    }
    return !isTrackName(cells.back()) && 2 * std::ranges::count_if(cells, isNumberCell) > std::ssize(cells);
}

bool prefersBlanks(const CsvSample& blankSeparated, const CsvSample& other) {
    if (other.hasRoleNames || !isRegular(blankSeparated)) {
        return false;
    }
    // The other separator may be a decimal comma, or tabs may alternate with spaces.
    if (isRegular(other)) {
        return holdsForMostRows(blankSeparated, hasOnlyNumbers) &&
               std::ranges::count_if(blankSeparated.rows, hasOnlyNumbers) >
                   std::ranges::count_if(other.rows, hasOnlyNumbers);
    }
    return blankSeparated.hasRoleNames || holdsForMostRows(blankSeparated, hasSeparateCells);
}

} // namespace

bool isNumberCell(std::string_view cell) {
    return !meansMissing(cell) && parseCellNumber(cell);
}

bool isDecimalCell(std::string_view cell) {
    return cell.find_first_of(".,eE") < cell.size() - 1 && isNumberCell(cell);
}

size_t SampleRow::countFilledCells() const {
    return cells.size() - std::ranges::count_if(cells, meansMissing);
}

size_t SampleRow::countRoleNames() const {
    size_t count = 0;
    for (size_t column = 0; column < cells.size(); ++column) {
        const bool isNearEnd = column < sampledColumnCount || column + sampledColumnCount >= cells.size();
        count += isNearEnd && meaningOf(QString::fromStdString(cells[column])).isRole() ? 1 : 0;
    }
    return count;
}

bool SampleRow::startsWithTrack() const {
    return isTrackName(cells.front());
}

std::vector<SampleRow> readSampleRows(TextReader& source, CsvDialect dialect) {
    constexpr size_t maxRowCount = 100;
    std::vector<SampleRow> rows;
    const std::string_view text = source.preview();
    CsvReader reader(text, std::move(dialect), source.path(), source.lineNumber());
    try {
        while (rows.size() < maxRowCount && reader.next()) {
            SampleRow& row = rows.emplace_back(std::vector<std::string>(reader.cells().begin(), reader.cells().end()),
                                               reader.line(), reader.nextLine(), reader.startsWithQuote());
            for (size_t column = 0; column < row.cells.size(); ++column) {
                if (row.cells[column].contains(' ') && !reader.isQuoted(reader.cells()[column])) {
                    row.unquotedPhraseColumns.push_back(column);
                }
            }
        }
    } catch (const FileError&) {
        // The preview may end inside quotation marks. Reading the rows reports those that are never closed.
        rows.push_back({.cells = {"\""}, .line = reader.line(), .nextLine = reader.nextLine()});
    }
    return rows;
}

CsvSample sampleCsv(TextReader& reader) {
    if (reader.convertedTable() != nullptr) {
        return splitPreview(reader, ',');
    }
    const std::string_view preview = reader.preview();
    if (const std::string_view hint = preview.substr(preview.starts_with('"') ? 1 : 0);
        hint.starts_with("sep=") && hint.size() > 5) {
        const char separator = hint[4];
        reader.skipLine();
        return splitPreview(reader, separator);
    }
    if (lowerSuffix(reader.path()) == ".mf") {
        return splitPreview(reader, '\t');
    }
    // Of two that split equally well, a comma is the likelier to be part of the cells.
    std::vector<CsvSample> candidates;
    for (const char separator : {'\t', ';', ',', '|'}) {
        candidates.push_back(splitPreview(reader, separator));
    }
    CsvSample& best = *std::ranges::max_element(
        candidates, {}, [](const CsvSample& sample) { return std::pair(sample.hasRoleNames, sample.regularRowCount); });
    if (!best.hasRoleNames && reader.preview().contains(' ')) {
        if (CsvSample blankSeparated = splitPreview(reader, ' '); prefersBlanks(blankSeparated, best)) {
            return blankSeparated;
        }
    }
    return std::move(best);
}

} // namespace bellbird
