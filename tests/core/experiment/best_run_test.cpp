#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/experiment/model.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "core/methods/answer_table.h"
#include "core/methods/timeline.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"
#include "tests/support/tables.h"

namespace bellbird::test {
namespace {

using Changes = std::initializer_list<std::pair<const char*, const char*>>;

class BestRun : public testing::Test {
protected:
    Experiment experiment(const char* preset, Changes changes = {}) const {
        Experiment small = presetOrFile(preset);
        small.settings.set("folds", "2");
        for (const auto& [key, value] : changes) {
            small.settings.set(key, value);
        }
        small.sources = sources;
        return small;
    }

    Json predictions(const char* preset, Changes changes = {}) const {
        return runJson(runExperiment(experiment(preset, changes), {}, Context())).at("predictions");
    }

    Scratch scratch;
    Sources sources{{writeSongs(scratch / "songs", {"bass", "middle", "treble"}, 4)}};
};

TEST_F(BestRun, TellsStylesApartOnEveryExcerptAndSpeed) {
    const auto result = runExperiment(experiment("best"), {}, Context());
    EXPECT_EQ(result.confusion().accuracy(), 1);
    EXPECT_EQ(result.windowConfusion.total(), 3U * 12);
}

TEST_F(BestRun, SparseCodesOfPatchesServeAnyLearnerAndASavedModel) {
    const Changes changes{{"features", "patches"}, {"learners", "1nn"}};
    EXPECT_GT(runExperiment(experiment("cartesian", changes), {}, Context()).confusion().accuracy(), 0.9);
    const Model model = Model::train(experiment("fast", {{"features", "patches,timbre"}}), {}, Context()).model;
    model.save(scratch / "model");
    const std::vector<float> song = songInStyle(1, {50});
    const Verdict verdict = Model::load(scratch / "model").pipeline().analyse(song, Context()).verdict;
    EXPECT_EQ(verdict.label, 1U);
    EXPECT_EQ(verdict.probabilities, model.pipeline().analyse(song, Context()).verdict.probabilities);
}

TEST_F(BestRun, LearnsNothingFromATestSongAndDoesNotDependOnTheThreads) {
    const Changes changes{{"features", "patches,tonal"}, {"excerpt", "3"}};
    sources.test = {writeSongs(scratch / "test", {"bass", "middle"}, 1, {2})};
    const Json before = predictions("fast", changes);
    writeSong(scratch / "test/treble/another.flac", songInStyle(5, {3}, 7));
    withThreads(1, [&] {
        const Json after = predictions("fast", changes);
        EXPECT_EQ(after.at(0), before.at(0));
        EXPECT_EQ(after.at(1), before.at(1));
        EXPECT_EQ(std::ranges::fold_left(after.at(2).at("votes").get<std::vector<int>>(), 0, std::plus()), 2);
    });
}

TEST_F(BestRun, WorksOnFeatureFilesWhereASmallSubspaceCountsAsMuchAsALargeOne) {
    sources.data = {scratch.write("small.csv", tableText({.shifts = {12, 0, -12}, .features = 1})),
                    scratch.write("noise.csv", tableText({.shifts = {0, 0, 0}, .seed = {2}, .features = 500}))};
    EXPECT_GT(runExperiment(experiment("best"), {}, Context()).confusion().accuracy(), 0.9);
}

TEST_F(BestRun, ATimelineFollowsTheStylesAndCallsSilenceSilence) {
    const Model model = Model::train(experiment("fast", {{"excerpt", "3"}}), {}, Context()).model;
    std::vector<float> medley = songInStyle(0, {60}, 6);
    medley.resize(size_t{9} * analysisRate);
    medley.append_range(songInStyle(2, {61}, 6));
    QStringList heard;
    for (const Moment& moment : followRecording(model.pipeline(), medley, Context())) {
        heard << (moment.analysis ? model.classes()[moment.analysis->verdict.label] : "-");
    }
    EXPECT_EQ(heard.join(u' '), "bass bass - treble treble");
    EXPECT_FALSE(analyseLatest(model.pipeline(), Signal(medley).first(size_t{8} * analysisRate), Context()));
    EXPECT_EQ(analyseLatest(model.pipeline(), medley, Context()).value_or(Analysis()).verdict.label, 2U);
}

TEST(AnswerTable, KeepsNamesAsText) {
    const std::vector<Answer> answers{{"=sum(1), live.wav", Verdict{1, {0.25, 0.75}}}, {"bad.wav", {}, "silent"}};
    EXPECT_EQ(answersCsv(answers, std::vector<QString>{"a", "hip hop"}),
              "name,label,unsure,a,\"hip hop\",problem\n\"'=sum(1), live.wav\",\"hip "
              "hop\",no,0.25,0.75,\nbad.wav,,,,,silent\n");
}

} // namespace
} // namespace bellbird::test
