#include "core/io/csv/csv_layout.h"

#include "core/io/table_text.h"
#include "tests/core/io/table_helpers.h"

namespace bellbird::test {
namespace {

using Csv = TableReading;
using Type = Attribute::Type;

TEST_F(Csv, NumberedColumnsAreAHeader) {
    EXPECT_EQ(readAsText("name,0,1,mood\na,0.5,1.5,calm\nb,2.5,3.5,wild\n"),
              "name|0|1|mood\na|0.5|1.5|calm\nb|2.5|3.5|wild");
    EXPECT_EQ(readAsText("0,1,2\n0.5,1.5,2.5\n3.5,4.5,5.5\n"), "0|1|2\n0.5|1.5|2.5\n3.5|4.5|5.5");
    EXPECT_EQ(readAsText(",0,1\n0,7,8\n1,9,3\n"), "index|0|1\n0|7|8\n1|9|3");
    EXPECT_EQ(readAsText("mood,1,2,3\ncalm,0.5,1.5,2.5\nwild,3.5,4.5,5.5\n"),
              "mood|1|2|3\ncalm|0.5|1.5|2.5\nwild|3.5|4.5|5.5");
    EXPECT_EQ(readAsText("0,1,2,0\n0.5,1.5,2.5,p\n3.5,4.5,5.5,q\n"), "0|1|2|0_2\n0.5|1.5|2.5|p\n3.5|4.5|5.5|q");
    EXPECT_EQ(readAsText("Embeddings\n\nname,0,1\na,0.5,1.5\nb,2.5,3.5\n"), "name|0|1\na|0.5|1.5\nb|2.5|3.5");
}

TEST_F(Csv, ARowThatCountsByChanceIsData) {
    EXPECT_EQ(readFile("0,1,2,rock\n4,2,2,jazz\n1,1,0,rock\n").table.rows(), 3U);
    EXPECT_EQ(readFile("a.wav,0,1,2,3\nb.wav,0.5,1.5,2.5,3.5\n").table.rows(), 2U);
    EXPECT_EQ(readFile("1,2,3\n1.5,2.5,3.5\n").table.rows(), 2U);
    EXPECT_EQ(readAsText("a,b,c,d\n0,1,2,3\n0.5,1.5,2.5,3.5\n"), "a|b|c|d\n0|1|2|3\n0.5|1.5|2.5|3.5");
}

TEST_F(Csv, LevelsOfAPandasHeaderAreJoined) {
    EXPECT_EQ(readAsText(",artist,track,track\n,name,length,genre\ntrack_id,,,\n2,Ann,209,folk\n9,Bob,237,rock\n"),
              "track_id|artist.name|track.length|track.genre\n2|Ann|209|folk\n9|Bob|237|rock");
    EXPECT_EQ(readAsText("feature,mfcc,mfcc\nstatistic,mean,mean\nnumber,01,02\nclip,,\n2,0.5,1.5\n3,2.5,3.5\n"),
              "clip|mfcc.mean.01|mfcc.mean.02\n2|0.5|1.5\n3|2.5|3.5");
    EXPECT_EQ(readAsText(",x,x\n,mean,std\n0,0.5,1.5\n1,2.5,3.5\n"), "index|x.mean|x.std\n0|0.5|1.5\n1|2.5|3.5");
    EXPECT_EQ(readAsText("x,x,mood\nmean,std,\n0.5,1.5,p\n2.5,3.5,q\n"), "x.mean|x.std|mood\n0.5|1.5|p\n2.5|3.5|q");
    EXPECT_EQ(readAsText(",,x,x\n,,mean,std\nclip,part,,\na,1,0.5,1.5\na,2,2.5,3.5\n"),
              "clip|part|x.mean|x.std\na|1|0.5|1.5\na|2|2.5|3.5");
}

TEST_F(Csv, ARowWithOnlyAnIdDoesNotNameAnIndex) {
    EXPECT_EQ(readAsText("id,mood,key\na,calm,C\nb,,\nc,wild,D\n"), "id|mood|key\na|calm|C\nb|?|?\nc|wild|D");
    EXPECT_TRUE(contains(readError("id,x,x,class\na,1,2,p\nb,1.5,2.5,q\n"), "two columns are named \"x\""));
}

TEST_F(Csv, OrangeHeadersDeclareTypesAndRoles) {
    for (const char* header :
         {"mood\tx\tkey\tyear\tjunk\tw\ndiscrete\tcontinuous\td\tc\tc\tc\nclass\t\t\tmeta\tignore\tweight\n",
          "mood\tx\tkey\tyear\tjunk\tw\ncalm wild\tc\t1 2\tc\tc\tc\nc\t\t\tm\ti\tw\n"}) {
        const TableFile file = readFile(header + std::string("calm\t0.5\t1\t1990\t7\t2\nwild\t1.5\t2\t1991\t8\t0.5\n"));
        EXPECT_EQ(formatTable(file.table), "mood|x|key|year\ncalm|0.5|1|1990\nwild|1.5|2|1991");
        EXPECT_EQ(file.declaredClassColumn, "mood");
        EXPECT_EQ(file.table.attribute(2).type, Type::Nominal);
        EXPECT_EQ(file.table.attribute(3).type, Type::String);
        EXPECT_EQ(file.table.weight(1), 0.5);
    }
    EXPECT_EQ(readAsText("x\tmood\nc\td\n\t\n0.5\tcalm\n1.5\twild\n"), "x|mood\n0.5|calm\n1.5|wild");
    const TableFile prefixed = readFile("mS#title,C#x,i#junk,cD#mood\nOne,0.5,7,1\nTwo,1.5,8,2\n");
    EXPECT_EQ(formatTable(prefixed.table), "title|x|mood\nOne|0.5|1\nTwo|1.5|2");
    EXPECT_EQ(prefixed.declaredClassColumn, "mood");
}

TEST_F(Csv, PitchNamesAreNotOrangeKeywords) {
    EXPECT_EQ(readAsText("C,C#m,D#m,class\n1,2,3,p\n"), "C|C#m|D#m|class\n1|2|3|p");
    EXPECT_EQ(readAsText("c#4,d#4,class\n1,2,p\n"), "c#4|d#4|class\n1|2|p");
    EXPECT_EQ(readAsText("root,label\nc,d\nc,c\ne,d\n"), "root|label\nc|d\nc|c\ne|d");
}

TEST_F(Csv, RowNamesFromRNeedNoHeaderCell) {
    for (const char* text :
         {"\"x\"\t\"class\"\n\"1\"\t0.5\t\"hip hop\"\n\"2\"\t1.5\t\"jazz\"\n",
          "\"x\" \"class\"\n\"1\" 0.5 \"hip hop\"\n\"2\" 1.5 \"jazz\"\n", "x,class\n1,0.5,hip hop\n2,1.5,jazz\n"}) {
        EXPECT_EQ(readAsText(text), "index|x|class\n1|0.5|hip hop\n2|1.5|jazz") << text;
    }
    EXPECT_EQ(readAsText("\"key\" \"mood\"\n\"1\" \"C\" \"calm\"\n\"2\" \"D\" \"wild\"\n"),
              "index|key|mood\n1|C|calm\n2|D|wild");
}

TEST_F(Csv, OtherSurplusCellsAreNotRowNames) {
    EXPECT_EQ(readAsText("x,class\n1,p,\n2,q,\n"), "x|class\n1|p\n2|q");
    EXPECT_TRUE(contains(readError("id,x,class\na,1,5,p\nb,2,5,q\nc,3,5,q\n"), "more cells"));
    EXPECT_TRUE(contains(readError("x,y\n0.5,1.5,p\n2.5,3.5,q\n4.5,5.5,q\n"), "more cells"));
}

TEST_F(Csv, SingleQuotesEncloseCells) {
    EXPECT_EQ(readAsText(R"(id,'beats per minute',class
'It\'s 100\%, \"live\".mp3',90,'hip hop'
'a\\b.mp3',80,'rock ''n'' roll'
'C:\new\track.wav',70,jazz
)"),
              R"(id|beats per minute|class
It's 100%, "live".mp3|90|hip hop
a\b.mp3|80|rock 'n' roll
C:\new\track.wav|70|jazz)");
    std::string late = "x,class\n";
    for (int row = 0; row < 300; ++row) {
        late += "1,jazz\n";
    }
    EXPECT_TRUE(readAsText(late + "2,'soul, funk'\n").endsWith("\n2|soul, funk"));
}

TEST_F(Csv, ApostrophesInNamesAreText) {
    const QString text = "artist,title,class\n'Til Tuesday,Keep On Truckin',pop\nGuns N' Roses,'Round Midnight,rock\n"
                         "Ann Lee,'Heroes',pop\n";
    EXPECT_EQ(readAsText(text.toStdString()), text.trimmed().replace(u',', u'|'));
}

TEST_F(Csv, RunsOfBlanksSeparateNumbers) {
    for (const char* text : {"1.5e+00 -2.0e+00\n3.0e+00 4.25e+00\n", "  1.5   -2  \n  3 \t 4.25\n",
                             "1,5 -2,0\n3,0 4,25\n", "# written by a script\n1.5 -2\n# second half\n3 4.25\n"}) {
        EXPECT_EQ(readAsText(text), "column_1|column_2\n1.5|-2\n3|4.25") << text;
    }
    EXPECT_EQ(readAsText("# x y\n1.5 2\n3 4.5\n"), "x|y\n1.5|2\n3|4.5");
    EXPECT_EQ(readAsText("Results of the second run\nx y class\n1 2 p\n3 4 q\n"), "x|y|class\n1|2|p\n3|4|q");
    EXPECT_EQ(readAsText("a.wav rock\nb.wav jazz\n"), "column_1|column_2\na.wav|rock\nb.wav|jazz");
    EXPECT_TRUE(contains(readError("1.5 2 3\n4 5.5 6\n7 8\n1 2 3.5\n4 5 6.5\n7 8 9.5\n"), "line 3"));
}

TEST_F(Csv, SpacesInNamesDoNotSeparate) {
    EXPECT_EQ(readAsText("01 One.mp3\n02 Two.mp3\n"), "column_1\n01 One.mp3\n02 Two.mp3");
    EXPECT_EQ(readAsText("take 1\t3.5\t4\ntake 2\t5.5\t6\n"), "column_1|column_2|column_3\ntake 1|3.5|4\ntake 2|5.5|6");
    EXPECT_EQ(readAsText("1.5, 2\n3, 4.5\n"), "column_1|column_2\n1.5|2\n3|4.5");
}

TEST_F(Csv, AWrappedScalarIsANumber) {
    EXPECT_EQ(readAsText("tempo,class\n[123.4],p\n[[ 90.]],p\n[1.25],q\ntensor(0.5),q\nnp.float32(2.0),q\n[nan],q\n"),
              "tempo|class\n123.4|p\n90|p\n1.25|q\n0.5|q\n2|q\n?|q");
    EXPECT_EQ(readFile("pair,class\n\"[1,2]\",p\n\"[3,4]\",q\n").table.attribute(0).type, Type::Nominal);
}

TEST_F(Csv, MissingValueMarkersAreNotLabels) {
    EXPECT_EQ(readAsText("x,class\n1,NaN\n2,<NA>\n3,nan\n4,NULL\n5,N/A\n6,None\n7,Na\n8,Ta\n"),
              "x|class\n1|?\n2|?\n3|?\n4|?\n5|?\n6|None\n7|Na\n8|Ta");
}

TEST_F(Csv, ALongIntegerIsAFeatureUnlessItsColumnIsAnId) {
    const std::string rows = ",class\n1700000000000000000,p\n1700000020000000000,q\n";
    EXPECT_EQ(readFile("time" + rows).table.value(1, 0), 1.70000002e18);
    EXPECT_EQ(readFile("id" + rows).table.text(1, 0), "1700000020000000000");
}

TEST_F(Csv, ARowOfEmptyCellsIsARowOnlyWithoutIdsAndLabels) {
    EXPECT_EQ(readAsText("x,y\n1,2\n,\n3,4\n"), "x|y\n1|2\n?|?\n3|4");
    EXPECT_EQ(readAsText("x,class\n1,p\n,\n3,q\n"), "x|class\n1|p\n3|q");
}

TEST_F(Csv, ATitleMayPrecedeAnyHeader) {
    EXPECT_EQ(readAsText("My data,,\nx,y,mood\nc,c,d\n,,class\n1,2,p\n3,4,q\n"), "x|y|mood\n1|2|p\n3|4|q");
    EXPECT_EQ(readAsText("\"My data\",\"\",\"\"\n\"x\",\"y\",\"class\"\n\"1\",0.5,2,\"p\"\n\"2\",1.5,3,\"q\"\n"),
              "index|x|y|class\n1|0.5|2|p\n2|1.5|3|q");
}

TEST_F(Csv, OneUnquotedCellDoesNotMakeTheQuotesOfItsColumnText) {
    EXPECT_EQ(readAsText("x,class\n1,'hip hop'\n2,hip hop\n3,'hip hop'\n"), "x|class\n1|hip hop\n2|hip hop\n3|hip hop");
}

TEST_F(Csv, MissingValuesAreWrittenAsEmptyCells) {
    writeTable(readFile("id,x,class\na,?,p\nb,2,NA\n").table, directory / "out.csv", TableFormat::Csv, Context());
    EXPECT_EQ(contentOf(directory / "out.csv"), "id,x,class\na,,p\nb,2,\n");
}

TEST_F(Csv, TheLayoutGivesListsTheSameCells) {
    const auto path =
        directory.write("list", "\"path\" \"label\"\n\"1\" 'My Song.wav' \"hip hop\"\n\"2\" b.wav jazz\n");
    const std::unique_ptr<TextReader> reader = openTableText(path);
    const CsvLayout layout = findCsvLayout(*reader);
    std::vector<std::vector<std::string>> rows;
    layout.forEachRow(reader->nextPiece(layout.betweenRows()), path,
                      [&](const CsvReader& row) { rows.emplace_back(row.cells().begin(), row.cells().end()); });
    EXPECT_EQ(layout.names, (std::vector<QString>{"", "path", "label"}));
    EXPECT_EQ(rows, (std::vector<std::vector<std::string>>{{"1", "My Song.wav", "hip hop"}, {"2", "b.wav", "jazz"}}));
    EXPECT_EQ(layout.sample, rows);
}

} // namespace
} // namespace bellbird::test
