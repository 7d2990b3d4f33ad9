#include "core/io/numpy/npy_reader.h"

#include "core/dataset/id_matching.h"
#include "core/dataset/numbers.h"
#include "core/io/numpy/npy_header.h"
#include "core/io/table_parser.h"

#include <QFloat16>

#include <algorithm>
#include <array>
#include <cstring>

namespace bellbird {

namespace {

namespace fs = std::filesystem;
using Kind = NpyHeader::Kind;

template <class Item>
Item loadItem(const char* bytes, std::endian byteOrder) {
    std::array<char, sizeof(Item)> copy{};
    std::memcpy(copy.data(), bytes, sizeof(Item));
    if (byteOrder != std::endian::native) {
        std::ranges::reverse(copy);
    }
    return std::bit_cast<Item>(copy);
}

/// Converts the items at `bytes + offsets[column]` into `values[column]`.
using RowDecoder = void (*)(const char* bytes, std::span<const size_t> offsets, std::endian, std::span<double> values);

template <class Item>
void decodeRow(const char* bytes, std::span<const size_t> offsets, std::endian byteOrder, std::span<double> values) {
    for (size_t column = 0; column < values.size(); ++column) {
        values[column] = static_cast<double>(loadItem<Item>(bytes + offsets[column], byteOrder));
    }
}

/// The decoder for whichever of the types has `itemBytes` bytes, or else for the last.
template <class Item, class... Others>
RowDecoder selectDecoderBySize(size_t itemBytes) {
    if constexpr (sizeof...(Others) > 0) {
        return sizeof(Item) == itemBytes ? decodeRow<Item> : selectDecoderBySize<Others...>(itemBytes);
    } else {
        return decodeRow<Item>;
    }
}

RowDecoder selectDecoder(const NpyHeader& header) {
    switch (header.kind) {
    case Kind::Signed: return selectDecoderBySize<int8_t, int16_t, int32_t, int64_t>(header.itemBytes);
    case Kind::Unsigned: return selectDecoderBySize<uint8_t, uint16_t, uint32_t, uint64_t>(header.itemBytes);
    default: return selectDecoderBySize<qfloat16, float, long double, double>(header.itemBytes);
    }
}

/// The byte offset of each column's item from the first item of its row.
std::vector<size_t> computeColumnOffsets(const NpyHeader& header) {
    std::vector<size_t> offsets{0};
    size_t stride = header.itemBytes * (header.fortranOrder ? header.rowCount() : header.columnCount);
    for (const size_t dimension : std::span(header.shape).subspan(1)) {
        stride /= header.fortranOrder ? 1 : dimension;
        for (const size_t outerOffset : std::exchange(offsets, {})) {
            for (size_t index = 0; index < dimension; ++index) {
                offsets.push_back(outerOffset + index * stride);
            }
        }
        stride *= header.fortranOrder ? dimension : 1;
    }
    return offsets;
}

/// Calls `visit` with the first item of each row. An array in C order is read in blocks, one in Fortran order at once.
void forEachArrayRow(InputFile& file, const fs::path& path, const NpyHeader& header, const Context& context,
                     const std::function<void(const char*)>& visit) {
    constexpr size_t blockBytes = size_t{4} << 20;
    const size_t rowBytes = header.columnCount * header.itemBytes;
    const size_t rowStride = header.fortranOrder ? header.itemBytes : rowBytes;
    const size_t rowsPerBlock = header.fortranOrder ? header.rowCount() : std::max<size_t>(1, blockBytes / rowBytes);
    std::string block;
    for (size_t firstRow = 0; firstRow < header.rowCount(); firstRow += rowsPerBlock) {
        const size_t rowCount = std::min(rowsPerBlock, header.rowCount() - firstRow);
        block.resize(rowCount * rowBytes);
        if (file.read(block) != block.size()) {
            throw FileError(path, Text::tr("cannot be read"));
        }
        for (size_t row = 0; row < rowCount; ++row) {
            visit(&block[row * rowStride]);
        }
        context.advance(static_cast<double>(rowCount) / static_cast<double>(header.rowCount()));
    }
}

/// Whether a vector is a plausible list of class codes: integers of which most repeat, or of an integer dtype.
bool holdsClassCodes(const FeatureTable& table, const NpyHeader& header) {
    std::vector<double> values;
    for (size_t row = 0; row < table.rows(); ++row) {
        if (const double value = table.value(row, 0); !isMissing(value)) {
            values.push_back(value);
        }
    }
    if (header.kind != Kind::Float || values.empty()) {
        return !values.empty();
    }
    std::ranges::sort(values);
    const size_t distinctCount = std::ranges::unique(values).begin() - values.begin();
    return 2 * distinctCount <= values.size() &&
           std::ranges::all_of(values, [](double value) { return value == std::trunc(value); });
}

FeatureTable readNumbers(InputFile& file, const fs::path& path, const NpyHeader& header, const Context& context) {
    std::vector<Attribute> attributes(header.columnCount);
    for (size_t column = 0; column < attributes.size(); ++column) {
        attributes[column].name = u"column_" + QString::number(column + 1);
    }
    FeatureTable table(std::move(attributes));
    const RowDecoder decode = selectDecoder(header);
    const std::vector<size_t> offsets = computeColumnOffsets(header);
    std::vector<double> values(header.columnCount);
    forEachArrayRow(file, path, header, context, [&](const char* bytes) {
        decode(bytes, offsets, header.byteOrder, values);
        table.addRow({values});
    });
    table.singlePrecision = header.kind == Kind::Float && header.itemBytes <= sizeof(float);
    if (header.columnCount == 1 && holdsClassCodes(table, header)) {
        std::vector<double> codes;
        codes.reserve(table.rows());
        for (size_t row = 0; row < table.rows(); ++row) {
            codes.push_back(table.value(row, 0));
        }
        table.setColumn(0, {.name = "label"}, codes);
    }
    return table;
}

/// A fixed-width string without its NUL padding.
QString decodeString(const char* bytes, const NpyHeader& header) {
    if (header.kind == Kind::Bytes) {
        return QString::fromUtf8(bytes, static_cast<qsizetype>(qstrnlen(bytes, header.itemBytes))).trimmed();
    }
    std::u32string codePoints;
    for (size_t offset = 0; offset < header.itemBytes; offset += sizeof(char32_t)) {
        codePoints += loadItem<char32_t>(bytes + offset, header.byteOrder);
    }
    return QString::fromStdU32String(codePoints.substr(0, codePoints.find(U'\0'))).trimmed();
}

FeatureTable readStrings(InputFile& file, const fs::path& path, const NpyHeader& header, const Context& context) {
    if (header.columnCount != 1) {
        throw FileError(path, Text::tr("an array of strings must have 1 column, and this one has %1; save it as CSV")
                                  .arg(header.columnCount));
    }
    TextIndex texts;
    std::vector<RowBlock> blocks(1);
    forEachArrayRow(file, path, header, context, [&](const char* bytes) {
        const std::string text = decodeString(bytes, header).toStdString();
        const std::array cell{isMissingLabel(text) ? missingValue : static_cast<double>(texts.add(text))};
        blocks.front().add({cell});
    });
    Attribute attribute{.name = "label", .type = Attribute::Type::Nominal};
    for (const std::string* text : texts.texts()) {
        attribute.labels.push_back(QString::fromStdString(*text));
    }
    // A short vector of labels may not have repeated a value yet.
    constexpr size_t minUniqueIdCount = 20;
    const bool isUnique = attribute.labels.size() == header.rowCount() && header.rowCount() >= minUniqueIdCount;
    if (isUnique || (!attribute.labels.empty() && hasTrackSuffix(attribute.labels.front()))) {
        attribute.name = "id";
        attribute.type = Attribute::Type::String;
    }
    return FeatureTable({std::move(attribute)}, std::move(blocks));
}

} // namespace

TableFile readNpy(const fs::path& path, const Context& context) {
    InputFile file(path);
    const NpyHeader header = readNpyHeader(file, path);
    if (header.columnCount > mostColumns) {
        throw FileError(
            path, Text::tr("this makes %1 columns, and the limit is %2").arg(header.columnCount).arg(mostColumns));
    }
    if (header.rowCount() * header.columnCount * std::max(header.itemBytes, sizeof(double)) > largestTableMegabytes
                                                                                                  << 20) {
        throw FileError(
            path, Text::tr("the values would take more than %1 MB, the limit for a table").arg(largestTableMegabytes));
    }
    return {.format = TableFormat::NumPy,
            .table =
                header.isText() ? readStrings(file, path, header, context) : readNumbers(file, path, header, context)};
}

} // namespace bellbird
