#include "core/dataset/column_roles.h"
#include "core/dataset/labels.h"
#include "core/dataset/numbers.h"
#include "core/io/csv/csv_layout.h"
#include "core/io/somlib/somlib_files.h"
#include "core/io/table_parser.h"

#include <algorithm>

// A CSV file declares no types, so it is read twice: once to see what each column holds, and once for the values.
namespace bellbird {

namespace {

namespace fs = std::filesystem;
using Role = ColumnDeclaration::Role;
using Type = Attribute::Type;

/// "12.5 Hz", "(3.5)" or "1.5-": meant as a number, though it is none.
bool isDressedNumber(std::string_view cell) {
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of("($-")));
    const std::string_view digits = cell.substr(0, cell.find_first_not_of("0123456789.,"));
    const std::string_view unit = cell.substr(digits.size());
    const bool hasFraction = digits.find_first_of(".,") < digits.size() - 1;
    return !digits.empty() && unit.size() <= 6 && unit.find_first_of("0123456789.") == std::string_view::npos &&
           (hasFraction || (digits.back() != '.' && (unit.starts_with(' ') || unit == "%" || unit == ")")));
}

/// What the cells of one column are.
struct Tally {
    size_t filled = 0;
    size_t numbers = 0;
    size_t texts = 0;
    /// Numbers that read only with a decimal point, and only with a comma.
    size_t pointed = 0;
    size_t commaed = 0;
    /// Integers with leading zeros, and with more digits than a double holds.
    size_t zeroPadded = 0;
    size_t longIntegers = 0;
    /// The first number that reads differently with each, such as "1,234".
    std::string twofold;
    size_t twofoldLine = 0;

    void count(std::string_view cell, size_t line) {
        filled += cell.empty() ? 0 : 1;
        const size_t mark = std::ranges::find_if(cell, [](char c) { return c == '.' || c == ','; }) - cell.begin();
        if (mark < cell.size()) {
            countMarked(cell, mark, line);
        } else if (!meansMissing(cell)) {
            const bool isNumber = parseCellNumber(cell, DecimalMark::Point).has_value();
            ++(isNumber || isDressedNumber(cell) ? numbers : texts);
            zeroPadded += isNumber && cell.size() > 1 && cell.front() == '0' && parseCount(cell) ? 1 : 0;
            longIntegers += isNumber && cell.size() > 15 && !cell.contains('e') ? 1 : 0;
        }
    }

    void add(const Tally& more) {
        filled += more.filled;
        numbers += more.numbers;
        texts += more.texts;
        pointed += more.pointed;
        commaed += more.commaed;
        zeroPadded += more.zeroPadded;
        longIntegers += more.longIntegers;
        if (twofold.empty()) {
            twofold = more.twofold;
            twofoldLine = more.twofoldLine;
        }
    }

private:
    void countMarked(std::string_view cell, size_t mark, size_t line) {
        // Unless three digits follow it, the first mark cannot stand between thousands.
        const bool mayGroup =
            cell.size() == mark + 4 || (cell.size() > mark + 4 && (cell[mark + 4] == '.' || cell[mark + 4] == ','));
        const bool withPoint = (mayGroup || cell[mark] == '.') && parseCellNumber(cell, DecimalMark::Point);
        const bool settled = withPoint && cell[mark] == '.' && (pointed > 0 || !mayGroup);
        const bool withComma = !settled && parseCellNumber(cell, DecimalMark::Comma);
        ++(withPoint || withComma || isDressedNumber(cell) ? numbers : texts);
        if (withPoint != withComma) {
            ++(withPoint ? pointed : commaed);
        } else if (withPoint && twofold.empty()) {
            twofold = cell;
            twofoldLine = line;
        }
    }
};

/// Calls `visit` with the reader on each row, which has at least a cell for every named column.
void forEachRow(const TextPiece& piece, const CsvLayout& layout, const fs::path& path,
                const std::function<void(const CsvReader&)>& visit) {
    const auto lastNamed = std::ranges::find_last_if_not(layout.names, &QString::isEmpty);
    const size_t needed = lastNamed.empty() ? layout.names.size() : lastNamed.begin() - layout.names.begin() + 1;
    layout.forEachRow(piece, path, [&](const CsvReader& reader) {
        if (reader.cells().size() < needed && !reader.isRowEmpty()) {
            throw FileError(path, reader.line(),
                            Text::tr("the row has %1 of the %2 columns").arg(reader.cells().size()).arg(needed));
        }
        visit(reader);
    });
}

