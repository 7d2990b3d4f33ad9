#include "core/demo/demo.h"
#include "core/import/sources.h"
#include "tests/support/expect.h"
#include "tests/support/shell.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bellbird::test {

namespace {

namespace fs = std::filesystem;

QString textOf(const fs::path& page) {
    return QString::fromStdString(contentOf(page));
}

std::vector<fs::path> pages() {
    std::vector<fs::path> found{sourceFile("README.md")};
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFile("docs"))) {
        if (entry.path().extension() == ".md") {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

/// A page's examples, but for those with a placeholder such as RUN, and those that need GTZAN.
QStringList commandsOf(const fs::path& page) {
    static const QRegularExpression command(R"(^ {4}(bellbird-cli|mv) (?!.*(\b[A-Z]{3,}\b|gtzan/)))");
    return textOf(page).replace("\\\n", " ").split(u'\n').filter(command);
}

/// The files that examples take for granted.
void furnish(const Scratch& folder, const QString& script) {
    if (!script.contains("demo music")) {
        demo::writeCollection(folder / "music", {}, Context(), {.tracksPerStyle = 3, .seconds = 6.5});
    }
    if (script.contains(".arff")) {
        runCommand({"extract", folder / "music", "--features", "rp,ssd", "--out", folder.path()});
    }
    fs::copy_file(sourceFile("tests/fixtures/audio/tone-vbr-no-header.mp3"), folder / "song.mp3");
    if (script.contains("songs.csv")) {
        std::string list = "path,label,year\n";
        for (int year = 1990; const Instance& song : readSources({.data = {folder / "music"}}, Context()).instances) {
            list += std::format("{},{},{}\n", song.track.path.string(), song.label.toStdString(), ++year % 7);
            folder.write(fs::path(song.track.path).replace_extension(".txt"),
                         year % 2 == 0 ? "sun shine" : "rain fall");
        }
        folder.write("songs.csv", list);
    }
}

TEST(Manual, TheReferenceIsWhatListPrints) {
    const QString reference = textOf(sourceFile("docs/parameters.md"));
    EXPECT_EQ(reference.sliced(reference.indexOf("## ")), runCommand({"list"}).output);
}

TEST(Manual, EveryLinkLeadsToAPageAndAHeading) {
    const QRegularExpression link(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
    for (const fs::path& page : pages()) {
        for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page))) {
            const fs::path target = match.captured(1).isEmpty() ? page : page.parent_path() / toPath(match.captured(1));
            ASSERT_TRUE(fs::exists(target)) << page << " links to " << target;
            if (!match.captured(2).isEmpty()) {
                const QString headings =
                    textOf(target).toLower().remove(QRegularExpression(R"([^\w\s#-])")).replace(u' ', u'-');
                EXPECT_TRUE(headings.contains("#-" + match.captured(2) + u'\n')) << page << match.captured();
            }
        }
    }
}

class ManualPage : public testing::TestWithParam<fs::path> {};

TEST_P(ManualPage, HasCommandsThatWorkInTheirOrder) {
    const Scratch folder;
    const QString script = commandsOf(GetParam()).join(u'\n');
    furnish(folder, script);
    const CommandResult result =
        runInShell("set -ex; PATH='" + QCoreApplication::applicationDirPath() + "':$PATH\n" + script, folder.path());
    EXPECT_EQ(result.status, 0) << result.messages;
}

INSTANTIATE_TEST_SUITE_P(Each, ManualPage,
                         testing::ValuesIn(pages() | std::views::filter([](const fs::path& page) {
                                               return !commandsOf(page).isEmpty();
                                           }) |
                                           std::ranges::to<std::vector>()),
                         [](const auto& page) { return toText(page.param.stem()).remove(u'-').toStdString(); });

} // namespace

} // namespace bellbird::test
