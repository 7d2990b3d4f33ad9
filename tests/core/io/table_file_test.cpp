#include "core/io/table_file.h"

#include "core/base/random.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

namespace bellbird::test {
namespace {

using Type = Attribute::Type;

/// "a|b" for each row, with ? for what is missing.
QStringList rowsOf(const FeatureTable& table) {
    QStringList rows;
    for (size_t row = 0; row < table.rows(); ++row) {
        QStringList cells;
        for (size_t column = 0; column < table.columns(); ++column) {
            cells << (isMissing(table.value(row, column)) ? "?" : table.text(row, column));
        }
        rows << cells.join(u'|');
    }
    return rows;
}

QString namesOf(const FeatureTable& table) {
    QStringList names;
    std::ranges::transform(table.attributes(), std::back_inserter(names), &Attribute::name);
    return names.join(u'|');
}

class Tables : public testing::Test {
protected:
    FeatureTable read(std::string_view text) const { return readTable(scratch.write("table", text), Context()).table; }
    QString refusalOf(std::string_view text) const {
        return errorOf<FileError>([&] { read(text); });
    }

    Scratch scratch;
};

TEST_F(Tables, ArffHasEveryTypeQuotesWeightsAndSparseRows) {
    const FeatureTable table = read(R"(% a comment
@RELATION 'my data'
@attribute id string
@Attribute "beats per minute" REAL [0,300]
@attribute day date yyyy-MM-dd
@attribute bars relational
  @attribute length integer
@end bars
@attribute class{blues,'hip hop'}
@data
'it\'s, 100\%' 1.5e2,2001-02-03,"4\n3",blues % why
'?',?,?,?,'hip hop',{2.5}

{0 x,2 1970-01-02,3 '8'} {0.5}
)");
    EXPECT_EQ(table.name, "my data");
    EXPECT_EQ(namesOf(table), "id|beats per minute|day|bars|class");
    EXPECT_EQ(rowsOf(table),
              QStringList({"it's, 100%|150|2001-02-03|4\n3|blues", "?|?|?|?|hip hop", "x|0|1970-01-02|8|blues"}));
    EXPECT_FALSE(isMissing(table.value(1, 0)));
    EXPECT_EQ(table.value(2, 2), 86'400'000);
    EXPECT_EQ((std::array{table.weight(0), table.weight(1), table.weight(2)}), (std::array{1.0, 2.5, 0.5}));
}

TEST_F(Tables, ABadArffRowIsRefusedWithItsLine) {
    const std::string header = "@relation r\n@attribute a numeric\n@attribute c {x,y}\n@data\n1,x\n";
    for (const char* row : {"1", "1,x,2", "1,z", "one,x", "1,'x", "1,x,{-1}", "{1 x,0 1}", "{2 1}", "{0 1"}) {
        EXPECT_TRUE(contains(refusalOf(header + row + "\n2,y\n"), "table: line 6")) << row;
    }
    EXPECT_TRUE(contains(refusalOf("@relation r\n@attribute a numeric\n@attribute a numeric\n@data\n"), "line 3"));
    EXPECT_TRUE(contains(refusalOf("@relation r\n@attribute d date yyyy-MM-dd\n@data\n2001-02-30\n"), "line 4"));
}

TEST_F(Tables, AnArffValueMayDifferInCaseWhereOnlyOneCouldBeMeant) {
    const std::string header = "@relation r\n@attribute c {pop,Pop,jazz}\n@data\n";
    EXPECT_EQ(rowsOf(read(header + "Pop\nJAZZ\n")), QStringList({"Pop", "jazz"}));
    EXPECT_TRUE(contains(refusalOf(header + "POP\n"), "not among the declared values"));
}

TEST_F(Tables, TheFirstErrorOfALongFileIsTheOneNamed) {
    std::string text = "@relation r\n@attribute a numeric\n@data\n";
    for (int line = 4; line <= 200'000; ++line) {
        text += line == 123'456 || line == 199'999 ? "oops\n" : "1.25\n";
    }
    EXPECT_TRUE(contains(refusalOf(text), "line 123456"));
}

TEST_F(Tables, ACsvFileReadsTheSameHoweverItWasSaved) {
    const QString clean = "id,tempo,mood,class\na,120.5,\"calm, warm\",Pop\nb,,wild,Jazz\nc,-3.25,wild,Pop\n";
    const QString german = "id;tempo;mood;class\na;120,5;calm, warm;Pop\nb;;wild;Jazz\nc;-3,25;wild;Pop\n";
    const QString utf16 = u'\uFEFF' + clean;
    for (const std::string& text :
         {clean.toStdString(), german.toStdString(), (u"sep=;\n" + german).toStdString(), utf16.toStdString(),
          std::string(reinterpret_cast<const char*>(utf16.utf16()), 2 * utf16.size()), clean.chopped(1).toStdString(),
          QString(clean).replace("\n", "\r\n").toStdString(), QString(clean).replace("\n", "\r").toStdString(),
          QString(clean).replace("\n", "\n,,,\n\n").toStdString(), (u"My songs\n\n" + clean).toStdString(),
          QString(german).replace(";", "\t").toStdString(), QString(german).replace(";", " ; ").toStdString()}) {
        const FeatureTable table = read(text);
        EXPECT_EQ(namesOf(table), "id|tempo|mood|class") << text;
        EXPECT_EQ(rowsOf(table), QStringList({"a|120.5|calm, warm|Pop", "b|?|wild|Jazz", "c|-3.25|wild|Pop"})) << text;
    }
}

TEST_F(Tables, WhatIsAmbiguousOrBrokenInACsvFileIsNamed) {
    EXPECT_TRUE(contains(refusalOf("id;x;class\na;1.234;p\nb;2;q\n"), "decimals or thousands"));
    EXPECT_TRUE(contains(refusalOf("id,x,class\na,1.5,p\nb,2.5,q\nc,fast,q\n"), "line 4"));
    EXPECT_TRUE(contains(refusalOf("id,x,class\na,1.5,p\nb,2.5,q\nc,2,5,q\n"), "line 4"));
    EXPECT_TRUE(contains(refusalOf("id,x,x,class\na,1,2,p\n"), "two columns are named \"x\""));
    EXPECT_TRUE(contains(refusalOf("id,x,class\na,1,p\nb,2,caf\xe9\n"), "line 3: this is not UTF-8"));
    EXPECT_TRUE(contains(refusalOf(""), "empty"));
}

TEST_F(Tables, SomLibTakesNamesAndClassesFromTheFilesBesideIt) {
    scratch.write("s.tv", "$TYPE template\n$XDIM 2\n$YDIM 2\n$VEC_DIM 2\n0 low\n1 high\n");
    const auto vectors = scratch.write("s.vec", "$TYPE vec\n# note\n$XDIM 3\n$VEC_DIM 2\n1 ? My Song.mp3\n3\t4 17\n");
    for (const char* classes : {"17\trock\nMy Song.mp3\tblues\n", "blues\nrock\n",
                                "$TYPE class_information\n$NUM_CLASSES 2\n$CLASS_NAMES rock blues\n$XDIM 2\n$YDIM "
                                "2\nMy Song.mp3 1\n17 0\n"}) {
        scratch.write("s.cls", classes);
        const TableFile file = readTable(vectors, Context());
        EXPECT_EQ(namesOf(file.table), "ID|low|high|class");
        EXPECT_EQ(rowsOf(file.table), QStringList({"My Song.mp3|1|?|blues", "17|3|4|rock"})) << classes;
        EXPECT_TRUE(contains(file.problems.at(0).message, "declare 3 vectors"));
    }
    EXPECT_TRUE(contains(refusalOf("$XDIM 1\n$VEC_DIM 1\n1 a\n2 b\n"), "declare 1 vectors"));
    EXPECT_TRUE(contains(refusalOf("$XDIM 2\n$VEC_DIM 2\n1 2 a\n2 b\n"), "line 4"));
    EXPECT_TRUE(contains(refusalOf("$XDIM 9000000000\n$VEC_DIM 2000000000\n1 2 a\n"), "line 3"));
}

TEST_F(Tables, LibSvmIsSparseAndCountsFromOneOrZero) {
    EXPECT_EQ(rowsOf(read("+1 1:0.5 3:-2 # note\n-1\n")), QStringList({"1|0.5|0|-2", "-1|0|0|0"}));
    EXPECT_EQ(rowsOf(read("2 qid:7 0:1 1:2\n3 qid:8 1:4\n")), QStringList({"2|7|1|2", "3|8|0|4"}));
    EXPECT_TRUE(contains(refusalOf("1 1:1\n2 3:1 2:1\n"), "line 2"));
}

TEST_F(Tables, AGzipFileThatIsCutShortIsRefused) {
    writeTable(read("id,x,class\na,1,p\nb,2,q\n"), scratch / "whole.gz", TableFormat::Arff, Context());
    const std::string bytes = contentOf(scratch / "whole.gz");
    EXPECT_EQ(read(bytes).rows(), 2U);
    EXPECT_TRUE(contains(refusalOf(bytes.substr(0, bytes.size() - 12)), "cut short"));
}

QString awkwardText(Random& random, TableFormat format) {
    const QString letters = format == TableFormat::SomLib ? "ab é,;'\"%{}?\\#$" : "ab é,;'\"%{}?\\#$\t\n";
    QString text = "x";
    for (size_t left = random.below(6); left > 0; --left) {
        text += letters[static_cast<qsizetype>(random.below(letters.size()))];
    }
    return text + u'y';
}

/// An ID (except for libsvm), numbers, and a class; for ARFF, dates, weights and sparse rows too.
FeatureTable randomTable(Random& random, TableFormat format) {
    const bool isLibSvm = format == TableFormat::LibSvm;
    const size_t rows = 1 + random.below(30);
    std::vector<Attribute> attributes{{.name = "ID", .type = Type::String}};
    for (size_t row = 0; row < rows; ++row) {
        attributes[0].labels.push_back(awkwardText(random, format) + QString::number(row));
    }
    for (size_t feature = 0, count = 1 + random.below(8); feature < count; ++feature) {
        attributes.push_back({u"feature_" + QString::number(feature + 1)});
    }
    if (format == TableFormat::Arff) {
        attributes.push_back({.name = awkwardText(random, format), .type = Type::Date});
    }
    attributes.push_back({"class", Type::Nominal, {"1", "2"}});
    if (!isLibSvm) {
        attributes.back().labels = {awkwardText(random, format).simplified() + u'1', "other"};
    }
    if (isLibSvm) {
        attributes.front() = attributes.back();
        attributes.pop_back();
    }
    FeatureTable table(attributes);
    for (size_t row = 0; row < rows; ++row) {
        std::vector<double> values;
        for (const Attribute& attribute : attributes) {
            const double number = random.gaussian() * std::pow(10, random.uniform(-30, 30));
            const bool plain = row == 0 || random.chance(0.7);
            const double gap = isLibSvm || random.chance(0.5) ? 0 : missingValue;
            values.push_back(std::array{plain ? number : gap, 1.0 * random.below(2), 1.0 * row,
                                        1000.0 * random.below(2'000'000'000)}[std::to_underlying(attribute.type)]);
        }
        if (format == TableFormat::Arff && random.chance(0.3)) {
            table.addRow({std::span(values).first(2), std::array{0U, 1U}}, random.uniform(0, 3));
        } else {
            table.addRow({values});
        }
    }
    return table;
}

TEST_F(Tables, OfEveryFormatSurviveARoundTrip) {
    Random random({7});
    for (int trial = 0; trial < 160; ++trial) {
        const auto format = static_cast<TableFormat>(trial % 4);
        const FeatureTable table = randomTable(random, format);
        const auto path = scratch / std::to_string(trial) / (random.chance(0.5) ? "t.dat" : "t.dat.gz");
        writeTable(table, path, format, Context());
        const TableFile back = readTable(path, Context());
        SCOPED_TRACE(trial);
        EXPECT_EQ(back.format, format);
        EXPECT_EQ(namesOf(back.table), namesOf(table));
        ASSERT_EQ(rowsOf(back.table), rowsOf(table));
        for (size_t row = 0; row < table.rows(); ++row) {
            EXPECT_EQ(back.table.weight(row), table.weight(row));
            EXPECT_TRUE(back.table.value(row, 1) == table.value(row, 1) || isMissing(table.value(row, 1)));
        }
    }
}

TEST_F(Tables, WithoutClassesKeepALastFeatureOfWholeNumbers) {
    const FeatureTable table = read("id,x,voices\na,1.5,1\nb,2.5,2\nc,0.5,1\nd,3.5,2\n");
    writeTable(table, scratch / "t.vec", TableFormat::SomLib, Context());
    EXPECT_EQ(namesOf(readTable(scratch / "t.vec", Context()).table), "ID|x|voices");
    writeTable(table, scratch / "t.libsvm", TableFormat::LibSvm, Context());
    EXPECT_TRUE(contentOf(scratch / "t.libsvm").starts_with("0 1:1.5 2:1\n"));
}

TEST_F(Tables, AFormatRefusesWhatItCannotHoldAndLeavesTheOldFile) {
    const FeatureTable table = read("id,x,mood,class\na,1,calm,p\nb,,wild,q\n");
    const auto old = scratch.write("old", "kept");
    EXPECT_TRUE(contains(errorOf([&] { writeTable(table, old, TableFormat::SomLib, Context()); }), "\"mood\""));
    EXPECT_EQ(contentOf(old), "kept");
}

} // namespace
} // namespace bellbird::test
