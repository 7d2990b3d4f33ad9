#include "core/io/jsonl/json_lines.h"

#include "core/io/csv/csv_reader.h"
#include "core/io/table_parser.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace bellbird {

namespace {

using Json = nlohmann::json;

/// Python's json module writes NaN and Infinity, which JSON does not allow. Returns `line` with each as a string.
std::string quoteNonFiniteNumbers(std::string_view line) {
    std::string result;
    bool inString = false;
    while (!line.empty()) {
        size_t length = inString && line.front() == '\\' ? 2 : 1;
        inString = inString != (line.front() == '"');
        std::string_view quote;
        for (const std::string_view literal : {"NaN", "Infinity", "-Infinity"}) {
            if (!inString && line.starts_with(literal)) {
                length = literal.size();
                quote = "\"";
            }
        }
        result.append(quote).append(line.substr(0, length)).append(quote);
        line.remove_prefix(std::min(length, line.size()));
    }
    return result;
}

/// Consecutive rows as CSV text, with the columns in the order in which these rows introduce them.
struct FlatRows {
    struct Cell {
        uint32_t column = 0;
        /// The end of the cell in `text`.
        uint32_t end = 0;
    };
    TextIndex columnNames;
    std::string text;
    std::vector<Cell> cells;
    /// For each line, the end of its cells in `cells`.
    std::vector<size_t> rowEnds;
};

/// Receives the events of nlohmann's SAX parser for one line, and appends a cell per scalar. Numbers keep their digits.
class Flattener : public Json::json_sax_t {
public:
    explicit Flattener(FlatRows& rows) : rows_(rows) {}

    bool null() override { return addCell({}); }
    bool boolean(bool value) override { return addCell(value ? "true" : "false"); }
    bool number_integer(int64_t value) override { return addCell(std::to_string(value)); }
    bool number_unsigned(uint64_t value) override { return addCell(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& digits) override {
        // The parser replaces the decimal point in `digits` with that of the C locale.
        std::string cell = digits;
        std::ranges::replace(cell, ',', '.');
        return addCell(cell);
    }
    bool binary(Json::binary_t& /*value*/) override { return false; }

    bool string(std::string& value) override {
        const bool inArray = !scopes_.empty() && scopes_.back().isArray;
        if (inArray && value != "NaN" && value != "Infinity" && value != "-Infinity") {
            std::string& joined = scopes_.back().joinedStrings;
            joined.append(joined.empty() ? "" : "; ").append(value);
            return true;
        }
        std::string cell;
        appendConvertedText(cell, value);
        return addCell(cell);
    }

    bool key(std::string& key) override {
        name_.resize(scopes_.back().nameLength);
        name_.append(scopes_.size() > 1 ? "." : "").append(key);
        return true;
    }

    bool start_object(size_t /*size*/) override { return openScope(false); }
    bool start_array(size_t /*size*/) override { return openScope(true); }
    bool end_object() override { return closeScope(); }
    bool end_array() override { return closeScope(); }

    bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        throw BadLine(Text::tr("invalid JSON near character %1; expected one complete object per line").arg(position));
    }

private:
    struct Scope {
        size_t nameLength = 0;
        bool isArray = false;
        size_t elementCount = 0;
        std::string joinedStrings;
    };

    /// Sets `name_` to the name of the value that starts now.
    void nameValue() {
        if (scopes_.empty()) {
            throw BadLine(Text::tr("expected a JSON object"));
        }
        if (Scope& scope = scopes_.back(); scope.isArray) {
            name_.resize(scope.nameLength);
            name_.append("_").append(std::to_string(scope.elementCount++));
        }
    }

    bool openScope(bool isArray) {
        constexpr size_t maxDepth = 32;
        if (scopes_.size() >= maxDepth) {
            throw BadLine(Text::tr("JSON values are nested more than %1 levels deep").arg(maxDepth));
        }
        if (isArray || !scopes_.empty()) {
            nameValue();
        }
        scopes_.push_back({.nameLength = name_.size(), .isArray = isArray});
        return true;
    }

    bool closeScope() {
        name_.resize(scopes_.back().nameLength);
        if (!scopes_.back().joinedStrings.empty()) {
            std::string cell;
            appendConvertedText(cell, scopes_.back().joinedStrings);
            storeCell(cell);
        }
        scopes_.pop_back();
        return true;
    }

    bool addCell(std::string_view cell) {
        nameValue();
        storeCell(cell);
        return true;
    }

