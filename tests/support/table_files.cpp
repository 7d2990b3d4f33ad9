#include "tests/support/table_files.h"

#include <gtest/gtest.h>
#include <minizip/zip.h>

#include <format>

namespace bellbird::test {

std::string makeNpy(const std::string& dataType, const std::string& shape, const std::string& data, bool fortranOrder,
                    int version) {
    const std::string dictionary = std::format("{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}\n", dataType,
                                               fortranOrder ? "True" : "False", shape);
    const std::string length =
        toBytes<uint32_t>({static_cast<uint32_t>(dictionary.size())}).substr(0, version == 1 ? 2 : 4);
    return std::string("\x93NUMPY") + static_cast<char>(version) + '\0' + length + dictionary + data;
}

std::string makeSheetData(const std::vector<std::vector<std::string>>& rows) {
    std::string xml = "<sheetData>";
    for (const std::vector<std::string>& row : rows) {
        xml += "<row>";
        for (const std::string& cell : row) {
            xml += std::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
        }
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

std::map<std::string, std::string> makeXlsxParts(const std::vector<WorksheetXml>& worksheets,
                                                 const std::string& sharedStrings) {
    const auto makeRelationship = [](const std::string& id, const char* type, const std::string& target) {
        return std::format(R"(<Relationship Id="{}" Type="urn:relationships/{}" Target="{}"/>)", id, type, target);
    };
    std::map<std::string, std::string> parts;
    std::string sheets;
    std::string relationships =
        makeRelationship("s", "sharedStrings", "/xl/strings.xml") + makeRelationship("t", "styles", "styles.xml");
    for (const WorksheetXml& worksheet : worksheets) {
        const std::string id = "part" + std::to_string(parts.size());
        parts["xl/" + id] = "<worksheet>" + worksheet.content + "</worksheet>";
        sheets += std::format(R"(<sheet {} r:id="{}"/>)", worksheet.attributes, id);
        relationships += makeRelationship(id, "worksheet", id);
    }
    parts["_rels/.rels"] =
        "<Relationships>" + makeRelationship("w", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
    parts["xl/workbook.xml"] = R"(<workbook xmlns:r="urn:relationships"><sheets>)" + sheets + "</sheets></workbook>";
    parts["xl/strings.xml"] = "<sst>" + sharedStrings + "</sst>";
    parts["xl/styles.xml"] = R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>)"
                             R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>)";
    return parts;
}

void writeZip(const std::filesystem::path& path, const std::map<std::string, std::string>& entries) {
    zipFile file = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, content] : entries) {
        EXPECT_EQ(
            zipOpenNewFileInZip(file, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED),
            ZIP_OK);
        EXPECT_EQ(zipWriteInFileInZip(file, content.data(), content.size()), ZIP_OK);
        EXPECT_EQ(zipCloseFileInZip(file), ZIP_OK);
    }
    EXPECT_EQ(zipClose(file, nullptr), ZIP_OK);
}

} // namespace bellbird::test
