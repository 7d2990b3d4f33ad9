#include "core/io/xlsx/xlsx_workbook.h"

#include "core/base/error.h"
#include "core/io/csv/csv_reader.h"
#include "core/io/csv/csv_sample.h"
#include "core/io/xlsx/xlsx_part.h"
#include "core/io/xlsx/xlsx_worksheet.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

struct Relationship {
    QString id;
    /// The last segment of the type's URI, such as "worksheet".
    QString type;
    /// The name of the target's ZIP entry.
    QString part;
};

struct NamedWorksheet {
    QString name;
    XlsxWorksheet worksheet;
    bool isAuxiliary = false;
};

/// The relationships of `sourcePart`, or of the package if that is empty.
std::vector<Relationship> readRelationships(ZipArchive& archive, const QString& sourcePart) {
    const QString directory = sourcePart.left(sourcePart.lastIndexOf(u'/') + 1);
    std::vector<Relationship> relationships;
    forEachElement(archive, directory + u"_rels/" + sourcePart.mid(directory.size()) + u".rels",
                   [&](QXmlStreamReader& xml) {
                       const QXmlStreamAttributes attributes = xml.attributes();
                       const QString target = attributes.value("Target").toString();
                       relationships.push_back(
                           {.id = attributes.value("Id").toString(),
                            .type = attributes.value("Type").toString().section(u'/', -1),
                            .part = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : directory + target)});
                   });
    return relationships;
}

std::vector<size_t> readZeroPaddings(ZipArchive& archive, const QString& part) {
    constexpr qsizetype maxWidth = 30;
    std::map<int, size_t> widthByFormat;
    std::vector<size_t> widths;
    forEachElement(archive, part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"numFmt") {
            const QString code = xml.attributes().value("formatCode").toString();
            widthByFormat[xml.attributes().value("numFmtId").toInt()] =
                code.count(u'0') == code.size() ? std::min(code.size(), maxWidth) : 0;
        } else if (xml.name() == u"cellXfs") {
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                widths.push_back(widthByFormat[xml.attributes().value("numFmtId").toInt()]);
            }
        }
    });
    return widths;
}

XlsxSharedParts readSharedParts(ZipArchive& archive, std::span<const Relationship> relationships) {
    XlsxSharedParts shared;
    if (const auto styles = std::ranges::find(relationships, "styles", &Relationship::type);
        styles != relationships.end()) {
        shared.zeroPaddingByStyle = readZeroPaddings(archive, styles->part);
    }
    if (const auto strings = std::ranges::find(relationships, "sharedStrings", &Relationship::type);
        strings != relationships.end()) {
        forEachElement(archive, strings->part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                appendConvertedText(shared.strings.emplace_back(), readRichText(xml).trimmed().toStdString());
            }
        });
    }
    return shared;
}

/// The visible worksheets that have any value.
std::vector<NamedWorksheet> readWorksheets(ZipArchive& archive) {
    const std::vector<Relationship> package = readRelationships(archive, {});
    const auto workbook = std::ranges::find(package, "officeDocument", &Relationship::type);
    if (workbook == package.end()) {
        throw FileError(archive.path(), Text::tr("the package has no workbook"));
    }
    std::vector<Relationship> relationships = readRelationships(archive, workbook->part);
    const XlsxSharedParts shared = readSharedParts(archive, relationships);
    std::vector<NamedWorksheet> worksheets;
    forEachElement(archive, workbook->part, [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto id = std::ranges::find(attributes, QStringView(u"id"), &QXmlStreamAttribute::name);
        if (xml.name() != u"sheet" || id == attributes.end() ||
            attributes.value("state").endsWith(u"hidden", Qt::CaseInsensitive)) {
            return;
        }
        const auto relationship = std::ranges::find(relationships, id->value().toString(), &Relationship::id);
        if (relationship != relationships.end() && relationship->type == u"worksheet") {
            XlsxWorksheet worksheet = readXlsxWorksheet(archive, relationship->part, shared);
            if (worksheet.rowCount > 0) {
                worksheets.push_back({.name = attributes.value("name").toString(), .worksheet = std::move(worksheet)});
            }
        }
    });
    return worksheets;
}

/// Whether one of the first rows names a role, such as "label", or starts with a track.
bool hasRoleOrTrack(const XlsxWorksheet& worksheet, const std::filesystem::path& path) {
    constexpr size_t maxRowCount = 5;
    CsvReader reader(worksheet.csv, {}, path);
    for (size_t index = 0; index < maxRowCount && reader.next(); ++index) {
        const SampleRow row{.cells = std::vector<std::string>(reader.cells().begin(), reader.cells().end())};
        if (row.countRoleNames() > 0 || row.startsWithTrack()) {
            return true;
        }
    }
    return false;
}

/// Removes notes, legends and summaries. Beside the largest table, these are the worksheets of one row or column, and
/// the much smaller ones that have other columns and no roles that it lacks.
void removeAuxiliaryWorksheets(std::vector<NamedWorksheet>& worksheets, const std::filesystem::path& path) {
    const auto isTable = [](const XlsxWorksheet& worksheet) {
        return worksheet.rowCount > 1 && worksheet.columnCount > 1;
    };
    const auto countCells = [](const XlsxWorksheet& worksheet) { return worksheet.rowCount * worksheet.columnCount; };
    const XlsxWorksheet& largest = std::ranges::max_element(worksheets, {}, [&](const NamedWorksheet& named) {
                                       return std::pair(isTable(named.worksheet), countCells(named.worksheet));
                                   })->worksheet;
    const bool largestHasRoles = hasRoleOrTrack(largest, path);
    const auto isAuxiliary = [&](const XlsxWorksheet& worksheet) {
        const bool hasRoles = hasRoleOrTrack(worksheet, path);
        if (&worksheet == &largest || (hasRoles && !largestHasRoles)) {
            return false;
        }
        if (largestHasRoles && !hasRoles) {
            return !isTable(worksheet) || 2 * countCells(worksheet) <= countCells(largest);
        }
        return (isTable(largest) && !isTable(worksheet)) ||
               (worksheet.columnCount != largest.columnCount && 10 * countCells(worksheet) <= countCells(largest));
    };
    for (NamedWorksheet& named : worksheets) {
        named.isAuxiliary = isAuxiliary(named.worksheet);
    }
    std::erase_if(worksheets, [](const NamedWorksheet& named) { return named.isAuxiliary; });
}

} // namespace

bool isXlsxWorkbook(std::string_view prefix, std::string_view suffix) {
    return prefix.starts_with("PK\x03\x04") &&
           (suffix == ".xlsx" || suffix == ".xlsm" || prefix.contains("xl/workbook.xml") ||
            prefix.contains("xl/worksheets/sheet1.xml"));
}

ConvertedTable convertXlsxWorkbook(const std::filesystem::path& path) {
    ZipArchive archive(path);
    std::vector<NamedWorksheet> worksheets = readWorksheets(archive);
    if (worksheets.empty()) {
        throw FileError(path, Text::tr("the workbook has no visible worksheet with values"));
    }
    removeAuxiliaryWorksheets(worksheets, path);
    if (worksheets.size() > 1) {
        QStringList names;
        std::ranges::transform(worksheets, std::back_inserter(names),
                               [](const NamedWorksheet& named) { return u'"' + named.name + u'"'; });
        throw FileError(path, Text::tr("the worksheets %1 each hold a table; hide all but one, or save each as a file")
                                  .arg(names.join(u", ")));
    }
    return {.rows = std::move(worksheets.front().worksheet.csv)};
}

} // namespace bellbird
