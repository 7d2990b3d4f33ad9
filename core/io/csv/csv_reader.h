#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bellbird {

/// How the rows of a delimited file split into cells.
struct CsvDialect {
    /// A space stands for any run of spaces and tabs.
    char separator = ',';
    /// If not 0, apostrophes around a separator are text where only that gives a row this many cells.
    size_t columnCount = 0;
    /// For each column, whether apostrophes around a cell without a separator are text. May be shorter than the row.
    std::vector<bool> keepsApostrophes;
    /// Whether a row of two or more empty cells is a row.
    bool keepsEmptyRows = false;
};

/// Splits delimited text from a TextReader into rows of trimmed cells. It takes RFC 4180 quoting, and single quotes
/// around a whole cell on one line, with Weka's backslash escapes. It skips rows that have only empty cells.
class CsvReader {
public:
    /// `text` outlives the reader; `path` names it in errors.
    CsvReader(std::string_view text, CsvDialect dialect, std::filesystem::path path, size_t firstLine = 1);

    /// Moves to the next row, if there is one. Throws FileError for a quote that is never closed.
    bool next();
    /// They hold until the reader moves.
    const std::vector<std::string_view>& cells() const { return cells_; }
    bool isRowEmpty() const;
    /// Whether the first cell is in double quotes.
    bool startsWithQuote() const { return startsWithQuote_; }
    /// Whether the cell, which is one of `cells()`, is in single or double quotes.
    bool isQuoted(std::string_view cell) const;
    /// The line on which the row begins.
    size_t line() const { return rowLine_; }
    /// The line below the row.
    size_t nextLine() const { return nextLine_; }

private:
    void readRow();
    bool skipSeparator();
    bool isSeparator(char c) const;
    std::string_view readCell();
    std::string_view readPlain();
    std::string readQuoted();
    std::optional<std::string_view> readSingleQuoted();
    size_t findClosingApostrophe();

    std::string_view text_;
    std::string_view rest_;
    CsvDialect dialect_;
    std::filesystem::path path_;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unquoted_;
    size_t nextLine_;
    size_t rowLine_ = 0;
    bool startsWithQuote_ = false;
    bool apostrophesMayEncloseSeparator_ = true;
    bool apostrophesEncloseSeparator_ = false;
    /// No apostrophe before this position closes a cell, which keeps the search linear in the length of the line.
    const char* searchedUntil_ = nullptr;
};

/// Whether whole lines end outside quotation marks.
bool endsBetweenRows(std::string_view lines, char separator);

/// Adds a cell of text for a comma-separated file. What a spreadsheet would run as a formula gets an apostrophe
/// before it, which a CsvReader takes off again.
void appendCsvText(std::string& row, std::string_view text);

/// Appends a text cell of a ConvertedTable. Line breaks become spaces, so that a row stays on one line.
void appendConvertedText(std::string& row, std::string_view text);

} // namespace bellbird
