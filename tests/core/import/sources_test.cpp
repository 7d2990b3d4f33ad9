#include "core/import/sources.h"

#include "core/audit/grouping.h"
#include "core/dataset/attribute_summary.h"
#include "core/dataset/id_matching.h"
#include "core/import/collection.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <format>

namespace bellbird::test {
namespace {

using Names = std::vector<QString>;

/// "id:label" for each instance.
QString instancesOf(const Dataset& dataset) {
    QStringList all;
    for (const Instance& instance : dataset.instances) {
        all << instance.id + u':' + instance.label;
    }
    return all.join(u' ');
}

/// "subspace/feature" for each feature.
QString featuresOf(const Dataset& dataset) {
    QStringList all;
    for (const Subspace& subspace : dataset.subspaces) {
        for (size_t feature = 0; feature < subspace.width(); ++feature) {
            all << subspace.name() + u'/' + subspace.attribute(feature).name;
        }
    }
    return all.join(u' ');
}

QString problemsOf(const Dataset& dataset) {
    QStringList all;
    std::ranges::transform(dataset.problems, std::back_inserter(all), &Problem::text);
    return all.join(u'\n');
}

class Reading : public testing::Test {
protected:
    using File = std::pair<const char*, std::string>;

    Dataset read(std::initializer_list<File> data, std::initializer_list<File> test = {},
                 ColumnChoice columns = {}) const {
        Sources sources{.columns = std::move(columns)};
        for (const auto& [name, text] : data) {
            sources.data.push_back(scratch.write(name, text));
        }
        for (const auto& [name, text] : test) {
            sources.test.push_back(scratch.write(name, text));
        }
        return readSources(sources, Context());
    }