std::vector<Tally> tallyColumns(TextReader& reader, const CsvLayout& layout, const Context& context) {
    std::vector<Tally> all(layout.names.size());
    const auto work = [&](const TextPiece& piece) -> std::function<void()> {
        std::vector<Tally> own(all.size());
        forEachRow(piece, layout, reader.path(), [&](const CsvReader& row) {
            for (size_t column = 0; column < std::min(own.size(), row.cells().size()); ++column) {
                own[column].count(row.cells()[column], row.line());
            }
        });
        return [&all, counted = std::move(own)] {
            for (size_t column = 0; column < all.size(); ++column) {
                all[column].add(counted[column]);
            }
        };
    };
    forEachPiece(reader, work, context, layout.betweenRows());
    return all;
}

Type typeOf(const QString& name, size_t column, const Tally& tally) {
    const NameMeaning meaning = meaningOf(name);
    if (meaning.identifies()) {
        return Type::String;
    }
    // Elsewhere, some text among numbers is a mistake to report.
    const bool mayBeCodes = meaning.kind != NameMeaning::Kind::Nothing && meaning.kind != NameMeaning::Kind::Fact;
    // Under a name without a meaning, a long integer is a quantity, such as a time in nanoseconds.
    const bool hasCodes =
        ((mayBeCodes || column == 0) && tally.zeroPadded > 0) || (mayBeCodes && tally.longIntegers > 0);
    const bool isText = tally.texts > (mayBeCodes ? 0 : tally.numbers) || hasCodes;
    return isText ? Type::Nominal : Type::Numeric;
}

/// The file's columns that become the table's.
struct Columns {
    std::vector<size_t> places;
    std::vector<Attribute> attributes;
    /// Of the numeric ones together.
    Tally numbers;
    /// Whether a column with an ID or a label has values, so that a row of empty cells is no instance.
    bool hasIdsOrLabels = false;
};

Type applyDeclaration(const ColumnDeclaration& declaration, Type inferred) {
    // A string is no feature by default, and may be the ID or the group.
    if (declaration.role == Role::Metadata) {
        return Type::String;
    }
    return declaration.type.value_or(inferred);
}

Columns typedColumns(const CsvLayout& layout, const std::vector<Tally>& tallies) {
    Columns columns;
    for (size_t place = 0; place < tallies.size(); ++place) {
        QString name = layout.names[place];
        const ColumnDeclaration declaration =
            layout.declarations.empty() ? ColumnDeclaration() : layout.declarations[place];
        if ((name.isEmpty() && tallies[place].filled == 0) || declaration.role == Role::Ignored ||
            declaration.role == Role::Weight) {
            continue;
        }
        if (name.isEmpty()) {
            name = layout.hasHeader && place == 0 ? "index" : u"column_" + QString::number(place + 1);
        }
        columns.places.push_back(place);
        const Type type = applyDeclaration(declaration, typeOf(name, place, tallies[place]));
        columns.attributes.push_back({.name = name, .type = type});
        if (type == Type::Numeric) {
            columns.numbers.add(tallies[place]);
        }
        const bool isOuterText = type != Type::Numeric && (place == 0 || place + 1 == tallies.size());
        columns.hasIdsOrLabels = columns.hasIdsOrLabels || ((isOuterText || meaningOf(name).isRole()) &&
                                                            tallies[place].numbers + tallies[place].texts > 0);
    }
    return columns;
}

DecimalMark decimalMarkOf(const Tally& numbers, char separator, const fs::path& path) {
    if (numbers.pointed + numbers.commaed > 0 || numbers.twofold.empty()) {
        return numbers.commaed > numbers.pointed ? DecimalMark::Comma : DecimalMark::Point;
    }
    const bool hasComma = numbers.twofold.contains(',');
    if (hasComma != (separator == ';')) {
        throw FileError(path, numbers.twofoldLine,
                        Text::tr("%1 may have decimals or thousands; save the numbers without a separator between "
                                 "thousands, or with more decimals")
                            .arg(cited(numbers.twofold)));
    }
    return hasComma ? DecimalMark::Comma : DecimalMark::Point;
}

