#include "tests/gui/window_fixture.h"
#include "tests/support/tagged_audio.h"

#include <QComboBox>
#include <QInputDialog>

#include <format>

namespace bellbird::test {
namespace {

class ImportSummaryView : public Window {
protected:
    /// Eight tracks in audio/, by four artists, and a table about them in meta/.
    std::filesystem::path writeDataset(const std::string& classHeading) const {
        std::string table = std::format("clip,fold,{},instrument\n", classHeading);
        for (int index = 0; index < 8; ++index) {
            const std::string name =
                std::format("{}_{:c}.flac", index % 2 == 0 ? "low" : "high", static_cast<char>('a' + index));
            writeTaggedTone(scratch / "set/audio" / name, (index % 2 == 0 ? 200 : 900) + 10 * index,
                            {{"artist", QString("Band %1").arg(index / 2)}, {"title", QString("Tune %1").arg(index)}});
            table += std::format("{},{},{},{}\n", name, 1 + index / 4, index % 2 == 0 ? "hum" : "whistle",
                                 index % 3 == 0 ? "oboe" : "harp");
        }
        scratch.write("set/meta/clips.csv", table);
        return scratch / "set";
    }

    QString getSource(const QString& heading) { return the<QComboBox>(u"Source: " + heading).currentText(); }
    QStringList getClasses() const {
        return {workbench.collection()->classes.begin(), workbench.collection()->classes.end()};
    }
};

TEST_F(ImportSummaryView, ADroppedRootShowsItsSourcesAndRunsOnItsOwnFolds) {
    drop({writeDataset("category")});
    EXPECT_EQ(getSource("Classes"), "Column \"category\" of meta/clips.csv");
    EXPECT_EQ(getSource("Groups"), "Tag \"artist\"");
    EXPECT_EQ(getSource("Folds"), "Column \"fold\"");
    EXPECT_EQ(getSource("Features"), "Computed from the audio");
    click("Run");
    EXPECT_TRUE(contains(visibleText(), "2-fold cross-validation"));
}

TEST_F(ImportSummaryView, AnotherSourceCanBeSelected) {
    drop({writeDataset("category")});
    choose("Source: Classes", "Column \"instrument\"");
    EXPECT_EQ(getClasses(), (QStringList{"harp", "oboe"}));
    choose("Source: Groups", "None");
    EXPECT_EQ(workbench.collection()->grouping.groups, 8U);
    choose("Source: Classes", "File name pattern…");
    window.findChild<QInputDialog*>()->accept();
    settle();
    EXPECT_EQ(getClasses(), (QStringList{"high", "low"}));
}

TEST_F(ImportSummaryView, TheWindowAsksWhereTwoReadingsArePlausible) {
    drop({writeDataset("sound")});
    EXPECT_EQ(workbench.collection(), nullptr);
    click("Column \"instrument\" of meta/clips.csv");
    click("Open");
    EXPECT_EQ(getClasses(), (QStringList{"harp", "oboe"}));
}

TEST_F(ImportSummaryView, AnUnlabelledDirectoryCanBeOpenedAsDataAndLabelledByItsNames) {
    const std::filesystem::path directory = writeDataset("category") / "audio";
    answeringDialogs({directory}, [&] { trigger("Open folder without labels…"); });
    choose("Source: Classes", "Part 1 of the file name");
    EXPECT_EQ(getClasses(), (QStringList{"high", "low"}));
}

} // namespace
} // namespace bellbird::test