    Scratch scratch;
};

TEST_F(Reading, FilesJoinByIdWhateverTheirOrderPrefixAndSuffix) {
    const Dataset dataset =
        read({{"a.csv", "id,x,class\njazz/p.wav,1.5,jazz\nrock/q.wav,2.5,rock\nrock/r.wav,0.5,rock\n"},
              {"b.rh.gz", "$XDIM 3\n$VEC_DIM 1\n30 C:\\music\\rock\\r.mp3\n10 p\n20 ./rock/Q.au\n"}});
    EXPECT_EQ(instancesOf(dataset), "jazz/p.wav:jazz rock/q.wav:rock rock/r.wav:rock");
    EXPECT_EQ(featuresOf(dataset), "a/x b/component_0");
    for (size_t row = 0; row < 3; ++row) {
        EXPECT_EQ(dataset.subspaces[1].value(row, 0), 10.0 * (row + 1));
    }
    EXPECT_EQ(problemsOf(dataset), "");
}

TEST_F(Reading, ASomLibFileMayComeWithItsTemplateAndClassFile) {
    const Dataset dataset = read({{"s.cls", "p\tjazz\n"},
                                  {"s.tv", "$TYPE template\n$XDIM 2\n$YDIM 1\n$VEC_DIM 1\n0 low\n"},
                                  {"s.vec", "$XDIM 1\n$VEC_DIM 1\n1.5 p\n"}});
    EXPECT_EQ(instancesOf(dataset), "p:jazz");
    EXPECT_EQ(featuresOf(dataset), "s/low");
}

TEST(Ids, MatchOnlyWhereNoOtherCould) {
    using Matches = std::vector<std::optional<size_t>>;
    EXPECT_EQ(matchIds(Names{"jazz/1.wav", "rock/1.wav", "rock/2.wav"}, Names{"2", "1"}), (Matches{{}, {}, 0}));
    EXPECT_EQ(matchIds(Names{"jazz/1.wav", "rock/1.wav"}, Names{"/m/rock/1.au", "/m/jazz/1.au"}), (Matches{1, 0}));
}

TEST_F(Reading, MissingAndRepeatedIdsAndConflictingLabelsAreNamed) {
    const Dataset dataset = read({{"a.csv", "id,x,class\np,1.5,jazz\nq,2.5,rock\nlone,3.5,rock\ntwice,1.5,jazz\n"},
                                  {"b.csv", "id,y,class\nq,1.5,pop\np,2.5,JAZZ\ntwice,1.5,jazz\ntwice,2.5,jazz\n"}});
    EXPECT_EQ(instancesOf(dataset), "p:jazz q:rock");
    EXPECT_TRUE(contains(problemsOf(dataset), "no row matches \"lone\""));
    EXPECT_TRUE(contains(problemsOf(dataset), "\"twice\" occurs more than once"));
    EXPECT_TRUE(contains(problemsOf(dataset), "\"q\" is \"pop\" here but \"rock\""));
    EXPECT_TRUE(contains(errorOf([&] { read({{"a.csv", "id,x,class\np,1,u\n"}, {"b.csv", "id,y\nq,1\n"}}); }),
                         "none of its IDs"));
}

TEST_F(Reading, LabelsThatDifferInCaseAreOneUnlessAHeaderDeclaresBoth) {
    EXPECT_EQ(read({{"a.csv", "id,x,class\np,1.5,Pop\nq,2.5, pop \nr,0.5,POP\n"}}).classes(), Names{"Pop"});
    EXPECT_EQ(read({{"a.arff", "@relation r\n@attribute x real\n@attribute class {a,A}\n@data\n1,a\n2,A\n"}})
                  .classes()
                  .size(),
              2U);
}

TEST_F(Reading, ATestSetMatchesByColumnAndLabelName) {
    const File training{"train.csv", "id,x,y,class\np,1.5,10,Jazz\nq,2.5,30,Rock\n"};
    const Dataset dataset = read({training}, {{"test.csv", "class,Y,id,x\nrock,20,r,0.5\n"}});
    EXPECT_EQ(instancesOf(dataset), "p:Jazz q:Rock r:Rock");
    EXPECT_TRUE(dataset.instances[2].forTesting);
    EXPECT_EQ(dataset.subspaces.at(0).value(2, 0), 0.5);
    EXPECT_EQ(dataset.subspaces.at(0).value(2, 1), 20);
    EXPECT_TRUE(
        contains(errorOf([&] { read({training}, {{"test.csv", "id,x,class\nr,1.5,Rock\n"}}); }), "train.csv: y"));
}

std::string tableWithGiveaways() {
    std::string text = "number,id,artist,code,style,folder,tempo,mood,lyrics,class\n";
    for (int row = 0; row < 60; ++row) {
        const QString label = row < 30 ? "jazz" : "rock";
        text += QString("%1,s%1x,band %2,%3,%4,music/%5,%6,%7,we sing of the sea and of the sky %8,%5\n")
                    .arg(row)
                    .arg(row / 3)
                    .arg(row < 30 ? 7 : 9)
                    .arg(row < 30 ? "A" : "B", label)
                    .arg(100 + row * 37 % 41 + 0.5)
                    .arg(row % 4 == 0 ? "calm" : "wild")
                    .arg(row % 7)
                    .toStdString();
    }
    return text;
}

TEST_F(Reading, ColumnsThatRestateTheLabelTheIdOrTheGroupAreNoFeaturesUnlessAskedFor) {
    const File file{"t.csv", tableWithGiveaways()};
    const Dataset dataset = read({file});
    EXPECT_EQ(featuresOf(dataset), "t/tempo t/mood lyrics/lyrics");
    EXPECT_TRUE(contains(dataset.notes.at(0), "\"code\" (restates the label)"));
    EXPECT_EQ(groupInstances(dataset, {}).groups, 20U);
    EXPECT_EQ(featuresOf(read({file}, {}, {.ignored = {"Mood", "lyrics"}, .included = {"code"}})), "t/code t/tempo");
    EXPECT_EQ(read({file}, {}, {.label = "mood"}).classes(), (Names{"calm", "wild"}));
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { read({file}, {}, {.label = "mod"}); }), "mood"));
}

TEST_F(Reading, SlicesShareAGroupButNumberedSongsDoNot) {
    std::string slices = "filename,x,label\n";
    std::string songs = slices;
    for (int row = 0; row < 24; ++row) {
        const QString label = row < 12 ? "blues" : "rock";
        const QString rest = QString(".wav,%1,%2\n").arg(std::sin(row)).arg(label);
        slices += (label + QString(".0000%1.%2").arg(row / 4).arg(row % 4) + rest).toStdString();
        songs += (label + QString(".000%1").arg(row) + rest).toStdString();
    }
    EXPECT_EQ(groupInstances(read({{"slices.csv", slices}}), {}).groups, 6U);
    EXPECT_EQ(groupInstances(read({{"songs.csv", songs}}), {}).groups, 24U);
}

TEST_F(Reading, SlicesShareAGroupInAnyScript) {
    std::string text = "filename,x,label\n";
    for (int row = 0; const char* song : {"rock/Зима", "rock/Лето", "folk/春の海", "folk/さくら"}) {
        for (int slice = 0; slice < 3; ++slice) {
            text += std::format("{}.{}.wav,{},{:.4}\n", song, slice, std::sin(++row), song);
        }
    }
    EXPECT_EQ(groupInstances(read({{"slices.csv", text}}), {}).groupOf,
              (std::vector<size_t>{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3}));
}