double cellValue(std::string_view cell, const Attribute& attribute, size_t column, DecimalMark mark, ParsedRows& rows) {
    if (attribute.type != Type::Numeric) {
        return isMissingLabel(cell) ? missingValue : rows.cellFor(column, cell);
    }
    if (const auto number = cell.empty() ? missingValue : parseCellNumber(cell, mark)) {
        return *number;
    }
    if (!meansMissing(cell)) {
        throw BadLine(Text::tr("%1 is not a plain number, as the column \"%2\" needs; leave a cell empty if its value "
                               "is missing")
                          .arg(cited(cell), attribute.name));
    }
    return missingValue;
}

double parseWeight(std::string_view cell, DecimalMark mark) {
    const double weight = meansMissing(cell) ? 1 : parseCellNumber(cell, mark).value_or(-1);
    if (!std::isfinite(weight) || weight < 0) {
        throw BadLine(Text::tr("the weight %1 is not a number of 0 or more").arg(cited(cell)));
    }
    return weight;
}

FeatureTable readValues(TextReader& reader, const CsvLayout& layout, Columns columns, const Context& context) {
    const DecimalMark mark = decimalMarkOf(columns.numbers, layout.dialect.separator, reader.path());
    const std::optional<size_t> weightColumn = layout.findDeclaredColumn(Role::Weight);
    const auto parse = [&](const TextPiece& piece, ParsedRows& rows) {
        std::vector<double> values(columns.attributes.size(), missingValue);
        forEachRow(piece, layout, reader.path(), [&](const CsvReader& row) {
            if (columns.hasIdsOrLabels && row.isRowEmpty()) {
                return;
            }
            const auto getCell = [&](size_t index) {
                return index < row.cells().size() ? row.cells()[index] : std::string_view();
            };
            try {
                for (size_t column = 0; column < columns.places.size(); ++column) {
                    values[column] =
                        cellValue(getCell(columns.places[column]), columns.attributes[column], column, mark, rows);
                }
                rows.block.add({values}, weightColumn ? parseWeight(getCell(*weightColumn), mark) : 1);
            } catch (const BadLine& error) {
                throw FileError(reader.path(), row.line(), error.message());
            }
        });
    };
    std::vector<RowBlock> blocks = parseRows(reader, columns.attributes, parse, context, layout.betweenRows());
    return FeatureTable(std::move(columns.attributes), std::move(blocks));
}

/// Only where values repeat: IDs that differ in case are different.
void unifySpellings(FeatureTable& table, size_t column) {
    const Attribute& attribute = table.attribute(column);
    if (attribute.type == Type::Nominal && 2 * attribute.labels.size() <= table.rows()) {
        setLabelColumn(table, column, columnTexts(table, column));
    }
}

} // namespace

TableFile readCsv(TextReader& reader, const Context& context) {
    CsvLayout layout = findCsvLayout(reader);
    layout.dialect.keepsEmptyRows = true;
    try {
        requireColumnCount(layout.names.size());
    } catch (const BadLine& error) {
        throw FileError(reader.path(), error.message());
    }
    Columns columns = typedColumns(layout, tallyColumns(reader, layout, context.part(0.5)));
    const bool startsWithIds = !layout.hasHeader && !columns.attributes.empty() && !columns.attributes[0].isQuantity();
    const auto classFile = startsWithIds ? findCompanion(reader.path(), ".cls") : std::nullopt;
    if (classFile) {
        columns.attributes.push_back({.name = "class", .type = Type::Nominal});
    }
    makeNamesDistinct(columns.attributes);

    reader.rewind();
    reader.skipTo(layout.firstRowLine);
    TableFile file{TableFormat::Csv, readValues(reader, layout, std::move(columns), context.part(0.5))};
    if (const std::optional<size_t> column = layout.findDeclaredColumn(Role::Class)) {
        file.declaredClassColumn = layout.names[*column];
    }
    for (size_t column = 0; column < file.table.columns(); ++column) {
        unifySpellings(file.table, column);
    }
    if (classFile) {
        applyClassFile(*classFile, file);
    }
    return file;
}

} // namespace bellbird
