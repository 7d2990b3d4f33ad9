#include "core/io/table_file.h"
#include "tests/core/fuzz/mutation.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/table_files.h"

namespace bellbird::test {
namespace {

void readEveryCell(const std::filesystem::path& path) {
    const FeatureTable table = readTable(path, Context()).table;
    for (size_t row = 0; row < table.rows(); ++row) {
        ASSERT_EQ(table.row(row).values.size(), table.columns());
        for (size_t column = 0; column < table.columns(); ++column) {
            const double value = table.value(row, column);
            const Attribute& attribute = table.attribute(column);
            ASSERT_TRUE(isMissing(value) || attribute.isQuantity() ||
                        value < static_cast<double>(attribute.labels.size()));
        }
    }
}

void fuzzFile(const char* name, const std::string& content) {
    const Scratch directory;
    fuzz(300, [&](Random& random) { readEveryCell(directory.write(name, mutated(content, random))); });
}

TEST(Fuzz, CsvHeadersAndDialects) {
    fuzzFile("levels.csv", ",a,a,b\n,x,y,class\nid,,,\n1,0.5,[2.5],p\n2,1.5,3,q\n3,2.5,4,q\n");
    fuzzFile("orange.tab", "x\ty\tw\tmood\nc\tc\tc\tp q\n\tmeta\tweight\tclass\n1\t2\t1\tp\n3\t4\t2\tq\n");
    fuzzFile("prefixes.csv", "mS#title,C#x,cD#mood\n'a, b',1,'p\\'s'\n'Til,2,q'\nc,3,q\n");
    fuzzFile("numpy.txt", "# 0 1 2\n1.5  2.5 0\n 3.5 4.5 1\n5.5\t6.5 1\n");
    fuzzFile("r.txt", "\"x\" \"class\"\n\"1\" 0.5 \"a b\"\n\"2\" 1.5 \"c\"\n");
}

TEST(Fuzz, JsonLines) {
    fuzzFile(
        "t.jsonl",
        "{\"id\": \"a\", \"x\": [1, NaN], \"m\": {\"tags\": [\"p\", \"q\"]}}\n{\"x\": [2.5, 3], \"label\": null}\n");
}

TEST(Fuzz, M3u) {
    fuzzFile("t.m3u", "#EXTM3U\n#EXTINF:1 a=\"b\",Ann - One\n#EXTGENRE:folk\nfile:///a%20b.wav\nc.wav\n");
}

TEST(Fuzz, Npy) {
    fuzzFile("t.npy", makeNpy("<f4", "2, 2, 3", toBytes(std::vector<float>(12, 1.5)), true));
    fuzzFile("t.npy", makeNpy("<U2", "6,", toBytes(std::vector<char32_t>(12, U'a')), false, 2));
}

TEST(Fuzz, Xlsx) {
    const Scratch directory;
    const auto parts = makeXlsxParts(
        {{R"(name="Data")",
          R"(<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>x</t></is></c></row>)"
          R"(<row><c s="1"><v>7</v></c><c><v>1.5</v></c></row><row><c r="B3"><v>2</v></c></row></sheetData>)"
          R"(<mergeCells><mergeCell ref="A2:A3"/></mergeCells>)"}},
        "<si><r><t>id</t></r></si>");
    fuzz(300, [&](Random& random) {
        auto mutatedParts = parts;
        std::string& part =
            random.chance(0.5)
                ? mutatedParts.at("xl/part0")
                : std::next(mutatedParts.begin(), static_cast<ptrdiff_t>(random.below(parts.size())))->second;
        part = mutated(part, random);
        writeZip(directory / "t.xlsx", mutatedParts);
        readEveryCell(directory / "t.xlsx");
    });
    writeZip(directory / "t.xlsx", parts);
    fuzzFile("t.xlsx", contentOf(directory / "t.xlsx"));
}

} // namespace
} // namespace bellbird::test