TEST_F(Reading, TablesOfOtherTracksInTheSameColumnsAreStacked) {
    const Dataset dataset = read({{"a.csv", "id,x,mood,class\njazz/1.wav,1.5,calm,Jazz\n"},
                                  {"b.csv", "id,mood,x,class\nrock/2.wav,wild,2.5,rock\n"},
                                  {"c.csv", "id,x,mood,class\njazz/2.wav,0.5,WILD,JAZZ\n"}});
    EXPECT_EQ(instancesOf(dataset), "jazz/1.wav:Jazz rock/2.wav:rock jazz/2.wav:Jazz");
    ASSERT_EQ(featuresOf(dataset), "a/x a/mood");
    const Subspace& stacked = dataset.subspaces[0];
    EXPECT_EQ(stacked.attribute(1).labels, (Names{"calm", "wild"}));
    EXPECT_EQ((std::array{stacked.value(1, 0), stacked.value(2, 0), stacked.value(2, 1)}), (std::array{2.5, 0.5, 1.0}));
    EXPECT_EQ(dataset.files.at(2).subspace, "a");
}

TEST_F(Reading, OfLoneTracksThatShareANameTheLaterGoByTheirPaths) {
    const Dataset dataset = read({{"p/a.wav", ""}, {"p/b.wav", ""}, {"q/a.wav", ""}});
    EXPECT_EQ(instancesOf(dataset), "a.wav: b.wav: " + toText(scratch / "q/a.wav") + u':');
    EXPECT_EQ(dataset.instances.at(2).key, (InstanceKey{"a.wav", 2}));
}

TEST(SubspaceNames, AreAsShortAsTellsTheFilesApart) {
    const std::vector<std::filesystem::path> files{"a.rp.arff", "b.rp.arff", "b.ssd.arff", "c.rp",
                                                   "c.ssd.gz",  "p/d.csv",   "q/D.csv",    "q/d.csv"};
    EXPECT_EQ(subspaceNames(files), (Names{"a", "b.rp", "b.ssd", "c.rp", "c.ssd", "p/d.csv", "D-7", "d-8"}));
}

TEST_F(Reading, RowsWithoutAClassColumnTakeTheFoldersOfTheirIds) {
    EXPECT_EQ(instancesOf(read({{"x.ssd", "blues/a.wav,1.5,2\nrock/b.wav,0.5,4\n"}})),
              "blues/a.wav:blues rock/b.wav:rock");
}

TEST_F(Reading, ListsNameTracksAndBringTheirLyricsAndMetadata) {
    scratch.write("a.wav", "");
    scratch.write("b.wav", "");
    scratch.write("a.txt", "[00:01.00]la la");
    EXPECT_EQ(instancesOf(read({{"marsyas.mf", "a.wav\tslow blues\nb.wav\trock\n"}})), "a.wav:slow blues b.wav:rock");
    const Dataset dataset = read({{"list.csv", "Path;Genre;Country\r\na.wav;blues;US\r\nb.wav;rock;US\r\n"}});
    EXPECT_EQ(dataset.instances.at(1).track.path, scratch / "b.wav");
    EXPECT_EQ(featuresOf(dataset), "metadata/Country lyrics/lyrics");
    EXPECT_EQ(dataset.subspaces.at(1).text(0), "la la");
}

TEST_F(Reading, AnAttributesSummaryCountsEveryRowOnceByItsClass) {
    const Dataset dataset = read({{"a.csv", "id,x,class\np,1.5,a\nq,1.5,a\nr,,b\ns,4.5,b\n"}});
    const AttributeSummary summary = summariseAttribute(dataset, dataset.subspaces.at(0), 0);
    EXPECT_EQ((std::array{summary.missing, summary.distinct, summary.unique}), (std::array<size_t, 3>{1, 2, 1}));
    const auto statistics = summary.statistics.value_or(AttributeSummary::Statistics());
    EXPECT_DOUBLE_EQ(statistics.mean, 2.5);
    EXPECT_DOUBLE_EQ(statistics.deviation, std::sqrt(3));
    EXPECT_EQ(summary.bars.front().weightByClass.at(0), 2);
    EXPECT_EQ(summary.bars.back().weightByClass.at(1), 1);
}

} // namespace
} // namespace bellbird::test
