#include "tests/gui/window_fixture.h"
#include "tests/support/tables.h"
#include "widgets/plots/map_plot.h"
#include "widgets/views/table.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class Labelling : public Window {
protected:
    /// Lists the tracks of a small collection without labels, and returns their number.
    qsizetype openUnlabelledTracks() {
        const fs::path music = smallCollection();
        std::string list = "path,label,year\n";
        qsizetype trackCount = 0;
        for (const Instance& instance : readSources({.data = {music}}, Context()).instances) {
            const std::string name = std::string(1, static_cast<char>('a' + trackCount)) + ".flac";
            fs::rename(instance.track.path, scratch / name);
            list += name + ",," + std::to_string(1990 + (++trackCount % 3)) + '\n';
        }
        drop({scratch.write("list.csv", list)});
        return trackCount;
    }

    void relabelRow(int row, const QString& label) {
        the<Table>("Instances").selectRow(row);
        click("Relabel…");
        the<QLineEdit>("New class").setText(label);
        click("Relabel");
    }

    /// Clicks `button` in each message box that opens, for as long as the result lives.
    std::unique_ptr<QTimer> answerMessageBoxes(QMessageBox::StandardButton button) {
        auto timer = std::make_unique<QTimer>();
        QObject::connect(timer.get(), &QTimer::timeout, [this, button] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                messages << box->text();
                box->button(button)->click();
            }
        });
        timer->start(10);
        return timer;
    }

    QStringList messages;
};

TEST_F(Labelling, UnlabelledTracksStayInDataExploreTheMapAndTheSavedList) {
    const qsizetype trackCount = openUnlabelledTracks();
    relabelRow(0, "calm");
    EXPECT_EQ(rowsOf("Instances").size(), trackCount);
    EXPECT_TRUE(contains(visibleText(), QString("%1 without a label").arg(trackCount - 1)));
    choose("Show", "Without a label");
    relabelRow(0, "loud");
    EXPECT_EQ(rowsOf("Instances").size(), trackCount - 2);
    choose("Show", "In use");
    EXPECT_EQ(rowsOf("Instances").size(), 2);

    window.turnTo(Page::Explore);
    settle();
    EXPECT_EQ(rowsOf("Tracks").size(), trackCount);
    chooseTab("Map");
    const MapPlot::Content& content = window.findChild<MapPlot*>()->content();
    ASSERT_EQ(content.groups.size(), 3U);
    EXPECT_EQ(content.groups.back().name, "no class");
    EXPECT_EQ(std::ssize(content.points), trackCount);

    window.turnTo(Page::Data);
    answeringDialogs({scratch / "saved"}, [this] { click("Save list…"); });
    drop({scratch / "saved.csv"});
    EXPECT_EQ(std::ssize(workbench.collection()->dataset.instances), trackCount);
    EXPECT_EQ(rowsOf("Classes"), (QStringList{"calm|1", "loud|1"}));
}

TEST_F(Labelling, UnlabelledRowsOfATableAreSavedInBothFormats) {
    drop({scratch.write("rows.csv", "id,x,class\na,1.5,jazz\nb,0.2,\nc,7.5,\nd,6.2,\n")});
    relabelRow(2, "rock");
    for (const char* name : {"saved.csv", "saved.arff"}) {
        answeringDialogs({scratch / name}, [this] { click("Save list…"); });
        const Dataset saved = readSources({.data = {scratch / name}}, Context());
        EXPECT_EQ(saved.instances | std::views::transform(&Instance::label) | std::ranges::to<QStringList>(),
                  (QStringList{"jazz", "", "rock", ""}));
    }
}

TEST_F(Labelling, ThePromptOnQuittingSavesTheListAndThenCloses) {
    drop({scratch.write("rows.csv", "id,x,class\na,1.5,jazz\nb,0.2,\nc,7.5,\n")});
    relabelRow(1, "rock");
    {
        const auto answering = answerMessageBoxes(QMessageBox::Save);
        EXPECT_FALSE(window.close());
    }
    answeringDialogs({scratch / "saved"}, [this] { waitUntil([this] { return !window.isVisible(); }); });
    EXPECT_EQ(readSources({.data = {scratch / "saved.csv"}}, Context()).instances.at(1).label, "rock");
}

TEST_F(Labelling, ASaveDialogRefusesAnOpenInput) {
    const std::string text = tableText({.shifts = {2, 0, -2}});
    const fs::path table = scratch.write("table.csv", text);
    fs::create_symlink(table, scratch / "link.svg");
    drop({table});
    EXPECT_TRUE(window.isInput(scratch / "link.svg"));
    EXPECT_FALSE(window.isInput(scratch.write("other.csv", text)));

    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            dialog->findChild<QLineEdit*>()->setText(toText(table));
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answering.start(10);
    const auto dismissing = answerMessageBoxes(QMessageBox::Ok);
    EXPECT_EQ(askWhereToSave(&the<Table>("Instances"), "Export", "table", {{"CSV", "csv"}}), std::nullopt);
    EXPECT_TRUE(contains(messages.join(u'\n'), "table.csv is an input"));
}

} // namespace
} // namespace bellbird::test
