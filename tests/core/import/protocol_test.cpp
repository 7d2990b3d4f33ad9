#include "core/experiment/experiment.h"
#include "core/import/import_roles.h"
#include "core/methods/plan.h"
#include "tests/core/import/import_fixture.h"

#include <format>

namespace bellbird::test {
namespace {

Plan makePlan(const Dataset& dataset, const QString& folds = "auto") {
    Settings settings = presetNamed("fast").experiment().settings;
    settings.set("folds", folds);
    return planEvaluation(dataset, settings, {});
}

/// "training stems/test stems" for each split.
QString formatSplits(const Dataset& dataset) {
    const auto formatRows = [&](std::span<const size_t> rows) {
        QStringList stems;
        for (const size_t row : rows) {
            stems << toText(toPath(dataset.instances[row].id).stem());
        }
        stems.sort();
        return stems.join(QString());
    };
    QStringList splits;
    for (const Split& split : makePlan(dataset).splits) {
        splits << formatRows(split.training) + u'/' + formatRows(split.test);
    }
    return splits.join(u' ');
}

TEST_F(Import, SplitDirectoriesAreTheProtocolAboveOrBelowTheClasses) {
    createFiles("above/Train/rock/a.wav|above/Train/jazz/b.wav|above/val/rock/c.wav|above/test_set/jazz/d.wav");
    createFiles("below/rock/train/a.wav|below/jazz/train/b.wav|below/rock/valid/c.wav|below/jazz/testing/d.wav");
    for (const char* directory : {"above", "below"}) {
        const Dataset dataset = import({directory});
        EXPECT_EQ(formatLabels(dataset), "a:rock b:jazz c:rock d:jazz") << directory;
        EXPECT_EQ(formatSplits(dataset), "abc/d") << directory;
    }
}

TEST_F(Import, AClassNamedTrainIsAClass) {
    createFiles("set/train/a.wav|set/train/b.wav|set/rain/c.wav|set/dog/d.wav");
    const Dataset dataset = import({"set"});
    EXPECT_EQ(formatLabels(dataset), "a:train b:train c:rain d:dog");
    EXPECT_EQ(dataset.foldColumn, "");
}

TEST_F(Import, FoldDirectoriesAreTheFoldsUnlessANumberIsSet) {
    createFiles("set/audio/fold10/rock/a.wav|set/audio/fold10/jazz/b.wav|set/audio/fold2/rock/c.wav|set/audio/fold2/"
                "jazz/d.wav");
    const Dataset dataset = import({"set"});
    EXPECT_EQ(formatSplits(dataset), "ab/cd cd/ab");
    EXPECT_EQ(makePlan(dataset).import.folds.selected.description, "directory level 2");
    EXPECT_EQ(makePlan(dataset, "4").splits.size(), 4U);
    EXPECT_EQ(makePlan(dataset, "4").import.folds.selected.selector, "");
}

TEST_F(Import, NumberedClipsInSplitDirectoriesAreNotSlices) {
    for (const char* part : {"train", "test"}) {
        for (const char* label : {"rock", "jazz"}) {
            for (int number = 0; number < 3; ++number) {
                root.write(std::format("set/{}/{}/clip{}.wav", part, label, number), "");
            }
        }
    }
    const Plan plan = makePlan(import({"set"}));
    EXPECT_EQ(plan.grouping.groups, 12U);
    EXPECT_EQ(plan.splits.at(0).training.size(), 6U);
}

TEST_F(Import, ASplitColumnIsKnownByItsValuesInAnyTable) {
    root.write("table.csv", "id,x,subset,usage,label\na,1.5,small,training,p\nb,2.5,large,training,q\n"
                            "c,0.5,small,validation,p\nd,3.5,small,test,q\ne,4.5,large,,q\n");
    EXPECT_EQ(formatSplits(import({"table.csv"})), "abc/d");
    EXPECT_EQ(makePlan(import({"table.csv"}, {}, {.folds = ""})).splits.size(), 5U);
}

TEST_F(Import, DirectoriesInATablesIdsGiveItsSplitAndClasses) {
    root.write("table.csv", "id,x\ntrain/rock/a.wav,1.5\ntrain/jazz/b.wav,2.5\ntest/rock/c.wav,0.5\n");
    const Dataset dataset = import({"table.csv"});
    EXPECT_EQ(formatLabels(dataset), "a:rock b:jazz c:rock");
    EXPECT_EQ(formatSplits(dataset), "ab/c");
}

TEST_F(Import, ListsInARootAreItsSplitAndTwoSplitsAreAmbiguous) {
    createFiles("set/rock/a.wav|set/jazz/b.wav|set/rock/c.wav|set/jazz/d.wav");
    root.write("set/testing_list.txt", "rock/c.wav\njazz/d.wav\n");
    EXPECT_EQ(formatSplits(import({"set"})), "ab/cd");
    root.write("set/other-test.txt", "rock/a.wav\njazz/d.wav\n");
    const QString message = errorOf([&] { requireUnambiguous(import({"set"}).import); });
    EXPECT_TRUE(contains(message, "testing_list.txt"));
    EXPECT_TRUE(contains(message, "--fold-column \"split:other\""));
    EXPECT_EQ(formatSplits(import({"set"}, {}, {.folds = "split:other"})), "bc/ad");
}

TEST_F(Import, ATestListOfBarePathsTakesItsLabelsAndTracksFromTheCollection) {
    createFiles("set/audio/a.wav|set/audio/b.wav|set/audio/c.wav|set/audio/d.wav");
    root.write("set/labels.csv", "file,label\na.wav,x\nb.wav,y\nc.wav,x\nd.wav,y\n");
    root.write("held-out.txt", "c.wav\nd.wav\n");
    const Dataset dataset = import({"set"}, {"held-out.txt"});
    EXPECT_EQ(formatLabels(dataset), "a:x b:y c:x d:y");
    EXPECT_EQ(formatSplits(dataset), "ab/cd");

    root.write("tables/rows.arff", "@relation r\n@attribute id string\n@attribute v real\n@attribute class {x,y}\n"
                                   "@data\na.wav,1.5,x\nb.wav,2.5,y\nc.wav,0.5,x\nd.wav,3.5,y\n");
    EXPECT_EQ(formatSplits(import({"tables/rows.arff"}, {"held-out.txt"})), "ab/cd");
}

TEST_F(Import, TablesOfASplitFindTheirOwnFilesAmongEqualNames) {
    createFiles("set/train/a.wav|set/train/b.wav|set/train/c.wav|set/test/a.wav|set/test/b.wav");
    root.write("set/train.csv", "file,label\na.wav,x\nb.wav,y\nc.wav,y\n");
    root.write("set/test.csv", "file,label\na.wav,y\nb.wav,x\n");
    EXPECT_EQ(formatSplits(import({"set"})), "abc/ab");
    const Dataset dataset = import({"set/train.csv"}, {"set/test.csv"});
    EXPECT_EQ(formatSplits(dataset), "abc/ab");
    EXPECT_EQ(dataset.instances.back().track.path, root / "set/test/b.wav");
}

TEST_F(Import, ContainerAndFoldDirectoriesInOtherSpellingsAreNoClasses) {
    createFiles("formats/wav/rock/a.wav|formats/wav/jazz/b.wav|formats/mp3/rock/c.mp3|formats/mp3/jazz/d.mp3");
    createFiles("numbered/folds/1/rock/a.wav|numbered/folds/1/jazz/b.wav|numbered/folds/2/rock/c.wav|numbered/folds/2/"
                "jazz/d.wav");
    createFiles("joined/rock_train/a.wav|joined/jazz_train/b.wav|joined/rock_test/c.wav|joined/jazz_test/d.wav");
    for (const char* directory : {"formats", "numbered", "joined"}) {
        EXPECT_EQ(formatLabels(import({directory})), "a:rock b:jazz c:rock d:jazz") << directory;
    }
    EXPECT_EQ(formatSplits(import({"numbered"})), "cd/ab ab/cd");
    EXPECT_EQ(formatSplits(import({"joined"})), "ab/cd");
}

TEST_F(Import, FlagsAndFoldColumnsAreFoundByTheirWordsButArtistsAreNoSplit) {
    root.write("flags.csv", "id,x,is_train,label\na,1.5,True,p\nb,2.5,True,q\nc,0.5,False,p\n");
    EXPECT_EQ(formatSplits(import({"flags.csv"})), "ab/c");
    root.write("folds.csv", "id,x,Fold No,label\na,1.5,1,p\nb,2.5,1,q\nc,0.5,2,p\nd,3.5,2,q\n");
    EXPECT_EQ(formatSplits(import({"folds.csv"})), "cd/ab ab/cd");
    root.write("artists.csv", "id,x,artist,label\na,1.5,Train,p\nb,2.5,Test Dept,q\nc,0.5,Dev,p\n");
    EXPECT_EQ(import({"artists.csv"}).foldColumn, "");
}

TEST_F(Import, AContinuousTargetIsRefusedAndClassCodesAreNot) {
    const auto writeTable = [&](auto getTarget) {
        std::string text = "kind,x,class\n";
        for (int row = 0; row < 120; ++row) {
            text += std::format("{},{},{}\n", row % 2 == 0 ? "p" : "q", std::sin(row), getTarget(row));
        }
        root.write("table.csv", text);
        return import({"table.csv"});
    };
    EXPECT_TRUE(contains(errorOf([&] { makePlan(writeTable([](int row) { return row * 7 % 101; })); }), "continuous"));
    EXPECT_TRUE(
        contains(errorOf([&] { makePlan(writeTable([](int row) { return row % 15 + 0.25; })); }), "continuous"));
    EXPECT_EQ(makePlan(writeTable([](int row) { return row % 30; })).splits.size(), 10U);
}

} // namespace
} // namespace bellbird::test
