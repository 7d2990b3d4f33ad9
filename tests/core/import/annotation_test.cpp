#include "core/import/import_roles.h"
#include "tests/core/import/import_fixture.h"

#include <format>

namespace bellbird::test {
namespace {

constexpr std::string_view codedTable = "clip,fold,target,category,take\n"
                                        "a.wav,1,0,dog,A\nb.wav,1,1,rain,A\nc.wav,2,0,dog,B\nd.wav,2,1,rain,A\n";

TEST_F(Import, AnAnnotationTableIsFoundFromTheRootOrFindsItsAudioInEveryArgumentOrder) {
    createFiles("set/audio/a.wav|set/audio/b.wav|set/audio/c.wav|set/audio/d.wav");
    root.write("set/meta/clips.csv", codedTable);
    for (const Paths& data : {Paths{"set"}, Paths{"set/meta/clips.csv"}, Paths{"set/meta/clips.csv", "set/audio"},
                              Paths{"set/audio", "set/meta/clips.csv"}, Paths{"set", "set/meta/clips.csv"}}) {
        const Dataset dataset = import(data);
        EXPECT_EQ(formatLabels(dataset), "a:dog b:rain c:dog d:rain") << data.front();
        EXPECT_TRUE(dataset.files.empty());
        EXPECT_TRUE(dataset.isAll(Medium::Audio));
        EXPECT_TRUE(dataset.problems.empty());
        EXPECT_EQ(formatColumn(dataset, dataset.foldColumn), "a:1 b:1 c:2 d:2");
        EXPECT_EQ(dataset.import.labels.selected.selector, "category");
        EXPECT_EQ(dataset.annotationTables, Paths{root / "set/meta/clips.csv"});
    }
}

TEST_F(Import, NamesResolveDespitePaddingQuotesCaseSuffixAndNormalisation) {
    createFiles("set/audio/000/000003.mp3|set/audio/000/000017.mp3");
    root.write("set/tracks.csv", "nr,seconds,genre\n3,162,folk\n17,136,punk\n");
    EXPECT_EQ(formatLabels(import({"set/tracks.csv"})), "000003:folk 000017:punk");

    createFiles(QString("other/cancio\u0301n.ogg|other/deep/Two.ogg"));
    root.write("other/list.csv", "what,label\ncanci\u00f3n.ogg,x\n\"b'C:\\old\\two.WAV'\",y\n");
    const Dataset dataset = import({"other/list.csv"});
    EXPECT_EQ(formatLabels(dataset), QString("Two:y cancio\u0301n:x"));
    EXPECT_TRUE(exists(dataset.instances.at(0).track.path));
}

TEST_F(Import, AMissingFileIsNotReplacedByItsNamesakeInAnotherClass) {
    createFiles("set/rock/1.wav|set/rock/2.wav|set/jazz/1.wav");
    root.write("set/list.csv", "path,label\nrock/1.wav,rock\njazz/1.wav,jazz\njazz/2.wav,jazz\n");
    EXPECT_EQ(import({"set/list.csv"}).instances.at(2).track.path, root / "set/jazz/2.wav");
}

TEST_F(Import, OtherCellsDecideBetweenFilesOfOneName) {
    createFiles("set/audio/fold1/x.wav|set/audio/fold2/x.wav");
    root.write("set/meta/list.csv", "file,fold,label\nx.wav,2,rock\nx.wav,1,jazz\n");
    const Dataset dataset = import({"set/meta/list.csv"});
    EXPECT_EQ(dataset.instances.at(0).track.path, root / "set/audio/fold2/x.wav");
    EXPECT_EQ(dataset.instances.at(1).track.path, root / "set/audio/fold1/x.wav");
}

TEST_F(Import, TwoDirectoriesThatMatchEquallyAreBothNamed) {
    createFiles("set/low/a.wav|set/low/b.wav|set/high/a.wav|set/high/b.wav");
    root.write("set/meta/list.csv", "file,label\na.wav,x\nb.wav,y\n");
    const QString message = errorOf([&] { import({"set/meta/list.csv"}); });
    EXPECT_TRUE(contains(message, "low/b.wav"));
    EXPECT_TRUE(contains(message, "high/b.wav"));
    EXPECT_EQ(formatLabels(import({"set/meta/list.csv", "set/low"})), "a:x b:y");
}

TEST_F(Import, AClassColumnOverridesDirectoriesInEitherOrder) {
    createFiles("set/audio/left/a.wav|set/audio/right/b.wav|set/audio/right/unlisted.wav");
    root.write("set/list.csv", "filename,class\na.wav,x\nb.wav,y\n");
    for (const Paths& data : {Paths{"set/audio", "set/list.csv"}, Paths{"set/list.csv", "set/audio"}, Paths{"set"}}) {
        EXPECT_EQ(formatLabels(import(data)), "a:x b:y unlisted:");
    }
    root.write("features.arff", "@relation r\n@attribute id string\n@attribute v real\n@attribute class {x,y}\n"
                                "@data\na.wav,1.5,x\nb.wav,2.5,y\n");
    EXPECT_EQ(formatLabels(import({"set/audio", "features.arff"})), "a:x b:y");
}

TEST_F(Import, ATableOfMeasurementsStaysAFeatureFileBesideItsAudio) {
    createFiles("set/rock/a.wav|set/jazz/b.wav");
    std::string header = "filename,label";
    std::string values;
    for (int column = 0; column < 12; ++column) {
        header += std::format(",mfcc{}", column);
        values += std::format(",{}.5", column);
    }
    root.write("set/features.csv", std::format("{}\na.wav,rock{}\nb.wav,jazz{}\n", header, values, values));
    EXPECT_TRUE(import({"set/features.csv"}).isAll(Medium::None));
    EXPECT_TRUE(import({"set"}).annotationTables.empty());
    EXPECT_TRUE(import({"set/features.csv"}, {}, {.audio = "filename"}).isAll(Medium::Audio));
}

TEST_F(Import, AnEmptyAudioColumnReadsAnAnnotationTableAsFeatures) {
    createFiles("set/a.wav|set/b.wav");
    root.write("set/list.csv", "filename,tempo,label\na.wav,90.5,x\nb.wav,120.5,y\n");
    EXPECT_TRUE(import({"set/list.csv"}).files.empty());
    EXPECT_EQ(import({"set/list.csv"}, {}, {.audio = ""}).files.size(), 1U);
}

TEST_F(Import, TwoPlausibleClassColumnsAreAmbiguousUntilOneIsSelected) {
    createFiles("set/a.wav|set/b.wav|set/c.wav|set/d.wav");
    root.write("set/list.csv",
               "file,mood,instrument\na.wav,calm,oboe\nb.wav,calm,harp\nc.wav,wild,oboe\nd.wav,wild,harp\n");
    const QString message = errorOf([&] { requireUnambiguous(import({"set"}).import); });
    EXPECT_TRUE(contains(message, "--class-column \"mood\""));
    EXPECT_TRUE(contains(message, "--class-column \"instrument\""));
    const Dataset dataset = import({"set"}, {}, {.label = "instrument"});
    EXPECT_FALSE(findAmbiguousRole(dataset.import));
    EXPECT_EQ(formatLabels(dataset), "a:oboe b:harp c:oboe d:harp");
}

TEST_F(Import, TwoDiscoveredTablesThatDisagreeAreAmbiguous) {
    createFiles("set/a.wav|set/b.wav|set/c.wav");
    root.write("set/one.csv", "file,label\na.wav,x\nb.wav,x\nc.wav,y\n");
    root.write("set/two.csv", "file,label\na.wav,p\nb.wav,q\nc.wav,q\n");
    EXPECT_TRUE(contains(errorOf([&] { requireUnambiguous(import({"set"}).import); }), "\"two.csv:label\""));
    EXPECT_EQ(formatLabels(import({"set"}, {}, {.label = "two.csv:label"})), "a:p b:q c:q");
}

TEST_F(Import, PredictionsAndProseInARootAreNoAnnotations) {
    createFiles("set/rock/a.wav|set/jazz/b.wav");
    root.write("set/results.csv", "path,truth,label\nrock/a.wav,rock,jazz\njazz/b.wav,jazz,jazz\n");
    root.write("set/README.txt", "Two clips, recorded at home.\n");
    const Dataset dataset = import({"set"});
    EXPECT_EQ(formatLabels(dataset), "a:rock b:jazz");
    EXPECT_TRUE(dataset.problems.empty());
}

TEST_F(Import, ClassNamesReplaceTheirCodesInAFeatureFile) {
    root.write("table.csv", "x,species,target\n1.5,ant,0\n2.5,bee,1\n0.5,ant,0\n3.5,bee,1\n");
    const Dataset dataset = import({"table.csv"});
    EXPECT_EQ(dataset.classes(), (std::vector<QString>{"ant", "bee"}));
    EXPECT_EQ(dataset.featureCount(), 1U);
}

TEST_F(Import, AnArffFileWithoutFeaturesIsAnAnnotation) {
    createFiles("set/audio/a.wav|set/audio/b.wav");
    root.write("set/list.arff", "@relation r\n@attribute f string\n@attribute class {x,y}\n@data\na.wav,x\nb.wav,y\n");
    EXPECT_EQ(formatLabels(import({"set"})), "a:x b:y");
    EXPECT_TRUE(import({"set/list.arff"}).isAll(Medium::Audio));
}

TEST_F(Import, AColumnWhoseNameContainsAClassWordIsTheClass) {
    createFiles("set/left/a.wav|set/left/b.wav|set/right/c.wav|set/right/d.wav");
    root.write("set/meta.csv",
               "file,city,scene_label\na.wav,Oslo,bus\nb.wav,Rome,park\nc.wav,Rome,bus\nd.wav,Oslo,park\n");
    EXPECT_EQ(formatLabels(import({"set"})), "a:bus b:park c:bus d:park");
}

TEST_F(Import, AShortFeatureTableIsNotCapturedByNamesakesInASiblingDirectory) {
    createFiles(
        "music/a.wav|music/b.wav|music/c.wav|music/d.wav|music/e.wav|music/f.wav|music/g.wav|music/h.wav|music/i.wav");
    root.write("tables/table.csv", "filename,tempo,label\na.wav,90.5,x\nb.wav,120.5,y\n");
    EXPECT_TRUE(import({"tables/table.csv"}).isAll(Medium::None));
}

TEST_F(Import, TheClassThatAHeaderDeclaresIsUsedWhereverItStands) {
    root.write("table.tab", "x\tmood\tsize\ty\ncontinuous\tdiscrete\tdiscrete\tdiscrete\n\tclass\t\t\n"
                            "1.5\tcalm\tbig\tu\n2.5\twild\tbig\tv\n0.5\twild\tsmall\tu\n");
    EXPECT_EQ(import({"table.tab"}).classes(), (std::vector<QString>{"calm", "wild"}));
}

TEST_F(Import, WithoutAHeaderTheFirstTextColumnIsTheClass) {
    createFiles("set/a.wav|set/b.wav");
    root.write("set/list.csv", "a.wav,30.1,rock\nb.wav,29.5,jazz\n");
    EXPECT_EQ(formatLabels(import({"set"})), "a:rock b:jazz");
}

TEST_F(Import, MissingLabelsInAListAreNoClass) {
    createFiles("set/a.wav|set/b.wav|set/c.wav");
    root.write("set/list.csv", "path,label\na.wav,x\nb.wav,NaN\nc.wav,<NA>\n");
    EXPECT_EQ(formatLabels(import({"set/list.csv"})), "a:x b: c:");
}

} // namespace
} // namespace bellbird::test
