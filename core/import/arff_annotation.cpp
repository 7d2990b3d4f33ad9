#include "core/import/arff_annotation.h"

#include "core/dataset/column_names.h"
#include "core/io/arff/arff_header.h"
#include "core/io/csv/csv_reader.h"
#include "core/io/table_file.h"

#include <algorithm>

namespace bellbird {

std::unique_ptr<TextReader> openArffAnnotation(TextReader& reader, const Context& context) {
    constexpr size_t maxColumnCount = 32;
    const std::vector<Attribute> attributes = readArffHeader(reader).attributes;
    const auto isFeature = [](const Attribute& attribute) {
        return attribute.type == Attribute::Type::Relational ||
               (attribute.isQuantity() && meaningOf(attribute.name).kind == NameMeaning::Kind::Nothing);
    };
    if (attributes.size() > maxColumnCount || std::ranges::any_of(attributes, isFeature) ||
        !std::ranges::contains(attributes, Attribute::Type::String, &Attribute::type)) {
        return nullptr;
    }
    const FeatureTable table = readTable(reader.path(), context.part(0)).table;
    const auto appendRow = [&](std::string& text, const auto& getCell) {
        for (size_t column = 0; column < table.columns(); ++column) {
            appendConvertedText(text, getCell(column).toStdString());
            text += column + 1 < table.columns() ? ',' : '\n';
        }
    };
    ConvertedTable converted;
    appendRow(converted.header, [&](size_t column) { return table.attribute(column).name; });
    for (size_t row = 0; row < table.rows(); ++row) {
        appendRow(converted.rows, [&](size_t column) { return table.text(row, column); });
    }
    return std::make_unique<TextReader>(reader.path(), std::move(converted));
}

} // namespace bellbird
