#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/sweep/sweep_file.h"
#include "tests/support/expect.h"
#include "tests/support/shell.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"

#include <set>
#include <sys/stat.h>

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;
using FileNames = std::set<std::string>;

FileNames listEntries(const fs::path& directory) {
    FileNames names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(directory)) {
        names.insert(entry.path().lexically_relative(directory));
    }
    return names;
}

class Outputs : public testing::Test {
protected:
    Arguments createRunArguments(const Arguments& options) const {
        Arguments arguments{"run",     "cartesian", "--data",      table,   "--set",
                            "folds=3", "--set",     "learners=nb", "--out", outputDirectory};
        arguments.append_range(options);
        return arguments;
    }
    CommandResult runInto(const Arguments& options = {}) const { return runCommand(createRunArguments(options)); }

    /// `arguments` ends with the option that takes `output`, which is a path of `input`.
    static void expectInputPreserved(Arguments arguments, const fs::path& output, const fs::path& input) {
        const std::string content = contentOf(input);
        arguments.append_range(Arguments{output, "--overwrite"});
        const CommandResult result = runCommand(arguments);
        EXPECT_EQ(result.status, 2) << output;
        EXPECT_TRUE(contains(result.messages, "is an input"));
        EXPECT_FALSE(result.messages.contains("Reading the tracks"));
        EXPECT_EQ(contentOf(input), content);
    }

    /// Runs job.sh with mocks of sbatch and scontrol, and returns the arguments of each submission.
    QStringList submitScript(const std::string& configuration, const QString& command) const {
        for (const fs::path& mock : {directory.write("bin/sbatch", "#!/bin/sh\necho \"$*\" >>submitted\necho 7\n"),
                                     directory.write("bin/scontrol", "#!/bin/sh\ncat configuration\n")}) {
            fs::permissions(mock, fs::perms::owner_all);
        }
        directory.write("configuration", configuration);
        directory.write("submitted", "");
        const CommandResult result = runInShell(u"PATH=$PWD/bin:$PATH; " + command, directory.path());
        EXPECT_EQ(result.status, 0) << result.messages;
        return QString::fromStdString(contentOf(directory / "submitted")).split(u'\n', Qt::SkipEmptyParts);
    }

    Scratch directory;
    fs::path table = directory.write("table.csv", tableText({.shifts = {2, 0, -2}}));
    fs::path outputDirectory = directory / "out";
};

TEST_F(Outputs, NoSpellingOfTheDatasetIsReplaced) {
    fs::create_symlink(table, directory / "symbolic.csv");
    fs::create_hard_link(table, directory / "hard.csv");
    ASSERT_EQ(runInto().status, 0);
    for (const char* name : {"table.csv", "symbolic.csv", "hard.csv", "absent/../table.csv"}) {
        expectInputPreserved({"train", "cartesian", "--data", table, "--out"}, directory / name, table);
        expectInputPreserved({"run", "cartesian", "--data", table, "--slurm"}, directory / name, table);
        expectInputPreserved({"compare", outputDirectory, outputDirectory, "--out"}, directory / name, table);
    }
    fs::create_symlink(runFileIn(outputDirectory), directory / "report.html");
    expectInputPreserved({"report", outputDirectory, "--out"}, directory / "report.html", runFileIn(outputDirectory));
}

TEST_F(Outputs, TracksAndTheFilesThatDescribeThemAreNotReplaced) {
    const fs::path songs = writeSongs(directory / "songs", {"bass", "treble"}, 2);
    const fs::path track = songs / "bass/bass-a.flac";
    const fs::path lyrics = directory.write("songs/bass/bass-a.txt", "low notes");
    const fs::path list =
        directory.write("list.csv", "path,label\nsongs/bass/bass-a.flac,bass\nsongs/treble/treble-a.flac,treble\n");
    const fs::path sources = directory.write(
        "sources.json", R"([{"data": "list.csv", "edits": [{"id": "songs/bass/bass-a.flac", "exclude": true}]}])");
    const fs::path experiment = directory.write(
        "experiment.json",
        R"({"format": "bellbird-experiment", "version": 1, "method": "fast", "data": "songs", "test": "table.csv"})");
    for (const fs::path& input : {track, lyrics}) {
        expectInputPreserved({"train", "fast", "--data", songs, "--out"}, input, input);
    }
    for (const fs::path& input : {track, list, sources}) {
        expectInputPreserved({"train", "fast", "--sources", sources, "--out"}, input, input);
    }
    for (const fs::path& input : {experiment, table}) {
        expectInputPreserved({"run", experiment, "--slurm"}, input, input);
    }
    fs::create_directory(outputDirectory);
    fs::create_symlink(track, outputDirectory / "ssd.arff");
    expectInputPreserved({"extract", songs, "--features", "ssd", "--out"}, outputDirectory, track);
    expectInputPreserved({"transcribe", track, "--out"}, track, track);
}

