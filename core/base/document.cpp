#include "core/base/document.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/json_parsing.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view signature = "BELLBIRD\n";
constexpr size_t checksumLength = 32;

std::string checksum(std::string_view bytes) {
    return Hasher().add(bytes).digest().hex();
}

QString nameOf(const DocumentFormat& format) {
    return QString::fromUtf8(format.name);
}

Json parseText(const fs::path& path, const std::string& bytes) {
    try {
        return parseJson(bytes);
    } catch (const Json::parse_error& error) {
        const std::string_view before = std::string_view(bytes).substr(0, error.byte - 1);
        throw FileError(path, 1 + std::ranges::count(before, '\n'), Text::tr("this is not valid JSON"));
    }
}

Json parse(const fs::path& path, const DocumentFormat& format) {
    const std::string bytes = readFile(path, format.limitMegabytes);
    if (!bytes.starts_with(signature)) {
        if (format.encoding == DocumentFormat::Encoding::Binary) {
            throw FileError(path, Text::tr("not a %1 file").arg(nameOf(format)));
        }
        return parseText(path, bytes);
    }
    const std::string_view rest = std::string_view(bytes).substr(signature.size());
    expect(rest.size() > checksumLength && rest.starts_with(checksum(rest.substr(checksumLength))));
    return parseCbor(rest.substr(checksumLength));
}

Json withHeader(const DocumentFormat& format, Json content) {
    Json document = {{"format", format.name}, {"version", format.version}};
    for (const auto& field : content.items()) {
        document[field.key()] = std::move(field.value());
    }
    return document;
}

} // namespace

std::string documentText(const DocumentFormat& format, Json content) {
    return jsonText(withHeader(format, std::move(content)));
}

void writeDocument(const fs::path& path, const DocumentFormat& format, Json content, SyncCheck syncCheck) {
    if (format.encoding == DocumentFormat::Encoding::JsonText) {
        writeFileAtomically(path, documentText(format, std::move(content)), syncCheck);
        return;
    }
    // The checksum is filled in afterwards, so that a large body is not copied.
    std::string bytes = std::string(signature) + std::string(checksumLength, ' ');
    const size_t bodyStart = bytes.size();
    Json::to_cbor(withHeader(format, std::move(content)), bytes);
    bytes.replace(signature.size(), checksumLength, checksum(std::string_view(bytes).substr(bodyStart)));
    writeFileAtomically(path, bytes, syncCheck);
}

void readDocument(const fs::path& path, const DocumentFormat& format, const std::function<void(const Json&)>& read) {
    try {
        const Json document = parse(path, format);
        if (!document.contains("format") || document["format"] != format.name) {
            throw FileError(path, Text::tr("not a %1 file").arg(nameOf(format)));
        }
        const int version = document.at("version");
        if (version > format.version) {
            throw FileError(path, Text::tr("written by a newer release of Bellbird (format version %1; this release "
                                           "reads up to %2)")
                                      .arg(version)
                                      .arg(format.version));
        }
        expect(version >= 1);
        read(document);
    } catch (const Json::exception& error) {
        throw FileError(path,
                        Text::tr("the file is damaged: %1").arg(QString::fromUtf8(error.what()).section("] ", 1)));
    } catch (const Inconsistent&) {
        throw FileError(path, Text::tr("the file is damaged"));
    } catch (const UsageError& error) {
        throw FileError(path, error.message());
    }
}

bool declaresFormat(const fs::path& path, const DocumentFormat& format) {
    try {
        // A table of gigabytes is told by its first bytes.
        std::string start(4096, '\0');
        start.resize(InputFile(path).read(start));
        if (format.encoding == DocumentFormat::Encoding::Binary) {
            std::string field;
            Json::to_cbor("format", field);
            Json::to_cbor(format.name, field);
            return start.starts_with(signature) && start.contains(field);
        }
        const size_t first = start.find_first_not_of(" \t\r\n\xef\xbb\xbf");
        return first != std::string::npos && start[first] == '{' &&
               textOfField(readFile(path, format.limitMegabytes), "format") == format.name;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace bellbird
