#include "core/io/csv/csv_header.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace bellbird {

namespace {

using Role = ColumnDeclaration::Role;
using Type = Attribute::Type;

/// A keyword, which Orange also accepts as its first letter.
template <class Value>
struct Keyword {
    std::string_view word;
    Value value;
};

constexpr auto typeKeywords = std::to_array<Keyword<std::optional<Type>>>({{"continuous", Type::Numeric},
                                                                           {"numeric", Type::Numeric},
                                                                           {"discrete", Type::Nominal},
                                                                           {"categorical", Type::Nominal},
                                                                           {"string", Type::String},
                                                                           {"time", std::nullopt},
                                                                           {"text", Type::String}});

constexpr auto roleKeywords = std::to_array<Keyword<Role>>(
    {{"class", Role::Class}, {"meta", Role::Metadata}, {"weight", Role::Weight}, {"ignore", Role::Ignored}});

template <class Keywords>
auto findKeyword(const Keywords& keywords, std::string_view word) {
    return std::ranges::find_if(
        keywords, [&](const auto& keyword) { return word == keyword.word || word == keyword.word.substr(0, 1); });
}

/// How many cells of a header row have a keyword in full, and as one letter.
struct KeywordCounts {
    size_t words = 0;
    size_t letters = 0;

    void add(std::string_view keyword) { ++(keyword.size() > 1 ? words : letters); }
};

/// Nothing if the row is not one of types. A list of values, separated by spaces, declares a nominal column.
std::optional<KeywordCounts> parseTypes(const SampleRow& row, std::span<ColumnDeclaration> declarations) {
    KeywordCounts counts;
    for (size_t column = 0; column < std::min(row.cells.size(), declarations.size()); ++column) {
        const std::string& cell = row.cells[column];
        if (const auto* const keyword = findKeyword(typeKeywords, cell); keyword != typeKeywords.end()) {
            declarations[column].type = keyword->value;
            counts.add(cell);
        } else if (cell.contains(' ')) {
            declarations[column].type = Type::Nominal;
        } else if (!cell.empty()) {
            return std::nullopt;
        }
    }
    return counts;
}

/// Nothing if the row is not one of flags. A cell may also have attributes, written key=value.
std::optional<KeywordCounts> parseFlags(const SampleRow& row, std::span<ColumnDeclaration> declarations) {
    KeywordCounts counts;
    for (size_t column = 0; column < std::min(row.cells.size(), declarations.size()); ++column) {
        for (std::string_view rest = row.cells[column]; !rest.empty();) {
            const std::string_view word = takeWord(rest);
            if (const auto* const keyword = findKeyword(roleKeywords, word); keyword != roleKeywords.end()) {
                declarations[column].role = keyword->value;
                counts.add(word);
            } else if (!row.cells[column].contains('=')) {
                return std::nullopt;
            }
        }
    }
    return counts;
}

} // namespace

std::optional<CsvHeader> findOrangeHeader(const CsvSample& sample) {
    const auto begin = std::ranges::find_if(
        sample.rows, [&](const SampleRow& row) { return 2 * row.countFilledCells() > sample.width; });
    const std::span rows(begin, sample.rows.end());
    const size_t beginRow = sample.rows.size() - rows.size();
    if (rows.size() < 3 || rows[0].cells.size() != sample.width || rows[0].startsWithTrack() ||
        std::ranges::any_of(rows[0].cells, isDecimalCell)) {
        return std::nullopt;
    }
    const CsvHeader undeclared{.names = rows[0].cells,
                               .declarations = std::vector<ColumnDeclaration>(sample.width),
                               .beginRow = beginRow,
                               .endRow = beginRow + 2};
    // Letters alone may be nominal data, so they count only with a further sign of a header.
    CsvHeader withTypes = undeclared;
    if (const auto types = parseTypes(rows[1], withTypes.declarations)) {
        const size_t typeCount = types->words + types->letters;
        CsvHeader withFlags = withTypes;
        const auto flags = parseFlags(rows[2], withFlags.declarations);
        if (flags &&
            (flags->words > 0 || types->words > 0 || (typeCount > 0 && rows[2].countFilledCells() < sample.width))) {
            ++withFlags.endRow;
            return withFlags;
        }
        const bool hasEmptyFlagRow = rows[2].line == rows[1].nextLine + 1 && rows[1].line == rows[0].nextLine;
        if (types->words == sample.width || (hasEmptyFlagRow && 2 * typeCount > sample.width)) {
            return withTypes;
        }
    }
    CsvHeader withFlags = undeclared;
    const auto flags = parseFlags(rows[1], withFlags.declarations);
    return flags && flags->words > 0 && rows[1].countFilledCells() < sample.width ? std::optional(withFlags)
                                                                                  : std::nullopt;
}

void parseOrangePrefixes(CsvHeader& header) {
    static const QRegularExpression pattern(R"(\A([cmi][CDST]?|[CDST][cmi]?)#(.+))");
    std::vector<std::string> names = header.names;
    std::vector<ColumnDeclaration> declarations(names.size());
    size_t prefixCount = 0;
    for (size_t column = 0; column < names.size(); ++column) {
        if (!names[column].contains('#')) {
            continue;
        }
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(names[column]));
        if (!match.hasMatch()) {
            return;
        }
        ++prefixCount;
        names[column] = match.captured(2).toStdString();
        for (const QChar letter : match.captured(1)) {
            const std::string keyword(1, letter.toLower().toLatin1());
            if (letter.isLower()) {
                declarations[column].role = findKeyword(roleKeywords, keyword)->value;
            } else {
                declarations[column].type = findKeyword(typeKeywords, keyword)->value;
            }
        }
    }
    // "C#m" and "D#4" are also the names of chords and pitches.
    const auto hasRole = [](const ColumnDeclaration& declaration) { return declaration.role != Role::Feature; };
    if (prefixCount == names.size() || std::ranges::any_of(declarations, hasRole)) {
        header.names = std::move(names);
        header.declarations = std::move(declarations);
    }
}

} // namespace bellbird
