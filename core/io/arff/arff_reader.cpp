#include "core/dataset/comparable.h"
#include "core/dataset/date_pattern.h"
#include "core/dataset/numbers.h"
#include "core/io/arff/arff_header.h"
#include "core/io/arff/arff_tokens.h"
#include "core/io/table_parser.h"

#include <algorithm>

namespace bellbird {

namespace {

using Token = ArffTokens::Token;
using Type = Attribute::Type;

/// Marsyas names a track only in a comment above its rows.
constexpr std::string_view marsyasComment = "% filename ";

struct Cells {
    std::vector<double> values;
    std::vector<uint32_t> columns;
    double weight = 1;
};

std::optional<double> arffNumber(std::string_view text) {
    const std::optional<double> value = parseNumber(trimmed(text));
    return value && std::isinf(*value) && !text.ends_with("Infinity") ? std::nullopt : value;
}

/// Throws BadLine if decimal commas explain why an invalid row has more values than `attributeCount`.
void rejectDecimalCommas(std::string_view line, size_t attributeCount) {
    size_t valueCount = 0;
    size_t pairCount = 0;
    std::string_view previous;
    std::string_view example;
    ArffTokens tokens(line);
    for (Token token = tokens.take(); token.isValue(); token = tokens.take()) {
        ++valueCount;
        const std::string_view word = token.kind == Token::Kind::Word ? token.text : std::string_view();
        const std::string_view pair =
            previous.empty() || word.empty() ? std::string_view() : std::string_view(previous.begin(), word.end());
        const bool isNumber = pair.size() == previous.size() + 1 + word.size() && pair[previous.size()] == ',' &&
                              !pair.contains('.') && parseCellNumber(pair, DecimalMark::Comma);
        if (isNumber && pairCount++ == 0) {
            example = pair;
        }
        previous = isNumber ? std::string_view() : word;
    }
    if (valueCount > attributeCount && valueCount - attributeCount <= pairCount) {
        throw BadLine(Text::tr("%1 values for %2 attributes; if %3 is a number with a decimal comma, write the file "
                               "with decimal points, since a comma separates values in ARFF")
                          .arg(valueCount)
                          .arg(attributeCount)
                          .arg(cited(example)));
    }
}

/// Parses the rows of some attributes, which outlive it. Thread-safe.
class RowParser {
public:
    explicit RowParser(std::span<const Attribute> attributes) : attributes_(attributes) {
        for (size_t column = 0; column < attributes.size(); ++column) {
            const Attribute& attribute = attributes[column];
            types_.push_back(attribute.type);
            if (attribute.type == Type::Date) {
                dates_.try_emplace(column, attribute.dateFormat);
            } else if (attribute.type == Type::Nominal) {
                declare(column, attribute.labels);
            }
        }
    }

    /// Says whether the line has a row, and not just a comment or separators.
    bool parse(std::string_view line, Cells& cells, ParsedRows& rows) const {
        if (ArffTokens(line).take().kind == Token::Kind::End) {
            return false;
        }
        try {
            parseCells(line, cells, rows);
        } catch (const BadLine&) {
            rejectDecimalCommas(line, types_.size());
            throw;
        }
        return true;
    }

private:
    void parseCells(std::string_view line, Cells& cells, ParsedRows& rows) const {
        ArffTokens tokens(line);
        cells.columns.clear();
        if (tokens.takeBrace('{')) {
            takeSparse(tokens, cells, rows);
        } else {
            takeDense(tokens, cells, rows);
        }
        cells.weight = tokens.takeBrace('{') ? takeWeight(tokens) : 1;
        if (tokens.take().kind != Token::Kind::End) {
            throw BadLine(Text::tr("more values than the %n attribute(s); text with spaces or commas needs quotation "
                                   "marks, and numbers a decimal point",
                                   nullptr, static_cast<int>(types_.size())));
        }
    }

    void declare(size_t column, std::span<const QString> labels) {
        TextIndex& declared = labels_[column];
        for (const QString& label : labels) {
            const size_t index = declared.add(label.toStdString());
            if (const auto [owner, isNew] = looseLabels_.try_emplace({column, comparable(label)}, index); !isNew) {
                owner->second.reset();
            }
        }
    }

