#include "core/import/saved_list.h"

#include "tests/core/import/import_fixture.h"

namespace bellbird::test {
namespace {

class SavedLists : public Import {
protected:
    Dataset saveAndReopen(const Dataset& dataset) const {
        SavedList(dataset, {}, root / "saved/list.csv").write(dataset, Context());
        return import({"saved/list.csv"});
    }
};

TEST_F(SavedLists, PreserveFoldsAndGroupsThatCameFromDirectories) {
    QStringList paths;
    for (int index = 0; index < 32; ++index) {
        paths << QString("set/fold%1/%2/band %3/%4.wav")
                     .arg(index / 16 + 1)
                     .arg(index / 8 % 2 == 0 ? "jazz" : "rock")
                     .arg(QChar(u'a' + (index / 2)))
                     .arg(QString(3, QChar(u'a' + (index % 26))) + (index < 26 ? "" : "z"));
    }
    createFiles(paths.join(u'|'));
    const Dataset original = import({"set"});
    ASSERT_NE(original.foldColumn, "");
    ASSERT_NE(original.groupColumn, "");
    const Dataset reopened = saveAndReopen(original);
    EXPECT_EQ(formatLabels(reopened), formatLabels(original));
    EXPECT_EQ(formatColumn(reopened, reopened.foldColumn), formatColumn(original, original.foldColumn));
    EXPECT_EQ(formatColumn(reopened, reopened.groupColumn), formatColumn(original, original.groupColumn));
}

TEST_F(SavedLists, PreserveAFoldColumnThatWasSelectedByName) {
    root.write("table.csv", "id,x,session,class\na,1.5,am,p\nb,0.2,am,q\nc,7.5,pm,p\nd,6.2,pm,q\n");
    const Dataset reopened = saveAndReopen(import({"table.csv"}, {}, {.folds = "session"}));
    EXPECT_EQ(formatColumn(reopened, reopened.foldColumn), "a:am b:am c:pm d:pm");
    EXPECT_EQ(reopened.featureCount(), 1U);
}

} // namespace
} // namespace bellbird::test
