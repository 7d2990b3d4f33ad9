#include "core/dataset/date_pattern.h"
#include "core/import/sources.h"
#include "core/io/table_text.h"
#include "tests/core/io/table_helpers.h"
#include "tests/support/table_files.h"

#include <QDateTime>

namespace bellbird::test {
namespace {

using namespace std::string_literals;

using Formats = TableReading;

class Xlsx : public TableReading {
protected:
    std::string makeWorkbook(const std::vector<WorksheetXml>& worksheets, const std::string& sharedStrings = {}) const {
        writeZip(directory / "source.zip", makeXlsxParts(worksheets, sharedStrings));
        return contentOf(directory / "source.zip");
    }
};

TEST_F(Formats, NpyHasEveryNumericTypeInBothByteOrders) {
    for (const auto& [type, data] : std::map<std::string, std::string>{{"<f8", toBytes<double>({-2, 3})},
                                                                       {"<f4", toBytes<float>({-2, 3})},
                                                                       {"<f2", toBytes<uint16_t>({0xC000, 0x4200})},
                                                                       {"<f16", toBytes<long double>({-2, 3})},
                                                                       {">f2", "\xC0\0\x42\0"s},
                                                                       {">f4", "\xC0\0\0\0\x40\x40\0\0"s},
                                                                       {"|i1", toBytes<int8_t>({-2, 3})},
                                                                       {">i2", "\xFF\xFE\0\x03"s},
                                                                       {"<i4", toBytes<int32_t>({-2, 3})},
                                                                       {"<i8", toBytes<int64_t>({-2, 3})}}) {
        EXPECT_EQ(readAsText(makeNpy(type, "1, 2", data)), "column_1|column_2\n-2|3") << type;
    }
    EXPECT_EQ(readAsText(makeNpy("<u2", "1, 2", toBytes<uint16_t>({65535, 3}), false, 2)),
              "column_1|column_2\n65535|3");
    EXPECT_EQ(readAsText(makeNpy("|b1", "1L, 2L", "\1\0"s, false, 3)), "column_1|column_2\n1|0");
}

TEST_F(Formats, NpyAxesAreFlattenedInCOrder) {
    const QString expected = "column_1|column_2|column_3|column_4\n0|1|2|3\n4|5|6|7";
    EXPECT_EQ(readAsText(makeNpy("|u1", "2, 2, 2", toBytes<uint8_t>({0, 1, 2, 3, 4, 5, 6, 7}))), expected);
    EXPECT_EQ(readAsText(makeNpy("|u1", "2, 4", toBytes<uint8_t>({0, 4, 1, 5, 2, 6, 3, 7}), true)), expected);
    EXPECT_EQ(readAsText(makeNpy("|u1", "2, 2, 2", toBytes<uint8_t>({0, 4, 2, 6, 1, 5, 3, 7}), true)), expected);
    EXPECT_EQ(readAsText(makeNpy("<f8", "2,", toBytes<double>({0.5, 1.5}))), "column_1\n0.5\n1.5");
}

TEST_F(Formats, AnNpyVectorLabelsTheMatrixBesideIt) {
    const auto matrix =
        directory.write("x.npy", makeNpy("<f4", "3, 2", toBytes<float>({0.5, 7.5, 3.5, 2.5, 1.5, 4.5})));
    for (const auto& [labels, expected] : std::map<std::string, QString>{
             {makeNpy("<i8", "3,", toBytes<int64_t>({4, 12, 4})), "12"},
             {makeNpy("|S3", "3,", "popab\0pop"s), "ab"},
             {makeNpy("<U2", "3,", toBytes<char32_t>({U'a', U'b', U'é', 0, U'a', U'b'})), "é"}}) {
        const Dataset dataset = readSources({.data = {matrix, directory.write("y.npy", labels)}}, Context());
        ASSERT_EQ(dataset.instances.size(), 3U);
        EXPECT_EQ(dataset.instances[1].label, expected);
        ASSERT_EQ(dataset.subspaces.size(), 1U);
        EXPECT_EQ(dataset.subspaces[0].width(), 2U);
    }
    EXPECT_EQ(readAsText(makeNpy("|S5", "2,", "a.wavb.wav")), "id\na.wav\nb.wav");
}

TEST_F(Formats, AnInvalidNpyFileIsRejectedWithTheCause) {
    EXPECT_TRUE(contains(readError(makeNpy("<f8", "2, 2", std::string(24, '\0'))), "requires 32 bytes"));
    EXPECT_TRUE(contains(readError(makeNpy("<f8", "4294967296, 4294967296", "")), "the file has 0"));
    EXPECT_TRUE(contains(readError(makeNpy("|O", "2,", "")), "object arrays"));
    EXPECT_TRUE(contains(readError(makeNpy("<c8", "1,", std::string(8, '\0'))), "dtype \"<c8\""));
    EXPECT_TRUE(contains(readError(makeNpy("<f8", "0, 3", "")), "no rows"));
    EXPECT_TRUE(contains(readError(makeNpy("<f8", "1,", "", false, 4)), "version 4"));
    EXPECT_EQ(openTableText(directory / "table"), nullptr);
    EXPECT_EQ(formatWithId("numpy"), std::nullopt);
}

TEST_F(Formats, JsonLinesAreFlattened) {
    EXPECT_EQ(
        readAsText(R"({"id": 9007199254740993, "audio": {"rate": 8e3}, "mfcc": [1.5, NaN], "tags": ["a", "b"]}

{"tags": [], "live": true, "mfcc": [-Infinity, 2], "id": "NaN, \"x\"\n1", "audio": {"rate": null}}
)"),
        "id|audio.rate|mfcc_0|mfcc_1|tags|live\n9007199254740993|8000|1.5|?|a; b|?\nNaN, \"x\" 1|?|-Infinity|2|?|true");
    EXPECT_EQ(readAsText(R"({"0": 5, "1": 6})", "one.jsonl"), "0|1\n5|6");
    EXPECT_EQ(readAsText("{\"a\": \"a\", \"b\": \"b\"}\n{\"a\": \"a\", \"b\": \"b\"}\n"), "a|b\na|b\na|b");
}

TEST_F(Formats, AKeyMayFirstAppearLateInJsonLines) {
    std::string text;
    for (int row = 0; row < 40'000; ++row) {
        text += "{\"x\": 1, \"y\": 2}\n";
    }
    const QString table = readAsText(text + R"({"z": 5, "y": 4})");
    EXPECT_TRUE(table.startsWith("x|y|z\n1|2|?\n"));
    EXPECT_TRUE(table.endsWith("\n1|2|?\n?|4|5"));
}

TEST_F(Formats, AnErrorInJsonLinesNamesTheLineOfTheFile) {
    const std::string start = "{\"x\": 1}\n\n{\"x\": 2}\n";
    for (const std::string& line :
         {R"({"x": )"s, "[1]"s, "7"s, R"({"x": "fast"})"s, R"({"x":)" + std::string(100'000, '[')}) {
        EXPECT_TRUE(contains(readError(start + line), "line 4")) << line.substr(0, 20);
    }
}

TEST_F(Formats, APlaylistHasAColumnPerDirective) {
    EXPECT_EQ(readAsText("#EXTM3U\n#EXTINF:12 group=\"a,b\",Crosby, Stills - Ohio - Live\n#EXTGENRE:Rock\n"
                         "file:///music/My%20Song#1.mp3\n\n# note\n#EXTINF:-1,01 - Intro\nb, c.mp3\nd.mp3\n"),
              "path|artist|title|genre\n/music/My Song#1.mp3|Crosby, Stills|Ohio - Live|Rock\nb, "
              "c.mp3|?|Intro|?\nd.mp3|?|?|?");
    EXPECT_EQ(readAsText("a;1.mp3\r\nb;2.mp3\r\n", "plain.m3u8"), "path\na;1.mp3\nb;2.mp3");
    EXPECT_TRUE(contains(readError("#EXTM3U\n"), "no entries"));
}

TEST_F(Formats, AnUnsupportedFormatIsNamed) {
    for (const auto& [content, name] :
         std::map<std::string, QString>{{"{\n \"a\": 1\n}\n", "JSON"},
                                        {R"({"x": {"0": 1}})", "JSON"},
                                        {R"([{"x": 1}, {"x": 2}])", "JSON"},
                                        {"<?xml version=\"1.0\"?>\n<a/>", "XML"},
                                        {"<rows>\n<row x=\"1\"/>\n</rows>", "XML"},
                                        {"<!DOCTYPE html>\n<p>", "HTML"},
                                        {"---\n- name: a\n", "YAML"},
                                        {"\xD0\xCF\x11\xE0", ".xls"},
                                        {"PAR1\x15\x04", "Parquet"},
                                        {"\x89HDF\r\n", "HDF5"},
                                        {"MATLAB 5.0 MAT-file", "MATLAB"},
                                        {"\x80\x04\x95", "pickle"},
                                        {"SQLite format 3\0"s, "SQLite"},
                                        {"PK\x03\x04 x.npy\x93NUMPY", ".npz"},
                                        {"PK\x03\x04 vnd.oasis.opendocument.spreadsheet", ".ods"},
                                        {"PK\x03\x04", "ZIP"},
                                        {"%PDF-1.7\n", "PDF"},
                                        {"\x89PNG\r\n", "PNG"},
                                        {"\x01\0\x02"s, "binary"}}) {
        const QString message = readError(content);
        EXPECT_TRUE(contains(message.section("Tables are", 0, 0), name));
        EXPECT_TRUE(contains(message, "CSV"));
    }
    EXPECT_EQ(readAsText("<NA>,1.5\np,2.5\n"), "column_1|column_2\n?|1.5\np|2.5");
    EXPECT_EQ(readAsText("<b>name</b>,x\np,2.5\n"), "<b>name</b>|x\np|2.5");
    EXPECT_TRUE(contains(readError("// note\n{\"x\": 1}\n", "t.jsonl"), "line 1: invalid JSON"));
    EXPECT_EQ(readAsText("[0.5],1.5\n[3.5],2.5\n"), "column_1|column_2\n0.5|1.5\n3.5|2.5");
}

TEST_F(Xlsx, CellsOfEveryTypeAreRead) {
    const std::string content = R"(<sheetData>
<row r="1"><c r="AAA1" t="inlineStr"><is><t>My tracks</t></is></c></row>
<row r="3"><c r="AAA3" t="s"><v>0</v></c><c t="str"><f>"x"</f><v>x</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>
<row><c r="AAA4" s="1"><v>7</v></c><c><f>1/8</f><v>0.125</v></c><c t="b"><v>1</v></c><c t="s"><v>3</v></c></row>
<row><c r="AAA5" s="1"><v>12</v></c><c t="e"><v>#DIV/0!</v></c></row>
</sheetData><mergeCells><mergeCell ref="AAA1:AAD1"/><mergeCell ref="AAD4:AAD5"/></mergeCells>)";
    const std::string strings =
        "<si><t>id</t></si><si><t>live</t></si><si><t>class</t></si>"
        "<si><r><rPr><b/></rPr><t>R&amp;B,</t></r><r><t>_x0020_soul</t></r><rPh><t>hint</t></rPh></si>";
    EXPECT_EQ(readAsText(makeWorkbook({{R"(name="Data")", content}}, strings)),
              "id|x|live|class\n007|0.125|TRUE|R&B, soul\n012|?|?|R&B, soul");
}

TEST_F(Xlsx, TheWorksheetWithTheTableIsSelected) {
    const std::string table = makeSheetData({{"id", "x"}, {"a", "1"}});
    EXPECT_EQ(readAsText(makeWorkbook(
                  {{R"(name="Notes")", makeSheetData({{"Collected"}, {"in"}, {"the"}, {"spring"}, {"term"}})},
                   {R"(name="Empty")", "<sheetData/>"},
                   {R"(name="Old" state="hidden")", table},
                   {R"(name="Data")", table}})),
              "id|x\na|1");
    EXPECT_TRUE(contains(readError(makeWorkbook({{R"(name="Train")", table}, {R"(name="Test")", table}})),
                         R"("Train", "Test")"));
}

TEST_F(Xlsx, AnInvalidWorkbookIsRejectedWithTheCause) {
    for (const auto& [cells, cause] :
         std::map<std::string, QString>{{R"(<c t="s"><v>5</v></c>)", "shared string index"},
                                        {R"(<c r="XFE1"><v>5</v></c>)", "cell reference"},
                                        {R"(<c r="A1"><f>B1</f><v/></c>)", "no stored result"},
                                        {"<c>", "xl/part0"},
                                        {"", "no visible worksheet"}}) {
        EXPECT_TRUE(contains(
            readError(makeWorkbook({{R"(name="Data")", "<sheetData><row>" + cells + "</row></sheetData>"}})), cause));
    }
    const std::string workbook = makeWorkbook({{R"(name="Data")", makeSheetData({{"x"}, {"1"}, {"2"}, {}, {"fast"}})}});
    EXPECT_TRUE(contains(readError(workbook), "line 5"));
    EXPECT_TRUE(contains(readError(workbook.substr(0, workbook.size() / 2), "cut.xlsx"), "truncated"));
}

TEST_F(Formats, DecimalCommasInArffAreNamed) {
    const std::string header = "@relation r\n@attribute a numeric\n@attribute b numeric\n@attribute c {x,y}\n@data\n";
    for (const char* row : {"1,25E3,-2,5E-1,x", "1,5\t2\tx", "'1,5',2,x"}) {
        EXPECT_TRUE(contains(readError(header + row), "decimal comma")) << row;
    }
    EXPECT_FALSE(readError(header + "1.5,2.5,3.5,x").contains("decimal comma"));
}

// The expected values are those of Java's SimpleDateFormat in UTC and the locale en_US.
TEST(DatePattern, ParsesWhatSimpleDateFormatParses) {
    for (const auto& [pattern, text, expected] : std::vector<std::array<QString, 3>>{
             {"", "2001-04-03T12:12:12.5Z", "2001-04-03T12:12:12Z"},
             {"yyyy-MM-dd'T'HH:mm:ssXXX", "2001-04-03T12:12:12Z", "2001-04-03T12:12:12Z"},
             {"yyyy-MM-dd'T'HH:mm:ss.SSSX", "2001-04-03T12:12:12.250+02", "2001-04-03T10:12:12.250Z"},
             {"yyyy-MM-dd HH:mm Z", "2001-4-3 1:02 -0130", "2001-04-03T02:32:00Z"},
             {"EEE MMM dd HH:mm:ss zzz yyyy", "Tue Apr 03 12:12:12 CEST 2001", "2001-04-03T10:12:12Z"},
             {"d MMM yy h:mm a z", "3 april 1985 12:30 am GMT+1:00", "1985-04-02T23:30:00Z"},
             {"yyMMddkk", "99123124", "1999-12-31T00:00:00Z"},
             {"yyyy.DDD G", "2004.366 AD", "2004-12-31T00:00:00Z"},
             {"YYYY-'W'ww-u", "2001-W14-2", "2001-04-03T00:00:00Z"},
             {"yyyy MM F EEEE", "2001 05 1 Monday", "2001-05-07T00:00:00Z"},
             {"yyyy MM W E", "2001 05 2 Mon", "2001-05-07T00:00:00Z"},
             {"K 'o''clock' a", "3 o'clock PM", "1970-01-01T15:00:00Z"}}) {
        const DatePattern format(pattern);
        const auto milliseconds =
            static_cast<double>(QDateTime::fromString(expected, Qt::ISODateWithMs).toMSecsSinceEpoch());
        EXPECT_TRUE(format.isSupported()) << pattern;
        EXPECT_EQ(format.parse(text), milliseconds) << pattern;
        EXPECT_EQ(format.parse(format.text(milliseconds)), milliseconds) << pattern;
    }
    EXPECT_EQ(DatePattern("yyyy-MM-dd").parse("2001-02-29"), std::nullopt);
    EXPECT_EQ(DatePattern("hh:mm").parse("13:00"), std::nullopt);
    EXPECT_EQ(DatePattern("").parse("2001-04-03"), std::nullopt);
    EXPECT_FALSE(DatePattern("yyyy-QQ").isSupported());
}

} // namespace
} // namespace bellbird::test