    void takeDense(ArffTokens& tokens, Cells& cells, ParsedRows& rows) const {
        cells.values.resize(types_.size());
        for (size_t column = 0; column < types_.size(); ++column) {
            if (types_[column] != Type::Numeric || !tokens.takeNumber(cells.values[column])) {
                cells.values[column] = takeValue(tokens, column, rows);
            }
        }
    }

    void takeSparse(ArffTokens& tokens, Cells& cells, ParsedRows& rows) const {
        cells.values.clear();
        while (!tokens.takeBrace('}')) {
            const Token index = tokens.take();
            if (index.kind == Token::Kind::End) {
                throw BadLine(Text::tr("the list of values must end with } on the same line"));
            }
            const size_t column = parseCount(index.text).value_or(types_.size());
            if (column >= types_.size() || (!cells.columns.empty() && column <= cells.columns.back())) {
                throw BadLine(Text::tr("%1 is out of place: the indices of a sparse row rise, from 0 to %2 at most")
                                  .arg(cited(index.text), QString::number(types_.size() - 1)));
            }
            double value = 0;
            if (types_[column] != Type::Numeric || !tokens.takeNumber(value)) {
                value = takeValue(tokens, column, rows);
            }
            cells.columns.push_back(static_cast<uint32_t>(column));
            cells.values.push_back(value);
        }
    }

    static double takeWeight(ArffTokens& tokens) {
        double weight = 0;
        if (!tokens.takeNumber(weight) || weight < 0 || !tokens.takeBrace('}')) {
            throw BadLine(Text::tr("a row's weight is a number, 0 or more, in braces"));
        }
        return weight;
    }

    double takeValue(ArffTokens& tokens, size_t column, ParsedRows& rows) const {
        const Token token = tokens.take();
        const QString& name = attributes_[column].name;
        if (!token.isValue()) {
            throw BadLine(Text::tr("the row ends before \"%1\"; write ? for a missing value").arg(name));
        }
        if (token.isMissing()) {
            return missingValue;
        }
        if (types_[column] == Type::Numeric) {
            if (const auto number = arffNumber(token.text)) {
                return *number;
            }
            if (token.text.contains(',') && parseCellNumber(token.text, DecimalMark::Comma)) {
                throw BadLine(
                    Text::tr("%1 has a decimal comma, and \"%2\" needs a decimal point").arg(cited(token.text), name));
            }
            throw BadLine(Text::tr("%1 is not a number, as \"%2\" needs; a missing value is written ?")
                              .arg(cited(token.text), name));
        }
        if (types_[column] == Type::Date) {
            if (const auto time = dates_.at(column).parse(QString::fromUtf8(token.text))) {
                return *time;
            }
            throw BadLine(Text::tr("%1 is not a date in the format of \"%2\"").arg(cited(token.text), name));
        }
        return types_[column] == Type::Nominal ? static_cast<double>(labelIndex(token.text, column))
                                               : rows.cellFor(column, token.text);
    }

    size_t labelIndex(std::string_view text, size_t column) const {
        if (const auto exact = labels_.at(column).find(text)) {
            return *exact;
        }
        const auto found = looseLabels_.find({column, comparable(QString::fromUtf8(text))});
        const std::optional<size_t> index = found == looseLabels_.end() ? std::nullopt : found->second;
        if (!index) {
            throw BadLine(
                Text::tr("%1 is not among the declared values of \"%2\"").arg(cited(text), attributes_[column].name));
        }
        return *index;
    }

    std::span<const Attribute> attributes_;
    std::vector<Type> types_;
    std::unordered_map<size_t, TextIndex> labels_;
    /// By column and comparable text; no index where two labels share that.
    std::map<std::pair<size_t, QString>, std::optional<size_t>> looseLabels_;
    std::map<size_t, DatePattern> dates_;
};

/// Parses pieces of the data section. Thread-safe.
class DataParser {
public:
    DataParser(std::span<const Attribute> declared, bool namesInComments)
        : rows_(declared), nameColumn_(namesInComments ? std::optional(declared.size()) : std::nullopt) {
        for (size_t column = 0; column < declared.size(); ++column) {
            if (declared[column].type == Type::Relational) {
                relations_.try_emplace(column, declared[column].inner);
            } else if (declared[column].type == Type::Nominal && declared[column].labels.empty()) {
                withoutValues_.push_back(column);
            }
        }
    }

