#include "core/dataset/numbers.h"
#include "core/io/somlib/somlib_files.h"
#include "core/io/table_parser.h"

namespace bellbird {

namespace {

/// Gives the values to `cells`, and returns the ID.
std::string_view takeVector(std::string_view line, size_t dimension, std::vector<double>& cells) {
    for (size_t component = 0; component < dimension; ++component) {
        const std::string_view word = takeWord(line);
        const std::optional<double> value = word == "?" ? missingValue : parseNumber(word);
        if (line.empty()) {
            throw BadLine(Text::tr("the row is too short: it needs %n value(s), then an ID", nullptr,
                                   static_cast<int>(dimension)));
        }
        if (!value) {
            throw BadLine(
                Text::tr("%1 is not a number with a decimal point; a missing value is written ?").arg(cited(word)));
        }
        cells.push_back(*value);
    }
    return trimmed(line);
}

/// The declared dimension, once the first row has borne it out.
size_t checkedDimension(const SomLibHeader& header, TextReader& reader) {
    const QString type = header.text("TYPE").toLower();
    if (type == u"template" || type == u"class_information") {
        throw FileError(reader.path(), Text::tr("this file only describes vectors; give the vector file beside it"));
    }
    const size_t dimension = header.count("VEC_DIM").value_or(0);
    const auto first = reader.line();
    if (!first) {
        throw FileError(reader.path(), Text::tr("it has no rows"));
    }
    try {
        if (dimension == 0) {
            throw BadLine(Text::tr("the header ends at %1 without a $VEC_DIM above 0").arg(cited(*first)));
        }
        requireColumnCount(dimension);
        std::vector<double> cells;
        takeVector(*first, dimension, cells);
    } catch (const BadLine& error) {
        throw FileError(reader.path(), reader.lineNumber(), error.message());
    }
    return dimension;
}

std::vector<Attribute> vectorAttributes(const std::filesystem::path& path, size_t dimension,
                                        std::vector<Problem>& problems) {
    std::vector<QString> names;
    if (const auto file = findCompanion(path, ".tv")) {
        names = readTemplate(*file);
        if (names.size() != dimension) {
            problems.push_back(
                {*file,
                 Text::tr("not used: it has %1 names, for vectors of %2 values").arg(names.size()).arg(dimension)});
            names.clear();
        }
    }
    std::vector<Attribute> attributes{{.name = "ID", .type = Attribute::Type::String}};
    for (size_t component = 0; component < dimension; ++component) {
        attributes.push_back({.name = names.empty() ? u"component_" + QString::number(component) : names[component]});
    }
    return attributes;
}

void checkRowCount(const SomLibHeader& header, const std::filesystem::path& path, TableFile& file) {
    const std::optional<size_t> across = header.count("XDIM");
    if (!across) {
        return;
    }
    const double declared = static_cast<double>(*across) * static_cast<double>(header.count("YDIM").value_or(1));
    const auto rows = static_cast<double>(file.table.rows());
    const QString counts = Text::tr("$XDIM and $YDIM declare %1 vectors, and the file has %2")
                               .arg(declared, 0, 'f', 0)
                               .arg(file.table.rows());
    if (rows > declared) {
        throw FileError(path, counts);
    }
    if (rows < declared) {
        file.problems.push_back({path, counts});
    }
}

std::optional<MatrixShape> shapeOf(const SomLibHeader& header, size_t dimension) {
    const QString text = header.text("DATA_DIM").toLower();
    const MatrixShape shape{text.section(u'x', 0, 0).toUInt(), text.section(u'x', 1).toUInt()};
    return shape.rows * shape.columns == dimension ? std::optional(shape) : std::nullopt;
}

} // namespace

TableFile readSomLib(TextReader& reader, const Context& context) {
    const SomLibHeader header(reader);
    const size_t dimension = checkedDimension(header, reader);
    TableFile file{TableFormat::SomLib};
    std::vector<Attribute> attributes = vectorAttributes(reader.path(), dimension, file.problems);
    const auto classFile = findCompanion(reader.path(), ".cls");
    if (classFile) {
        attributes.push_back({.name = "class", .type = Attribute::Type::Nominal});
    }
    makeNamesDistinct(attributes);
    const auto parse = [&](const TextPiece& piece, ParsedRows& rows) {
        std::vector<double> cells;
        forEachLine(piece, reader.path(), [&](std::string_view line) {
            if (!line.starts_with('#')) {
                cells.resize(1);
                const std::string_view id = takeVector(line, dimension, cells);
                cells.front() = rows.cellFor(0, id);
                cells.resize(attributes.size(), missingValue);
                rows.block.add({cells});
            }
        });
    };
    std::vector<RowBlock> blocks = parseRows(reader, attributes, parse, context);
    file.table = FeatureTable(std::move(attributes), std::move(blocks));
    file.table.name = header.text("DATA_TYPE");
    file.table.shape = shapeOf(header, dimension);
    checkRowCount(header, reader.path(), file);
    if (classFile) {
        applyClassFile(*classFile, file);
    }
    return file;
}

} // namespace bellbird