    void storeCell(std::string_view cell) {
        constexpr size_t maxNameBytes = 1024;
        if (name_.size() > maxNameBytes) {
            throw BadLine(Text::tr("the key %1 is longer than %2 bytes").arg(cited(name_)).arg(maxNameBytes));
        }
        const size_t column = rows_.columnNames.add(name_);
        requireColumnCount(column + 1);
        rows_.text += cell;
        rows_.cells.push_back(
            {.column = static_cast<uint32_t>(column), .end = static_cast<uint32_t>(rows_.text.size())});
    }

    FlatRows& rows_;
    std::string name_;
    std::vector<Scope> scopes_;
};

FlatRows flattenLines(const TextPiece& piece, const std::filesystem::path& path) {
    FlatRows rows;
    try {
        for (std::string_view rest = piece.text; !rest.empty(); rows.rowEnds.push_back(rows.cells.size())) {
            const std::string_view line = takeLine(rest);
            Flattener flattener(rows);
            if (line.contains("NaN") || line.contains("Infinity")) {
                Json::sax_parse(quoteNonFiniteNumbers(line), &flattener);
            } else if (!line.empty()) {
                Json::sax_parse(line, &flattener);
            }
        }
    } catch (const BadLine& error) {
        throw FileError(path, piece.firstLine + rows.rowEnds.size(), error.message());
    }
    return rows;
}

/// Appends `rows` to `csv`, with a cell for each of `columnCount` columns. A cell's column is an index into these.
void appendRows(std::string& csv, const FlatRows& rows, size_t columnCount) {
    std::vector<std::string_view> row(columnCount);
    size_t cellIndex = 0;
    size_t textOffset = 0;
    for (const size_t rowEnd : rows.rowEnds) {
        if (cellIndex == rowEnd) {
            csv += '\n';
            continue;
        }
        for (; cellIndex < rowEnd; ++cellIndex) {
            const FlatRows::Cell cell = rows.cells[cellIndex];
            row[cell.column] = std::string_view(rows.text).substr(textOffset, cell.end - textOffset);
            textOffset = cell.end;
        }
        for (std::string_view& cell : row) {
            csv.append(std::exchange(cell, {})).push_back(',');
        }
        csv.back() = '\n';
    }
}

} // namespace

bool isJsonLines(std::string_view preview, std::string_view suffix) {
    preview.remove_prefix(std::min(preview.size(), preview.find_first_not_of(" \t\n")));
    const std::string_view firstLine = takeLine(preview);
    if (suffix == ".jsonl" || suffix == ".ndjson") {
        return !firstLine.empty() && !firstLine.starts_with('[');
    }
    const bool hasMoreLines = preview.find_first_not_of(" \t\n") != std::string_view::npos;
    return hasMoreLines && firstLine.starts_with('{') && Json::accept(quoteNonFiniteNumbers(firstLine));
}

ConvertedTable convertJsonLines(TextReader& reader) {
    // Every absent key costs a separator, so objects with distinct keys would make the text quadratic in the file size.
    constexpr size_t maxAbsentCells = 100'000'000;
    TextIndex columnNames;
    std::vector<FlatRows> pieces;
    size_t rowCount = 0;
    size_t cellCount = 0;
    const auto mergeColumns = [&](FlatRows& rows) {
        std::vector<uint32_t> columns;
        for (const std::string* name : rows.columnNames.texts()) {
            columns.push_back(static_cast<uint32_t>(columnNames.add(*name)));
        }
        for (FlatRows::Cell& cell : rows.cells) {
            cell.column = columns[cell.column];
        }
        rows.columnNames = {};
        rowCount += rows.rowEnds.size();
        cellCount += rows.cells.size();
        if (rowCount * columnNames.texts().size() > 2 * cellCount + maxAbsentCells) {
            throw FileError(reader.path(),
                            Text::tr("%1 lines have %2 distinct keys; expected the same keys on most lines")
                                .arg(rowCount)
                                .arg(columnNames.texts().size()));
        }
        pieces.push_back(std::move(rows));
    };
    const auto parsePiece = [&](const TextPiece& piece) -> std::function<void()> {
        return [&mergeColumns, rows = std::make_shared<FlatRows>(flattenLines(piece, reader.path()))] {
            mergeColumns(*rows);
        };
    };
    forEachPiece(reader, parsePiece, Context());
    if (cellCount == 0) {
        throw FileError(reader.path(), Text::tr("the JSON objects have no values"));
    }

    ConvertedTable table;
    for (const std::string* name : columnNames.texts()) {
        appendConvertedText(table.header, *name);
        table.header += ',';
    }
    table.header.back() = '\n';
    for (FlatRows& rows : pieces) {
        appendRows(table.rows, std::exchange(rows, {}), columnNames.texts().size());
    }
    return table;
}

} // namespace bellbird