    void parse(const TextPiece& piece, const std::filesystem::path& path, ParsedRows& rows) const {
        Cells cells;
        double name = missingValue;
        forEachLine(piece, path, [&](std::string_view line) {
            if (nameColumn_ && line.starts_with(marsyasComment)) {
                name = rows.cellFor(*nameColumn_, trimmed(line.substr(marsyasComment.size())));
            } else if (rows_.parse(line, cells, rows)) {
                check({cells.values, cells.columns}, rows);
                add(cells, name, rows);
            }
        });
    }

private:
    void check(TableRow row, ParsedRows& rows) const {
        if (std::ranges::any_of(withoutValues_, [&](size_t column) { return !isMissing(row[column]); })) {
            throw BadLine(Text::tr("the row leaves out an attribute that has no values; write ? for it"));
        }
        for (const auto& [column, inner] : relations_) {
            if (isMissing(row[column]) || (row.isSparse() && !std::ranges::binary_search(row.columns, column))) {
                continue;
            }
            Cells cells;
            ParsedRows unused;
            std::string_view bag = *rows.textsByColumn[column].texts()[static_cast<size_t>(row[column])];
            while (!bag.empty()) {
                inner.parse(takeLine(bag), cells, unused);
            }
        }
    }

    void add(Cells& cells, double name, ParsedRows& rows) const {
        if (nameColumn_) {
            if (cells.columns.size() == cells.values.size()) {
                cells.columns.push_back(static_cast<uint32_t>(*nameColumn_));
            }
            cells.values.push_back(name);
        }
        rows.block.add({cells.values, cells.columns}, cells.weight);
    }

    RowParser rows_;
    std::optional<size_t> nameColumn_;
    std::map<size_t, RowParser> relations_;
    std::vector<size_t> withoutValues_;
};

bool isFromMarsyas(TextReader& reader) {
    while (reader.line() == "") {
        reader.skipLine();
    }
    return reader.line().value_or("").starts_with(marsyasComment);
}

/// Keeps a name's comment in one piece with the first of its rows.
bool endsInRow(std::string_view lines) {
    const std::string_view filled = lines.substr(0, lines.find_last_not_of(" \t\n") + 1);
    return !filled.substr(filled.rfind('\n') + 1).starts_with('%');
}

/// The rows above a piece's first comment belong to the name before.
void carryNamesDown(std::vector<RowBlock>& blocks, size_t column) {
    double name = missingValue;
    for (RowBlock& block : blocks) {
        for (size_t row = 0; row < block.rows(); ++row) {
            double& cell = *block.stored(row, column);
            name = cell = isMissing(cell) ? name : cell;
        }
    }
}

} // namespace

TableFile readArff(TextReader& reader, const Context& context) {
    ArffHeader header = readArffHeader(reader);
    std::vector<Attribute>& attributes = header.attributes;
    const size_t declared = attributes.size();
    const bool namesInComments = isFromMarsyas(reader);
    if (namesInComments) {
        attributes.push_back({.name = "filename", .type = Type::String});
        makeNamesDistinct(attributes);
    }
    const DataParser parser{std::span(attributes).first(declared), namesInComments};
    std::vector<RowBlock> blocks = parseRows(
        reader, attributes, [&](const TextPiece& piece, ParsedRows& rows) { parser.parse(piece, reader.path(), rows); },
        context, namesInComments ? endsInRow : PieceTest());
    if (namesInComments) {
        carryNamesDown(blocks, declared);
    }
    TableFile file{TableFormat::Arff, FeatureTable(std::move(attributes), std::move(blocks))};
    file.table.name = header.relation;
    return file;
}

} // namespace bellbird
