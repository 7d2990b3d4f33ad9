#include "core/experiment/runner.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/experiment/model.h"
#include "core/experiment/run_file.h"
#include "core/extract/frame_store.h"
#include "core/extract/survey.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

using Changes = std::initializer_list<std::pair<const char*, const char*>>;

class KsvdRun : public testing::Test {
protected:
    Experiment experiment(Changes changes = {}) const {
        Experiment small = presetOrFile("ksvd");
        for (const Changes& list :
             {Changes{{"atoms", "6"}, {"iterations", "5"}, {"window", "0.5"}, {"folds", "2"}}, changes}) {
            for (const auto& [key, value] : list) {
                small.settings.set(key, value);
            }
        }
        small.sources = sources;
        return small;
    }

    /// The result without its timings.
    Json run(Changes changes = {}, const Cache& cache = {}, const Context& context = Context()) const {
        Json json = runJson(runExperiment(experiment(changes), cache, context));
        json.erase("stages");
        return json;
    }

    bool learnsAnything(const Cache& cache) const {
        return runJson(runExperiment(experiment(), cache, Context())).at("stages").contains("dictionary");
    }

    Scratch scratch;
    fs::path songs = writeSongs(scratch / "songs", {"bass", "middle", "treble"}, 4);
    Sources sources{{songs}, {}};
};

TEST_F(KsvdRun, TellsDistinctStylesApartUnderEverySettingAndFinishesItsProgress) {
    for (const Changes& changes : std::initializer_list<Changes>{{},
                                                                 {{"frames", "cqt"}},
                                                                 {{"scaling", "log"}},
                                                                 {{"frames", "cqt"}, {"scaling", "log"}},
                                                                 {{"sparsity", "3"}, {"update", "exact"}},
                                                                 {{"init", "random"}, {"c", "auto"}},
                                                                 {{"iterations", "0"}, {"protocol", "split"}},
                                                                 {{"window", "5"}, {"repeats", "2"}}}) {
        double progress = 0;
        const Json result =
            run(changes, {}, Context({.progress = [&](double fraction, const QString&) { progress = fraction; }}));
        SCOPED_TRACE(result["experiment"]["settings"].dump());
        EXPECT_EQ(result["accuracy"], 1);
        EXPECT_GT(result["window_accuracy"], 0.9);
        EXPECT_EQ(result["notes"], Json::array());
        EXPECT_EQ(result["optimistic"], false);
        EXPECT_GT(progress, 0.99);
    }
}

TEST_F(KsvdRun, ScoresChanceOnShuffledLabelsWhereFullDataFlattersThem) {
    // Each song has a pitch of its own, so any that reached training would be recognised.
    const std::vector<size_t> shuffled = Random({}).permutation(60);
    for (size_t song = 0; song < shuffled.size(); ++song) {
        writeSong(scratch / "shuffled" / (shuffled[song] < 30 ? "heads" : "tails") / (std::to_string(song) + "th.flac"),
                  sineWave(200.0 + 130 * song, 1.1));
    }
    sources.data = {scratch / "shuffled"};
    const Json honest = run({{"atoms", "60"}, {"folds", "3"}});
    EXPECT_NEAR(honest["accuracy"], 0.5, 0.17);
    EXPECT_NEAR(honest["window_accuracy"], 0.5, 0.17);

    const Json flattered = run({{"atoms", "60"}, {"folds", "3"}, {"protocol", "full-data"}});
    EXPECT_GT(flattered["window_accuracy"], 0.75);
    EXPECT_EQ(flattered["optimistic"], true);
    EXPECT_TRUE(contains(flattered["cautions"][0], "Optimistic"));
}

TEST_F(KsvdRun, LearnsNothingFromATestSongOrItsLabel) {
    sources.test = {writeSongs(scratch / "test", {"bass", "middle", "treble"}, 1, {2})};
    const Json before = run({{"c", "auto"}});
    fs::remove(scratch / "test/bass/bass-a.flac");
    writeSong(scratch / "test/treble/another.flac", songInStyle(5, {3}, 4));
    const Json after = run({{"c", "auto"}});

    EXPECT_EQ(after["folds"][0]["learning_curves"].size(), 3U);
    for (const char* learnt : {"learning_curves", "c"}) {
        EXPECT_EQ(after["folds"][0].at(learnt), before["folds"][0].at(learnt));
    }
    for (const char* field : {"id", "label", "probabilities", "votes", "usage"}) {
        EXPECT_EQ(after["predictions"][0].at(field), before["predictions"][1].at(field));
        EXPECT_EQ(after["predictions"][2].at(field), before["predictions"][2].at(field));
    }
}