TEST_F(Outputs, AnAnnotationTableFoundInADirectoryAndAClassFileAreNotReplaced) {
    writeSongs(directory / "set/audio", {"x"}, 4);
    const fs::path annotations =
        directory.write("set/meta/clips.csv", "file,genre\nx-a.flac,p\nx-b.flac,p\nx-c.flac,q\nx-d.flac,q\n");
    const fs::path track = directory / "set/audio/x/x-a.flac";
    expectInputPreserved({"train", "fast", "--data", directory / "set", "--out"}, annotations, annotations);
    expectInputPreserved({"train", "fast", "--data", annotations, "--out"}, track, track);

    ASSERT_EQ(runCommand({"extract", table, "--format", "somlib", "--out", outputDirectory}).status, 0);
    const fs::path classFile = outputDirectory / "table.cls";
    expectInputPreserved({"train", "cartesian", "--data", outputDirectory / "table.vec", "--out"}, classFile,
                         classFile);
}

TEST_F(Outputs, TrainReplacesAModelButAnotherFileOnlyWithOverwriteAndAFifoNever) {
    const fs::path model = directory.write("model", "notes");
    Arguments arguments{"train", "cartesian", "--data", table, "--set", "learners=nb", "--out", model};
    const Arguments withoutOverwrite = arguments;
    arguments.emplace_back("--overwrite");
    EXPECT_EQ(runCommand(withoutOverwrite).status, 2);
    EXPECT_EQ(contentOf(model), "notes");
    EXPECT_EQ(runCommand(arguments).status, 0);
    EXPECT_EQ(runCommand(withoutOverwrite).status, 0);

    fs::remove(model);
    ASSERT_EQ(::mkfifo(model.c_str(), 0600), 0);
    EXPECT_EQ(runCommand(arguments).status, 1);
    EXPECT_TRUE(fs::is_fifo(model));
}

TEST_F(Outputs, OnlyADifferentRunNeedsOverwrite) {
    ASSERT_EQ(runInto().status, 0);
    table = directory / "out/../table.csv";
    EXPECT_EQ(runInto().status, 0);
    const std::string earlier = contentOf(runFileIn(outputDirectory));
    for (const Arguments& options : {Arguments{"--seed", "2"}, Arguments{"--sweep", "seed=1,2"}}) {
        const CommandResult refused = runInto(options);
        EXPECT_EQ(refused.status, 2);
        EXPECT_TRUE(contains(refused.messages, "--overwrite"));
        EXPECT_EQ(refused.output, "");
    }
    directory.write("table.csv", tableText({.shifts = {3, 0, -3}}));
    EXPECT_TRUE(contains(runInto().messages, "the data has changed"));
    EXPECT_EQ(contentOf(runFileIn(outputDirectory)), earlier);

    EXPECT_EQ(runInto({"--seed", "2", "--overwrite"}).status, 0);
    EXPECT_EQ(loadRun(outputDirectory).experiment.seed.value, 2U);
    EXPECT_EQ(listEntries(outputDirectory), FileNames{"run.json"});
}

