#include "core/dataset/numbers.h"
#include "core/io/table_parser.h"

#include <algorithm>

namespace bellbird {

namespace {

// Only the whole file tells whether it has queries and whether it counts from 0, so both get a column at first.
constexpr uint32_t classColumn = 0;
constexpr uint32_t queryColumn = 1;
constexpr uint32_t columnOfIndexZero = 2;

struct Cells {
    std::vector<double> values;
    std::vector<uint32_t> columns;
};

double classCell(std::string_view word, ParsedRows& rows) {
    const std::optional<double> label = parseNumber(word);
    if (!label || !std::isfinite(*label)) {
        throw BadLine(Text::tr("a row begins with one number for its class, not with %1").arg(cited(word)));
    }
    std::string spelling;
    appendNumber(spelling, *label);
    return rows.cellFor(classColumn, spelling);
}

void parseRow(std::string_view line, Cells& cells, ParsedRows& rows) {
    line = line.substr(0, line.find('#'));
    if (line.empty()) {
        return;
    }
    cells.values.assign(1, classCell(takeWord(line), rows));
    cells.columns.assign(1, classColumn);
    for (std::string_view pair = takeWord(line); !pair.empty(); pair = takeWord(line)) {
        if (cells.columns.size() == 1 && pair.starts_with("qid:")) {
            cells.values.push_back(rows.cellFor(queryColumn, pair.substr(4)));
            cells.columns.push_back(queryColumn);
            continue;
        }
        const size_t colon = pair.find(':');
        const std::optional<size_t> index = parseCount(pair.substr(0, colon));
        const std::optional<double> value = parseNumber(pair.substr(colon + 1));
        if (colon == std::string_view::npos || !index || !value) {
            throw BadLine(Text::tr("%1 is not of the form index:value").arg(cited(pair)));
        }
        requireColumnCount(*index);
        if (*index + columnOfIndexZero <= cells.columns.back()) {
            throw BadLine(Text::tr("%1 is out of place: the indices of a row must rise").arg(cited(pair)));
        }
        cells.values.push_back(*value);
        cells.columns.push_back(static_cast<uint32_t>(*index + columnOfIndexZero));
    }
    rows.block.add({cells.values, cells.columns});
}

} // namespace

TableFile readLibSvm(TextReader& reader, const Context& context) {
    std::vector<Attribute> attributes{{.name = "class", .type = Attribute::Type::Nominal},
                                      {.name = "group", .type = Attribute::Type::String, .labels = {QString()}}};
    const auto parse = [&](const TextPiece& piece, ParsedRows& rows) {
        Cells cells;
        forEachLine(piece, reader.path(), [&](std::string_view line) { parseRow(line, cells, rows); });
    };
    std::vector<RowBlock> blocks = parseRows(reader, attributes, parse, context);

    size_t width = columnOfIndexZero;
    bool fromZero = false;
    for (RowBlock& block : blocks) {
        for (size_t row = 0; row < block.rows(); ++row) {
            width = std::max<size_t>(width, block.row(row).columns.back() + 1);
            fromZero = fromZero || std::ranges::binary_search(block.row(row).columns, columnOfIndexZero);
        }
    }
    const bool hasQueries = attributes[queryColumn].labels.size() > 1;
    for (RowBlock& block : blocks) {
        if (!fromZero) {
            block.closeGap(columnOfIndexZero);
        }
        if (!hasQueries) {
            block.closeGap(queryColumn);
        }
    }
    attributes.resize(hasQueries ? 2 : 1);
    attributes.reserve(width);
    for (size_t index = fromZero ? 0 : 1; index + columnOfIndexZero < width; ++index) {
        attributes.push_back({.name = u"feature_" + QString::number(index)});
    }
    return {TableFormat::LibSvm, FeatureTable(std::move(attributes), std::move(blocks))};
}

} // namespace bellbird
