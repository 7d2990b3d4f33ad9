#include "core/io/unsupported_format.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>
#include <array>

namespace bellbird {

namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view magic;
    const char* formatName;
    size_t offset = 0;
};

constexpr auto signatures = std::to_array<Signature>({
    {"\xD0\xCF\x11\xE0", "Excel 97-2003 (.xls) or encrypted Office document"},
    {"PAR1\x15", "Parquet"},
    {"ARROW1\0"sv, "Arrow (Feather)"},
    {"\x89HDF", "HDF5"},
    {"MATLAB 5.0 MAT", "MATLAB (.mat)"},
    {"MATLAB 7.3 MAT", "MATLAB (.mat)"},
    {"CDF\x01", "NetCDF"},
    {"CDF\x02", "NetCDF"},
    {"\x80\x02", "Python pickle"},
    {"\x80\x03", "Python pickle"},
    {"\x80\x04", "Python pickle"},
    {"\x80\x05", "Python pickle"},
    {"SQLite format 3\0"sv, "SQLite"},
    {"RDX2\n", "R data"},
    {"RDX3\n", "R data"},
    {"X\n\0\0\0"sv, "R data"},
    {"\xAC\xED\0\x05"sv, "Java serialisation"},
    {"Obj\x01", "Avro"},
    {"%PDF-", "PDF"},
    {"{\\rtf", "RTF"},
    {"\x89PNG", "PNG"},
    {"\xFF\xD8\xFF", "JPEG"},
    {"GIF87a", "GIF"},
    {"GIF89a", "GIF"},
    {"II*\0"sv, "TIFF"},
    {"MM\0*"sv, "TIFF"},
    {"WEBPVP8", "WebP", 8},
    {"7z\xBC\xAF", "7z"},
    {"Rar!\x1A", "RAR"},
    {"1AY&SY", "bzip2", 4},
    {"\xFD\x37zXZ", "xz"},
    {"\x28\xB5\x2F\xFD", "Zstandard"},
    {"ustar\0"sv, "tar", 257},
    {"ustar  \0"sv, "tar", 257},
});

/// A ZIP archive starts with the name of its first entry, which identifies the formats that are based on ZIP.
QString identifyZipContent(std::string_view prefix, std::string_view suffix) {
    if (prefix.contains("opendocument.spreadsheet") || suffix == ".ods") {
        return "OpenDocument (.ods)";
    }
    if (prefix.contains("\x93NUMPY") || suffix == ".npz") {
        return "NumPy .npz";
    }
    if (prefix.contains("data.pkl")) {
        return "PyTorch";
    }
    return suffix.empty() || suffix == ".zip" ? "ZIP" : u"ZIP (" + QString::fromUtf8(suffix) + u')';
}

bool matchesPattern(std::string_view text, const QRegularExpression& pattern) {
    constexpr size_t maxBytes = 4096;
    return pattern.match(QString::fromUtf8(text.substr(0, maxBytes))).hasMatch();
}

} // namespace

std::optional<QString> identifyUnsupportedBinary(std::string_view prefix, std::string_view suffix) {
    if (prefix.starts_with("PK\x03\x04") || prefix.starts_with("PK\x05\x06")) {
        return identifyZipContent(prefix, suffix);
    }
    for (const Signature& signature : signatures) {
        if (prefix.substr(std::min(signature.offset, prefix.size())).starts_with(signature.magic)) {
            return signature.formatName;
        }
    }
    // Text in the wrong encoding has no control characters but NUL, and gets the TextReader's message.
    const bool hasControlCharacter = std::ranges::any_of(prefix, [](char c) { return c > '\0' && c < '\b'; });
    if (hasControlCharacter && prefix.contains('\0') && !QStringConverter::encodingForData(prefix)) {
        return Text::tr("unrecognised binary data");
    }
    return std::nullopt;
}

std::optional<QString> identifyUnsupportedText(std::string_view preview, std::string_view suffix) {
    static const QRegularExpression json(R"(\A\s*(\{\s*["}]|\[\s*([\[{"\]]|[-\d.eE+]+\s*,)))");
    static const QRegularExpression html(R"(\A\s*<(!doctype html|html|head|body|table)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression xml(R"(\A\s*<(\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]*(\s[^<>]*)?>\s*<[A-Za-z!]))");
    static const QRegularExpression yaml(R"(\A(%YAML|---\n(- )?[\w"' -]+:\s))");
    static const QRegularExpression pls(R"(\A\s*\[playlist\]\s)", QRegularExpression::CaseInsensitiveOption);
    if (matchesPattern(preview, json)) {
        return "JSON";
    }
    if (matchesPattern(preview, html)) {
        return "HTML";
    }
    if (matchesPattern(preview, xml)) {
        return "XML";
    }
    if (suffix == ".yaml" || suffix == ".yml" || matchesPattern(preview, yaml)) {
        return "YAML";
    }
    if (suffix == ".toml") {
        return "TOML";
    }
    if (matchesPattern(preview, pls)) {
        return "PLS";
    }
    if (preview.starts_with("version https://git-lfs")) {
        return Text::tr("Git LFS pointer (run \"git lfs pull\" to fetch the data)");
    }
    return std::nullopt;
}

} // namespace bellbird