TEST_F(Outputs, OverwriteReplacesTheWholeResultAndNothingElse) {
    ASSERT_EQ(runInto().status, 0);
    ASSERT_EQ(runInto({"--sweep", "seed=1,2,3,4", "--overwrite"}).status, 0);
    EXPECT_FALSE(fs::exists(runFileIn(outputDirectory)));
    EXPECT_EQ(runInto({"--sweep", "seed=1,2,3,4"}).status, 0);
    EXPECT_EQ(runInto({"--sweep", "seed=1,2,3"}).status, 2);
    directory.write("out/point-3/notes.txt", "mine");

    ASSERT_EQ(runInto({"--sweep", "seed=5,6", "--overwrite"}).status, 0);
    EXPECT_EQ(listEntries(outputDirectory), (FileNames{"point-1", "point-1/run.json", "point-2", "point-2/run.json",
                                                       "point-3", "point-3/notes.txt", "sweep.json"}));
    EXPECT_EQ(loadRun(outputDirectory / "point-2").experiment.seed.value, 6U);
    EXPECT_EQ(loadSweepResult(outputDirectory).outcomes.size(), 2U);

    ASSERT_EQ(runInto({"--overwrite"}).status, 0);
    EXPECT_EQ(listEntries(outputDirectory), (FileNames{"point-3", "point-3/notes.txt", "run.json"}));

    directory.write("out/sweep.json", "{\"mine\": true}");
    EXPECT_EQ(runInto({"--sweep", "seed=5,6", "--overwrite"}).status, 2);
    EXPECT_EQ(runInto({"--overwrite"}).status, 0);
    EXPECT_EQ(contentOf(outputDirectory / "sweep.json"), "{\"mine\": true}");
}

TEST_F(Outputs, TheEarlierResultSurvivesAFailedReplacement) {
    ASSERT_EQ(runInto({"--sweep", "seed=1,2"}).status, 0);
    const FileNames entries = listEntries(outputDirectory);
    const std::string earlier = contentOf(sweepFileIn(outputDirectory));
    EXPECT_NE(runInto({"--set", "group=mood", "--overwrite"}).status, 0);
    EXPECT_NE(runInto({"--sweep", "group=mood,year", "--overwrite"}).status, 0);
    EXPECT_EQ(
        Command(createRunArguments({"--sweep", "seed=3,4", "--overwrite"}), {.largestFile = 8000}).finish().status, 1);
    EXPECT_EQ(listEntries(outputDirectory), entries);
    EXPECT_EQ(contentOf(sweepFileIn(outputDirectory)), earlier);
}

TEST_F(Outputs, TheDirectoryIsLockedUntilTheProcessEndsOrIsKilled) {
    ASSERT_EQ(runInto().status, 0);
    const std::string earlier = contentOf(runFileIn(outputDirectory));
    std::string seeds = "seed=0";
    for (int seed = 1; seed < 1000; ++seed) {
        seeds += ',' + std::to_string(seed);
    }
    Command slow(createRunArguments({"--sweep", seeds, "--set", "learners=rf", "--set", "repeats=10", "--overwrite"}));
    while (!slow.hasEnded() && !fs::exists(outputDirectory / ".bellbird-staging")) {
    }
    const CommandResult second = runInto({"--overwrite"});
    slow.kill();
    slow.finish();
    EXPECT_EQ(second.status, 1);
    EXPECT_TRUE(contains(second.messages, "locked by another process"));
    EXPECT_EQ(contentOf(runFileIn(outputDirectory)), earlier);
    EXPECT_EQ(runInto().status, 0);
    EXPECT_EQ(listEntries(outputDirectory), FileNames{"run.json"});
}

TEST_F(Outputs, ASlurmScriptThatCouldNotStoreItsResultIsRefused) {
    ASSERT_EQ(runInto().status, 0);
    Arguments options{"--seed", "2", "--slurm", directory / "job.sh", "--cache", directory / "cache"};
    EXPECT_EQ(runInto(options).status, 2);
    options.emplace_back("--overwrite");
    ASSERT_EQ(runInto(options).status, 0);
    ASSERT_EQ(runInShell("sh job.sh assemble", directory.path()).status, 0);
    EXPECT_EQ(loadRun(outputDirectory).experiment.seed.value, 2U);
}

TEST_F(Outputs, TheSlurmScriptRequestsMemoryOnlyIfTheUserDoesNot) {
    ASSERT_EQ(runInto({"--slurm", directory / "job.sh", "--cache", directory / "cache"}).status, 0);
    EXPECT_FALSE(contentOf(directory / "job.sh").contains("\n#SBATCH --mem"));
    EXPECT_EQ(submitScript("", "sh job.sh --time=5").filter("--mem=4G").size(), 3);
    for (const char* command : {"sh job.sh --mem-per-cpu=1G", "sh job.sh --mem 8G", "SBATCH_MEM_PER_CPU=1G sh job.sh",
                                "sed -i '4i #SBATCH --mem-per-cpu=1G' job.sh; sh job.sh"}) {
        const QStringList submissions = submitScript("", command);
        EXPECT_EQ(submissions.size(), 3);
        EXPECT_EQ(submissions.filter("--mem=4G").size(), 0) << command;
    }
}

