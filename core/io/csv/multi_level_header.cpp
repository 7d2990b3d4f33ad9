#include "core/dataset/numbers.h"
#include "core/io/csv/csv_header.h"

#include <algorithm>
#include <set>

namespace bellbird {

namespace {

using Rows = std::span<const SampleRow>;

constexpr size_t maxLevelCount = 5;

bool hasAdjacentDuplicates(const SampleRow& row) {
    return std::ranges::adjacent_find(row.cells, [](const std::string& left, const std::string& right) {
               return left == right && !meansMissing(left) && !isNumberCell(left);
           }) != row.cells.end();
}

bool startsEmpty(const SampleRow& row) {
    return row.cells.front().empty();
}

/// A level has no decimal numbers, unless it is the quantiles or frequencies of a table with an index.
bool mayBeLevel(const SampleRow& row, size_t width) {
    return row.cells.size() == width && !row.startsWithTrack() && 2 * row.countFilledCells() >= width - 1 &&
           (startsEmpty(row) || std::ranges::none_of(row.cells, isDecimalCell));
}

/// If the row has only the names of the index columns, their number; else 0.
size_t countIndexNames(const SampleRow& row, size_t width) {
    const auto end = std::ranges::find(row.cells, "");
    const bool hasOnlyNames = end != row.cells.end() && std::none_of(row.cells.begin(), end, isNumberCell) &&
                              std::all_of(end, row.cells.end(), [](const std::string& cell) { return cell.empty(); });
    return row.cells.size() == width && hasOnlyNames && !row.startsWithTrack() ? end - row.cells.begin() : 0;
}

std::vector<std::string> joinLevels(Rows levels) {
    std::vector<std::string> names(levels.front().cells.size());
    for (const SampleRow& level : levels) {
        for (size_t column = 0; column < names.size(); ++column) {
            // pandas replaces an empty level with "Unnamed: 0_level_1" when it reads one.
            if (const std::string& cell = level.cells[column]; !cell.empty() && !cell.starts_with("Unnamed: ")) {
                names[column].append(names[column].empty() ? "" : ".").append(cell);
            }
        }
    }
    return names;
}

bool areDistinct(const std::vector<std::string>& names) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(names,
                               [&](const std::string& name) { return name.empty() || seen.insert(name).second; });
}

/// Whether the row has a name, or nothing, in most of the columns where the last sampled rows have numbers.
bool namesNumericColumns(const SampleRow& row, Rows rows) {
    const SampleRow& data = rows[rows.size() - (rows.back().cells.size() == row.cells.size() ? 1 : 2)];
    ptrdiff_t balance = 0;
    for (size_t column = 0; column < std::min({row.cells.size(), data.cells.size(), sampledColumnCount}); ++column) {
        if (isNumberCell(data.cells[column])) {
            const bool isColumnNumber = rows.size() > maxLevelCount && isDecimalCell(data.cells[column]);
            balance += !isNumberCell(row.cells[column]) || isColumnNumber ? 1 : -1;
        }
    }
    return balance > 0;
}

/// Levels above the row that names the index. `rows` starts with `levelCount` candidates.
std::optional<CsvHeader> parseWithIndexNames(Rows rows, size_t levelCount) {
    for (size_t count = 2; count <= levelCount && count + 1 < rows.size(); ++count) {
        const size_t indexCount = countIndexNames(rows[count], rows.front().cells.size());
        const Rows levels = rows.first(count);
        if (indexCount > 0 && (hasAdjacentDuplicates(rows.front()) || std::ranges::all_of(levels, startsEmpty))) {
            CsvHeader header{.names = joinLevels(levels), .endRow = count + 1};
            std::ranges::copy_n(rows[count].cells.begin(), static_cast<ptrdiff_t>(indexCount), header.names.begin());
            return header;
        }
    }
    return std::nullopt;
}

/// Levels directly above the data. `rows` starts with `levelCount` candidates.
std::optional<CsvHeader> parseWithoutIndexNames(Rows rows, size_t levelCount) {
    const size_t unnamedCount = std::ranges::find_if_not(rows, startsEmpty) - rows.begin();
    if (unnamedCount >= 2 && unnamedCount <= levelCount && unnamedCount < rows.size() &&
        (hasAdjacentDuplicates(rows.front()) || namesNumericColumns(rows[1], rows)) &&
        std::ranges::none_of(rows.subspan(unnamedCount), startsEmpty)) {
        return CsvHeader{.names = joinLevels(rows.first(unnamedCount)), .endRow = unnamedCount};
    }
    if (!hasAdjacentDuplicates(rows.front())) {
        return std::nullopt;
    }
    for (size_t count = 2; count <= levelCount && count < rows.size() && namesNumericColumns(rows[count - 1], rows);
         ++count) {
        if (std::vector<std::string> names = joinLevels(rows.first(count)); areDistinct(names)) {
            return CsvHeader{.names = std::move(names), .endRow = count};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<CsvHeader> findMultiLevelHeader(const CsvSample& sample) {
    const auto begin = std::ranges::find_if(sample.rows, [&](const SampleRow& row) {
        return row.cells.size() == sample.width && !row.isComment() && countIndexNames(row, sample.width) != 1;
    });
    const Rows rows(begin, sample.rows.end());
    size_t levelCount = 0;
    while (levelCount < std::min(rows.size(), maxLevelCount) && mayBeLevel(rows[levelCount], sample.width)) {
        ++levelCount;
    }
    if (levelCount < 2) {
        return std::nullopt;
    }
    std::optional<CsvHeader> header =
        parseWithIndexNames(rows, levelCount).or_else([&] { return parseWithoutIndexNames(rows, levelCount); });
    if (header) {
        header->beginRow = begin - sample.rows.begin();
        header->endRow += header->beginRow;
    }
    return header;
}

} // namespace bellbird
