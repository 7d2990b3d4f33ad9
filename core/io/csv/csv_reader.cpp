#include "core/io/csv/csv_reader.h"

#include "core/base/error.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/numbers.h"
#include "core/io/text_file.h"

#include <algorithm>

namespace bellbird {

namespace {

/// Apostrophes before it do not count, so that text which has its own comes back whole.
bool looksLikeFormula(std::string_view text) {
    const size_t start = text.find_first_not_of("' \t\r");
    return start != std::string_view::npos && std::string_view("=+-@").contains(text[start]) && !parseNumber(text);
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && looksLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

/// Resolves Weka's backslash escapes and SQL's doubled apostrophes. Other backslashes stay, as do those before n, r and
/// t in a Windows path that openSMILE writes without escapes.
std::string unescapeSingleQuoted(std::string_view text) {
    const bool isPath = text.contains('\\') && hasTrackSuffix(QString::fromUtf8(text));
    const std::string_view escapes = isPath ? "\\'\"%" : "\\'\"%nrt";
    constexpr std::string_view replacements = "\\'\"%\n\r\t";
    std::string cell;
    for (size_t index = 0; index < text.size(); ++index) {
        const char next = index + 1 < text.size() ? text[index + 1] : '\0';
        if ((text[index] == '\\' && escapes.contains(next)) || (text[index] == '\'' && next == '\'')) {
            cell += replacements[escapes.find(text[++index])];
        } else {
            cell += text[index];
        }
    }
    return cell;
}

} // namespace

CsvReader::CsvReader(std::string_view text, CsvDialect dialect, std::filesystem::path path, size_t firstLine)
    : text_(text),
      rest_(text),
      dialect_(std::move(dialect)),
      path_(std::move(path)),
      nextLine_(firstLine),
      searchedUntil_(text.data()) {}

bool CsvReader::next() {
    while (!rest_.empty()) {
        const std::string_view start = rest_;
        rowLine_ = nextLine_;
        const auto readWithApostrophes = [&](bool mayEncloseSeparator) {
            rest_ = start;
            apostrophesMayEncloseSeparator_ = mayEncloseSeparator;
            readRow();
            return cells_.size() == dialect_.columnCount;
        };
        // In `'Til Tuesday,Keep On Truckin',pop` the apostrophes are not quotes.
        if (!readWithApostrophes(true) && apostrophesEncloseSeparator_ && dialect_.columnCount > 0 &&
            !readWithApostrophes(false)) {
            readWithApostrophes(true);
        }
        if (!isRowEmpty() || (dialect_.keepsEmptyRows && cells_.size() > 1)) {
            return true;
        }
    }
    return false;
}

bool CsvReader::isRowEmpty() const {
    return std::ranges::all_of(cells_, &std::string_view::empty);
}

bool CsvReader::isQuoted(std::string_view cell) const {
    return std::less()(cell.data(), text_.data()) || std::less()(std::to_address(text_.end()), cell.data());
}

void CsvReader::readRow() {
    nextLine_ = rowLine_ + 1;
    unquoted_.clear();
    cells_.clear();
    apostrophesEncloseSeparator_ = false;
    searchedUntil_ = rest_.data();
    startsWithQuote_ = rest_.starts_with('"');
    do {
        cells_.push_back(readCell());
    } while (skipSeparator());
    rest_.remove_prefix(std::min<size_t>(1, rest_.size()));
}

bool CsvReader::skipSeparator() {
    if (dialect_.separator == ' ') {
        rest_.remove_prefix(std::ranges::find_if_not(rest_, isBlank) - rest_.begin());
        return !rest_.empty() && rest_.front() != '\n';
    }
    const bool found = rest_.starts_with(dialect_.separator);
    rest_.remove_prefix(found ? 1 : 0);
    return found;
}

bool CsvReader::isSeparator(char c) const {
    return c == dialect_.separator || (c == '\t' && dialect_.separator == ' ');
}

std::string_view CsvReader::readCell() {
    while (!rest_.empty() && isBlank(rest_.front()) && (rest_.front() != '\t' || dialect_.separator != '\t')) {
        rest_.remove_prefix(1);
    }
    if (rest_.starts_with('"')) {
        std::string& cell = unquoted_.emplace_back(readQuoted());
        return unguarded(trimmed(cell += readPlain()));
    }
    if (!rest_.starts_with('\'')) {
        return readPlain();
    }
    const std::optional<std::string_view> quoted = readSingleQuoted();
    return quoted ? *quoted : unguarded(readPlain());
}

std::string_view CsvReader::readPlain() {
    const char separator = dialect_.separator;
    const auto* end = separator == ' '
                          ? std::ranges::find_if(rest_, [](char c) { return isBlank(c) || c == '\n'; })
                          : std::ranges::find_if(rest_, [separator](char c) { return c == separator || c == '\n'; });
    std::string_view cell(rest_.begin(), end);
    rest_ = {end, rest_.end()};
    while (!cell.empty() && isBlank(cell.back())) {
        cell.remove_suffix(1);
    }
    return cell;
}

/// The index in `rest_` of the first unescaped apostrophe on the line that ends a cell, or 0.
size_t CsvReader::findClosingApostrophe() {
    if (rest_.data() < searchedUntil_) {
        return 0;
    }
    size_t index = 1;
    for (; index < rest_.size() && rest_[index] != '\n'; ++index) {
        const std::string_view tail = rest_.substr(index + 1);
        if ((rest_[index] == '\\' && (tail.starts_with('\\') || tail.starts_with('\''))) ||
            (rest_[index] == '\'' && tail.starts_with('\''))) {
            ++index;
        } else if (rest_[index] == '\'') {
            const auto* next = std::ranges::find_if(tail, [&](char c) { return !isBlank(c) || isSeparator(c); });
            if (next == tail.end() || *next == '\n' || isSeparator(*next)) {
                return index;
            }
        } else if (!apostrophesMayEncloseSeparator_ && isSeparator(rest_[index])) {
            break;
        }
    }
    searchedUntil_ = rest_.data() + index;
    return 0;
}

std::optional<std::string_view> CsvReader::readSingleQuoted() {
    const size_t end = findClosingApostrophe();
    if (end == 0) {
        return std::nullopt;
    }
    const std::string_view content = rest_.substr(1, end - 1);
    if (std::ranges::any_of(content, [&](char c) { return isSeparator(c); })) {
        apostrophesEncloseSeparator_ = true;
    } else if (cells_.size() < dialect_.keepsApostrophes.size() && dialect_.keepsApostrophes[cells_.size()]) {
        return std::nullopt;
    }
    rest_.remove_prefix(end + 1);
    readPlain();
    return trimmed(unquoted_.emplace_back(unescapeSingleQuoted(content)));
}

std::string CsvReader::readQuoted() {
    std::string cell;
    while (true) {
        const size_t quote = rest_.find('"', 1);
        if (quote == std::string_view::npos) {
            throw FileError(path_, rowLine_, Text::tr("a quotation mark is never closed"));
        }
        cell += rest_.substr(1, quote - 1);
        rest_.remove_prefix(quote + 1);
        if (!rest_.starts_with('"')) {
            nextLine_ += std::ranges::count(cell, '\n');
            return cell;
        }
        cell += '"';
    }
}

bool endsBetweenRows(std::string_view lines, char separator) {
    constexpr size_t none = std::string_view::npos;
    bool inside = false;
    size_t closed = none;
    for (size_t quote = lines.find('"'); quote != none; quote = lines.find('"', quote + 1)) {
        if (inside) {
            inside = false;
            closed = quote;
            continue;
        }
        const size_t before = lines.substr(0, quote).find_last_not_of(separator == '\t' ? " " : " \t");
        inside = before == none || lines[before] == separator || lines[before] == '\n' || quote - 1 == closed ||
                 (separator == ' ' && before + 1 < quote);
    }
    return !inside;
}

void appendCsvText(std::string& row, std::string_view text) {
    const bool guarded = looksLikeFormula(text);
    if (!guarded && text.find_first_of(",;|\"'%# \t\r\n") == std::string_view::npos) {
        row += text;
        return;
    }
    row += guarded ? "\"'" : "\"";
    for (const char c : text) {
        row.append(c == '"' ? 2 : 1, c);
    }
    row += '"';
}

void appendConvertedText(std::string& row, std::string_view text) {
    const auto start = std::ssize(row);
    appendCsvText(row, text);
    std::replace_if(row.begin() + start, row.end(), [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
}

} // namespace bellbird