TEST_F(KsvdRun, LeavesOutAndListsATrainingCopyOfATestSong) {
    fs::create_directories(scratch / "test/bass");
    fs::copy_file(songs / "bass/bass-b.flac", scratch / "test/bass/renamed.flac");
    sources.test = {scratch / "test"};
    const Json result = run();
    EXPECT_EQ(result["folds"][0]["training_tracks"], 11);
    ASSERT_EQ(result["problems"].size(), 1U);
    EXPECT_EQ(result["problems"][0]["path"], (songs / "bass/bass-b.flac").string());
}

TEST_F(KsvdRun, PoolsEachSongByItself) {
    // A song of 1.7 s has 72 frames: three windows of 19, and 15 left that would add up over several songs.
    for (const auto& song : fs::recursive_directory_iterator(songs)) {
        if (song.is_regular_file()) {
            writeSong(song, songInStyle(0, Seed().derive(song.path().filename().string()), 1.7));
        }
    }
    for (const char* protocol : {"cv", "full-data"}) {
        EXPECT_EQ(runExperiment(experiment({{"protocol", protocol}}), {}, Context()).windowConfusion.total(), 36U);
    }
}

TEST_F(KsvdRun, GoesOnPastUnusableFilesSilentStretchesAndAClassOfOne) {
    scratch.write("songs/bass/broken.mp3", "no music");
    std::vector<float> halfSilent = songInStyle(1, {9});
    halfSilent.resize(3 * halfSilent.size());
    writeSong(songs / "middle/half-silent.flac", halfSilent);
    writeSong(songs / "lonely/only.flac", songInStyle(6, {}, 0.6));
    const Json result = run({{"atoms", "30"}});
    EXPECT_EQ(result["problems"].size(), 1U);
    EXPECT_EQ(result["predictions"].size(), 14U);
    EXPECT_EQ(result["accuracy"], 13.0 / 14);
    EXPECT_TRUE(contains(QString::fromStdString(result["notes"].dump()), "fewer frames than atoms"));
}

TEST_F(KsvdRun, SaysWhenItSamplesFramesOrTakesTheLinearForm) {
    writeSong(songs / "bass/long.flac", songInStyle(0, {9}, 42));
    sources.test = {writeSongs(scratch / "test", {"bass", "middle", "treble"}, 1, {2})};
    const Json result = run({{"frames", "cqt"}, {"max_frames", "5000"}, {"max_windows", "10"}});
    EXPECT_EQ(result["accuracy"], 1);
    EXPECT_TRUE(contains(QString::fromStdString(result["notes"].dump()), "max_frames"));
    EXPECT_TRUE(contains(QString::fromStdString(result["notes"].dump()), "max_windows"));
}

TEST_F(KsvdRun, GivesTheSameOnOneAndTwoThreads) {
    for (const Changes& changes : std::initializer_list<Changes>{{}, {{"sparsity", "2"}, {"c", "auto"}}}) {
        Json alone;
        withThreads(1, [&] { alone = run(changes); });
        withThreads(2, [&] { EXPECT_EQ(run(changes), alone); });
    }
}

TEST_F(KsvdRun, GivesTheSameFromTheCacheAndTakesADamagedEntryForAMiss) {
    const Cache cache(scratch / "cache");
    const Json fresh = run();
    EXPECT_EQ(run({}, cache), fresh);
    EXPECT_FALSE(learnsAnything(cache));
    EXPECT_EQ(run({}, cache), fresh);

    const auto damageEveryEntry = [&] {
        for (const fs::path& entry : std::vector<fs::path>(fs::recursive_directory_iterator(scratch / "cache"), {})) {
            if (fs::is_regular_file(entry)) {
                std::string bytes = contentOf(entry);
                ++bytes[bytes.size() - 3];
                writeFileAtomically(entry, bytes);
            }
        }
    };
    damageEveryEntry();
    EXPECT_EQ(run({}, cache), fresh);
    damageEveryEntry();
    EXPECT_TRUE(learnsAnything(cache));
}