TEST_F(Outputs, TheSlurmArrayStaysWithinTheLimitOfTheCluster) {
    ASSERT_EQ(runInto({"--slurm", directory / "job.sh", "--shards", "5000", "--cache", directory / "cache"}).status, 0);
    for (const auto& [configuration, expected] :
         {std::pair("", "1000"), std::pair("MaxArraySize            = 101\n", "100"),
          std::pair("MaxArraySize = 40001\n", "5000"),
          std::pair("MaxArraySize = 40001\nSchedulerParameters = bf_continue,max_array_tasks=50\n", "50")}) {
        const QString folds = submitScript(configuration, "sh job.sh").value(1);
        EXPECT_TRUE(contains(folds, QString("--array=1-%1 ").arg(expected)));
        EXPECT_TRUE(folds.endsWith(QString(" folds %1").arg(expected))) << folds;
    }
    EXPECT_EQ(submitScript("MaxArraySize = 0\n", "sh job.sh").filter("--array").size(), 0);
    EXPECT_TRUE(
        contains(runInShell("SLURM_ARRAY_TASK_ID=2 sh job.sh folds 50", directory.path()).output, "Shard 2/50"));
}

class RowNumbers : public Outputs {
protected:
    void SetUp() override {
        ASSERT_EQ(
            runCommand({"train", "cartesian", "--data", table, "--set", "learners=nb", "--out", directory / "model"})
                .status,
            0);
    }

    /// "ID=label", or "ID=message", for each entry.
    QString predictRows(const std::vector<std::string>& tables) const {
        Arguments arguments{"predict", "--json", "--model", directory / "model"};
        for (const std::string& text : tables) {
            arguments.push_back(directory.write("new" + std::to_string(arguments.size()) + ".csv", text));
        }
        QStringList entries;
        for (const Json& entry : runCommand(arguments).json()) {
            entries << entry.at("id").get<QString>() + u'=' +
                           entry.at(entry.contains("label") ? "label" : "message").get<QString>();
        }
        return entries.join(u'|');
    }
};

TEST_F(RowNumbers, AnEmptyRowHasAMessageAndLaterRowsKeepTheirNumbers) {
    const QString expected = "1=jazz|2=row 2 has no values|3=soul|4=row 4 has no values";
    EXPECT_EQ(predictRows({"x0,x1,x2\n3,0.1,0.2\n,,\n\n-3,0.3,0.1\n,,\n\n"}), expected);
    EXPECT_EQ(predictRows({"x0,x1,x2,class\n3,0.1,0.2,jazz\n,,,\n-3,0.3,0.1,soul\n,,,\n"}), expected);
    EXPECT_EQ(predictRows({"id,x0,x1,x2\na,3,0.1,0.2\n,,,\n,-3,0.3,0.1\n"}), "a=jazz|2=row 2 has no values|3=soul");
}

TEST_F(RowNumbers, EachStackedFileIsNumberedFromOne) {
    EXPECT_EQ(predictRows({"x0,x1,x2\n3,0.1,0.2\n", "x0,x1,x2\n-3,0.3,0.1\n,,\n3,0.2,0.1\n"}),
              "1=jazz|1=soul|2=row 2 has no values|3=jazz");
}

TEST_F(RowNumbers, EmptyRowsOfTrainingDataChangeNoResult) {
    const Json expected = runInto({"--json"}).json();
    std::string text = contentOf(table);
    text.insert(text.find("\ns5") + 1, "\n,,,,\n");
    directory.write("table.csv", text + ",,,,\n,,,,\n\n");
    const Json actual = runInto({"--json"}).json();
    EXPECT_EQ(actual.at("predictions"), expected.at("predictions"));
    EXPECT_EQ(actual.at("problems"), expected.at("problems"));
}

} // namespace
} // namespace bellbird::test
