#include "core/io/numpy/npy_header.h"

#include "core/dataset/numbers.h"
#include "core/io/table_parser.h"

#include <QRegularExpression>
#include <QtEndian>
#include <QtNumeric>

#include <algorithm>
#include <array>

namespace bellbird {

namespace {

namespace fs = std::filesystem;
using Kind = NpyHeader::Kind;

size_t multiplySaturated(size_t left, size_t right) {
    size_t product = 0;
    return qMulOverflow(left, right, &product) ? SIZE_MAX : product;
}

/// Reads the Python dictionary literal, and adds the bytes consumed to `offset`.
QString readDictionary(InputFile& file, const fs::path& path, size_t& offset) {
    constexpr size_t maxDictionaryBytes = size_t{1} << 20;
    std::array<char, npyMagic.size() + 2> start{};
    offset += file.read(start);
    if (!std::string_view(start).starts_with(npyMagic)) {
        throw FileError(path, Text::tr("a gzipped .npy file is not supported; decompress it"));
    }
    const int version = static_cast<uint8_t>(start[npyMagic.size()]);
    if (version < 1 || version > 3) {
        throw FileError(path, Text::tr(".npy version %1 is not supported; expected 1 to 3").arg(version));
    }
    std::array<char, 4> lengthBytes{};
    offset += file.read(std::span(lengthBytes).first(version == 1 ? 2 : 4));
    const size_t length = qFromLittleEndian<uint32_t>(lengthBytes.data());
    if (length > maxDictionaryBytes || offset + length > file.size()) {
        throw FileError(path, Text::tr("invalid .npy header length: %1 bytes").arg(length));
    }
    std::string dictionary(length, ' ');
    offset += file.read(dictionary);
    return QString::fromStdString(dictionary);
}

/// The value of `key` in `dictionary`, as the first group of `valuePattern` captures it.
QString findValue(const QString& dictionary, const QString& key, const QString& valuePattern, const fs::path& path) {
    const QRegularExpressionMatch match =
        QRegularExpression(uR"(['"])" + key + uR"(['"]\s*:\s*)" + valuePattern).match(dictionary);
    if (!match.hasMatch()) {
        throw FileError(path, Text::tr("the .npy header has no valid field \"%1\"").arg(key));
    }
    return match.captured(1);
}

void parseDataType(const QString& description, const fs::path& path, NpyHeader& header) {
    static const QRegularExpression pattern(R"(\A['"]([<>|=]?)(b1|[iu][1248]|f[248]|f16|[SU][1-9]\d{0,5})\z)");
    if (description == u"[") {
        throw FileError(path, Text::tr("structured arrays are not supported; save a plain numeric array"));
    }
    if (description.contains(u'O')) {
        throw FileError(path, Text::tr("object arrays are pickled and are not supported; convert with astype(float) or "
                                       "astype(str) before saving"));
    }
    const QRegularExpressionMatch match = pattern.match(description);
    if (!match.hasMatch()) {
        throw FileError(path,
                        Text::tr("dtype %1 is not supported; expected booleans, integers, real numbers or strings")
                            .arg(cited(description.mid(1).toStdString())));
    }
    header.byteOrder = match.captured(1) == u">" ? std::endian::big : std::endian::little;
    switch (match.captured(2).front().unicode()) {
    case u'i': header.kind = Kind::Signed; break;
    case u'f': header.kind = Kind::Float; break;
    case u'S': header.kind = Kind::Bytes; break;
    case u'U': header.kind = Kind::Unicode; break;
    default: header.kind = Kind::Unsigned;
    }
    header.itemBytes = match.captured(2).mid(1).toULongLong() * (header.kind == Kind::Unicode ? sizeof(char32_t) : 1);
}

void parseShape(const QString& tuple, const fs::path& path, NpyHeader& header) {
    // Python 2 writes a long integer with the suffix "L".
    for (const QString& dimension : QString(tuple).remove(u'L').remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        header.shape.push_back(parseCount(dimension.toStdString()).value_or(SIZE_MAX));
    }
    if (header.shape.empty() || std::ranges::contains(header.shape, 0U)) {
        throw FileError(path, Text::tr("an array of shape (%1) has no rows or no columns").arg(tuple));
    }
    for (const size_t dimension : std::span(header.shape).subspan(1)) {
        header.columnCount = multiplySaturated(header.columnCount, dimension);
    }
}

} // namespace

NpyHeader readNpyHeader(InputFile& file, const fs::path& path) {
    size_t offset = 0;
    const QString dictionary = readDictionary(file, path, offset);
    NpyHeader header;
    parseDataType(findValue(dictionary, "descr", R"((\[|['"][^'"]*))", path), path, header);
    header.fortranOrder = findValue(dictionary, "fortran_order", "(True|False)", path) == u"True";
    const QString tuple = findValue(dictionary, "shape", R"(\(([\d, L]{0,400})\))", path);
    parseShape(tuple, path, header);

    const size_t expectedBytes =
        multiplySaturated(multiplySaturated(header.rowCount(), header.columnCount), header.itemBytes);
    if (expectedBytes != file.size() - offset) {
        throw FileError(path, Text::tr("shape (%1) requires %2 bytes of data, and the file has %3")
                                  .arg(tuple)
                                  .arg(expectedBytes)
                                  .arg(file.size() - offset));
    }
    return header;
}

} // namespace bellbird