TEST_F(KsvdRun, TakesNothingStaleFromTheCache) {
    const Cache cache(scratch / "cache");
    run({}, cache);
    for (const auto& change : Changes{{"atoms", "7"},
                                      {"sparsity", "2"},
                                      {"iterations", "2"},
                                      {"update", "exact"},
                                      {"init", "random"},
                                      {"scaling", "log"},
                                      {"window", "1"},
                                      {"c", "0.01"}}) {
        EXPECT_EQ(run({change}, cache), run({change})) << change.first;
    }
    writeSong(songs / "bass/bass-a.flac", songInStyle(2, {9}));
    EXPECT_EQ(run({}, cache), run());
}

TEST_F(KsvdRun, OnlyWarnsOfACacheThatCannotBeWritten) {
    const Json result = run({}, Cache(scratch.write("a file", "")));
    EXPECT_EQ(result["accuracy"], 1);
    EXPECT_TRUE(contains(result["notes"].at(0), "cannot be written"));
}

TEST_F(KsvdRun, StopsInAnyStageAndResumesToTheSameResult) {
    const Json whole = run();
    for (const QString stage : {"Reading", "Learning", "Encoding", "SVM", "Testing", "Fold 2"}) {
        const Cache cache(scratch / toPath(stage));
        std::stop_source stop;
        const auto stopThere = [&](double, const QString& activity) {
            EXPECT_TRUE(!stop.stop_requested() || activity.contains(stage)) << activity << " followed " << stage;
            if (activity.contains(stage)) {
                stop.request_stop();
            }
        };
        EXPECT_THROW(run({}, cache, Context({.progress = stopThere}, stop.get_token())), Cancelled) << stage;
        EXPECT_EQ(run({}, cache), whole);
    }
}

TEST_F(KsvdRun, ComesBackWholeFromItsFile) {
    const auto result = runExperiment(experiment({{"repeats", "2"}, {"c", "auto"}}), {}, Context());
    saveRun(result, runFileIn(scratch / "run"));
    EXPECT_TRUE(isStoredRun(scratch / "run"));
    EXPECT_FALSE(isStoredRun(songs));
    EXPECT_EQ(runJson(loadRun(scratch / "run")), runJson(result));
}

TEST_F(KsvdRun, TrainsAModelThatPredictsTheSameAfterSaving) {
    const std::vector unseen{writeSongs(scratch / "unseen", {"bass", "middle", "treble"}, 1, {2})};
    for (const Changes& changes :
         std::initializer_list<Changes>{{}, {{"frames", "cqt"}, {"scaling", "log"}, {"sparsity", "2"}}}) {
        const Model trained = Model::train(experiment(changes), {}, Context()).model;
        trained.save(scratch / "model");
        EXPECT_FALSE(contentOf(scratch / "model").contains(scratch.path().string()));
        const auto expected = trained.classify(unseen, Context());
        const auto answers = Model::load(scratch / "model").classify(unseen, Context());
        ASSERT_EQ(answers.size(), 3U);
        for (size_t song = 0; song < answers.size(); ++song) {
            EXPECT_EQ(answers[song].verdict.value().label, song);
            EXPECT_EQ(answers[song].verdict->probabilities, expected[song].verdict->probabilities);
        }
    }
}

TEST_F(KsvdRun, ComputesFramesAgainThatDoNotFitInMemoryAndNoticesAChangedFile) {
    const Instance song = survey(sources, {}, Context()).instances.front();
    FrameStore roomy({});
    FrameStore tight({}, 1000);
    const auto kept = roomy.framesOf(song, Context());
    EXPECT_TRUE(std::ranges::equal(tight.framesOf(song, Context())->all()[7].integers(), kept->all()[7].integers()));
    writeSong(song.track.path, songInStyle(0, {9}));
    EXPECT_EQ(roomy.framesOf(song, Context()), kept);
    EXPECT_TRUE(contains(errorOf<FileError>([&] { tight.framesOf(song, Context()); }), "changed during the run"));
}

} // namespace
} // namespace bellbird::test
