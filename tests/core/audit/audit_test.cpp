#include "core/audio/resampler.h"
#include "core/audit/audit.h"
#include "core/audit/repeat_search.h"
#include "core/base/json.h"
#include "core/demo/composer.h"
#include "core/demo/synthesiser.h"
#include "core/experiment/experiment.h"
#include "core/extract/survey.h"
#include "core/import/saved_list.h"
#include "core/methods/plan.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/songs.h"

#include <QStringList>

#include <sndfile.h>

#include <format>

namespace bellbird::test {

namespace {

namespace fs = std::filesystem;
using Kind = Finding::Kind;
using Samples = std::vector<float>;

Samples piece(size_t number, double seconds = 6, std::optional<size_t> style = {}) {
    Random random(Seed().derive("piece", number));
    return demo::synthesise(demo::compose(style.value_or(number % demo::styleNames().size()), seconds, random), random);
}

Samples excerpt(const Samples& whole, double from, double to) {
    return {whole.begin() + std::lround(from * analysisRate), whole.begin() + std::lround(to * analysisRate)};
}

Samples amplified(Samples samples, float gain, float limit = 1) {
    for (float& sample : samples) {
        sample = std::clamp(sample * gain, -limit, limit);
    }
    return samples;
}

Samples joined(Samples first, const Samples& second) {
    first.append_range(second);
    return first;
}

/// The digest of each signal is its index.
std::vector<SharedSound> repeatsAmong(const std::vector<Samples>& sounds) {
    std::map<Digest, Fingerprint> fingerprints;
    for (const Samples& signal : sounds) {
        fingerprints.emplace(Digest{0, fingerprints.size()}, fingerprintOf(signal));
    }
    return findRepeats(fingerprints, Context());
}

TEST(Fingerprints, DoNotDependOnTheBlocks) {
    const Samples song = piece(1);
    Fingerprinter fingerprinter;
    fingerprinter.push(piece(2));
    fingerprinter.restart();
    for (size_t at = 0; at < song.size(); at += 777) {
        fingerprinter.push(std::span(song).subspan(at, std::min<size_t>(777, song.size() - at)));
    }
    const Fingerprint inBlocks = std::move(fingerprinter).finish();
    const Fingerprint whole = fingerprintOf(song);
    ASSERT_GT(whole.moments.size(), 100U);
    EXPECT_TRUE(
        std::ranges::equal(std::as_bytes(std::span(inBlocks.moments)), std::as_bytes(std::span(whole.moments))));
}

TEST(Fingerprints, FindOverlappingExcerptsAndSayWhere) {
    const Samples song = piece(4, 20);
    const auto repeats = repeatsAmong({excerpt(song, 0, 13), amplified(excerpt(song, 6.523, 20), 0.1F)});
    ASSERT_EQ(repeats.size(), 1U);
    EXPECT_NEAR(repeats[0].firstStart - repeats[0].secondStart, 6.523, 0.1);
    EXPECT_NEAR(repeats[0].seconds, 6, 1);
}

TEST(Fingerprints, FindAClipInsideALongRecording) {
    const Samples clip = piece(3);
    EXPECT_EQ(repeatsAmong({clip, joined(joined(piece(5, 12), clip), piece(7, 12))}).size(), 1U);
}

TEST(Fingerprints, KeepApartPiecesInOneStyle) {
    std::vector<Samples> songs(20);
    for (size_t number = 0; number < songs.size(); ++number) {
        songs[number] = piece(number, 5, number % 2);
    }
    EXPECT_TRUE(repeatsAmong(songs).empty());
}

TEST(Fingerprints, KeepApartSongsThatShareSilenceAToneOrAJingle) {
    for (const Samples& shared : {Samples(size_t{25} * analysisRate), sineWave(440, 25), piece(9, 5)}) {
        EXPECT_TRUE(repeatsAmong({joined(shared, piece(1)), joined(shared, piece(2))}).empty());
    }
    EXPECT_TRUE(repeatsAmong({sineWave(440, 8), sineWave(440, 9, 0.2), sineWave(441, 8), {}}).empty());
}

class Audited : public testing::Test {
protected:
    fs::path write(const fs::path& name, const Samples& samples, int format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                   int rate = analysisRate) const {
        const fs::path file = scratch.write(name, "");
        const Samples converted = resample(samples, analysisRate, rate);
        SF_INFO info{.samplerate = rate, .channels = 1, .format = format};
        SNDFILE* sound = sf_open(file.c_str(), SFM_WRITE, &info);
        EXPECT_NE(sound, nullptr) << sf_strerror(nullptr);
        sf_write_float(sound, converted.data(), std::ssize(converted));
        sf_close(sound);
        return file;
    }

    /// Pieces 0 to 2 are rock, and 3 to 5 are folk.
    void writePieces() const {
        for (size_t number = 0; number < 6; ++number) {
            write(std::format("music/{}/{:c}.flac", number < 3 ? "rock" : "folk", 'a' + number), piece(number));
        }
    }

    Dataset examined() const {
        Dataset dataset = readSources(sources, Context());
        examineTracks(dataset, cache, Context());
        return dataset;
    }

    Dataset surveyed() const { return survey(sources, cache, Context()); }

    /// "kind: id id" for each finding.
    static QStringList findingsIn(const Dataset& dataset) {
        QStringList lines;
        for (const Finding& finding : audit(dataset)) {
            lines << QString::fromUtf8(idOf(finding.kind)) + u':';
            for (const Finding::Member& member : finding.members) {
                lines.back() += u' ' + dataset.instances[member.row].id;
            }
        }
        return lines;
    }

    static Plan planOf(const Dataset& dataset, const QString& group) {
        Settings settings(evaluationParameters());
        settings.set("group", group);
        return planEvaluation(dataset, settings, {});
    }

    /// All that makes two datasets the same to a run.
    static QStringList essenceOf(const Dataset& dataset) {
        const Grouping grouping = groupInstances(dataset, {});
        QStringList lines;
        for (const Subspace& subspace : dataset.subspaces) {
            lines << QString::number(subspace.width());
        }
        for (size_t row = 0; row < dataset.instances.size(); ++row) {
            const Instance& one = dataset.instances[row];
            lines << one.label + QString::fromStdString(std::format(" {} {} {}", one.content.hex(),
                                                                    grouping.groupOf[row], one.forTesting));
        }
        return lines;
    }

    std::vector<fs::path> save(const fs::path& name) const {
        const Dataset dataset = surveyed();
        const SavedList list(dataset, sources, scratch / name);
        list.write(dataset, Context());
        return list.files();
    }

    Scratch scratch;
    Cache cache{scratch / "cache"};
    Sources sources{{scratch / "music"}};
};

TEST_F(Audited, ACleanCollectionHasNoFindings) {
    writePieces();
    EXPECT_EQ(findingsIn(examined()), QStringList());
}

TEST_F(Audited, FaultyFilesAreFoundAgainFromTheCache) {
    writePieces();
    scratch.write("music/rock/broken.wav", "no sound in here");
    write("music/rock/nothing.flac", Samples(size_t{6} * analysisRate));
    write("music/rock/gap.flac", joined(piece(10, 3), Samples(size_t{4} * analysisRate)));
    write("music/folk/click.flac", sineWave(440, 0.02));
    write("music/folk/brief.flac", piece(11, 2));
    write("music/folk/loud.flac", amplified(piece(12), 8, 0.9999F));
    write("music/folk/loud-then-lowered.flac", amplified(piece(13), 4, 0.5F));
    write("music/lone/song.flac", piece(14));
    write("music/stray.flac", piece(15));
    const QStringList expected{"unreadable: rock/broken.wav", "silent: rock/nothing.flac",
                               "silent: rock/gap.flac",       "short: folk/click.flac",
                               "short: folk/brief.flac",      "unlabelled: stray.flac",
                               "rare-class: lone/song.flac",  "clipped: folk/loud-then-lowered.flac",
                               "clipped: folk/loud.flac"};
    EXPECT_EQ(findingsIn(examined()), expected);
    EXPECT_EQ(findingsIn(examined()), expected);
}

TEST_F(Audited, OtherEncodingsOfARecordingStayInItsFold) {
    writePieces();
    write("music/rock/x.mp3", amplified(piece(0), 0.25F), SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100);
    write("music/rock/y.au", joined(Samples(530), piece(0)), SF_FORMAT_AU | SF_FORMAT_ULAW, 8000);
    write("music/rock/z.ogg", piece(3), SF_FORMAT_OGG | SF_FORMAT_VORBIS, 16000);
    EXPECT_EQ(findingsIn(examined()),
              QStringList({"conflicting-labels: folk/d.flac rock/z.ogg", "repeat: rock/x.mp3 rock/a.flac rock/y.au"}));
    const Dataset dataset = surveyed();
    const Plan plan = planOf(dataset, "auto");
    EXPECT_EQ(plan.splits.size(), 6U);
    EXPECT_TRUE(std::ranges::contains(plan.splits, std::vector<size_t>{3, 6, 7}, &Split::test));
    EXPECT_EQ(planOf(dataset, "none").splits.size(), 9U);
}

TEST_F(Audited, ARepeatOfATestSongIsLeftOutOfTraining) {
    writePieces();
    write("test/rock/t.ogg", excerpt(piece(1), 1, 5.5), SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    sources.test = {scratch / "test"};
    const Plan plan = planOf(surveyed(), "auto");
    ASSERT_EQ(plan.leftOut.size(), 1U);
    EXPECT_EQ(plan.leftOut[0].path.filename(), "b.flac");
    EXPECT_EQ(plan.splits.at(0).training.size(), 5U);
    EXPECT_EQ(planOf(surveyed(), "none").splits.at(0).training.size(), 6U);
    // The quick fix spares the test set, although its copy is the shorter.
    EXPECT_EQ(audit(examined()).at(0).surplus(), std::vector<size_t>{4});
}

TEST(FormatBias, IsFoundWhereAFormatFollowsTheClassAndNotWhereItIsMixed) {
    const auto findingsWhere = [](const std::function<AudioFormat(size_t label, size_t song)>& formatOf) {
        Dataset dataset;
        for (size_t row = 0; row < 90; ++row) {
            dataset.instances.push_back({.label = QString::number(row / 30),
                                         .track = {"song", formatOf(row / 30, row % 30), 30},
                                         .content = {1, row}});
        }
        return audit(dataset);
    };
    EXPECT_TRUE(findingsWhere([](size_t label, size_t song) {
                    return AudioFormat{song < 8 + 2 * label ? "MP3" : "FLAC", song % 2 == 0 ? 44100 : 48000, 2};
                }).empty());
    const auto found = findingsWhere([](size_t label, size_t song) {
        return AudioFormat{label == 0 ? "MP3" : "FLAC", label == 2 && song < 20 ? 8000 : 44100, 2};
    });
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].kind, Kind::GivesClassAway);
    EXPECT_EQ(found[0].message, "MP3 in 30 of the 30 tracks of 0, but in 0 of the 60 others");
    EXPECT_TRUE(contains(found[1].message, "8 kHz in 20 of the 30 tracks of 2"));
}

TEST_F(Audited, EditsSurviveAnExperimentFileAndTellTwinIdsApart) {
    const auto table = scratch.write("a.csv", "id,x,class\nu,1.5,rock\nu,2.5,rock\nv,3.25,folk\nw,0.1,folk\n");
    Experiment experiment = presetNamed("cartesian").experiment();
    experiment.sources = {.data = {table}, .test = {table}};
    experiment.sources.edits = {
        {{"u", 2}, {.excluded = true}}, {{"v", 1, true}, {.label = "ROCK"}}, {{"gone"}, {.excluded = true}}};
    saveExperiment(experiment, scratch / "e.json");
    sources = loadExperiment(scratch / "e.json").sources;
    EXPECT_EQ(sources, experiment.sources);
    const Dataset dataset = surveyed();
    ASSERT_EQ(dataset.instances.size(), 7U);
    EXPECT_EQ(dataset.subspaces.at(0).value(0, 0), 1.5);
    EXPECT_EQ(dataset.instances[1].label, "folk");
    EXPECT_EQ(dataset.instances[5].label, "rock");
    const QString notes = QStringList(dataset.notes.begin(), dataset.notes.end()).join(u' ');
    EXPECT_TRUE(contains(notes, "1 excluded, 1 relabelled"));
    EXPECT_TRUE(contains(notes, "no track or row for 1 edit"));
}

TEST_F(Audited, MergedClassesDoNotBecomeSlicesAndReopenTheSame) {
    std::string text = "filename,x,y,fold,label\n";
    Random random({});
    for (const char* genre : {"blues", "jazz", "pop"}) {
        for (int song = 0; song < 4; ++song) {
            const std::string id = std::format("{}.{:05}.wav", genre, song);
            text += std::format("{},{},{},f{},{}\n", id, random.uniform(), random.uniform(), song % 2, genre);
            if (genre[0] != 'p') {
                sources.edits[{QString::fromStdString(id)}].label = "roots, \"old\"";
            }
        }
    }
    sources.data = {scratch.write("a.csv", text)};
    EXPECT_EQ(groupInstances(surveyed(), {}).groups, 12U);
    for (const char* name : {"saved.csv", "saved.arff"}) {
        const Dataset back = survey({save(name)}, {}, Context());
        EXPECT_EQ(essenceOf(back), essenceOf(surveyed())) << name;
        EXPECT_TRUE(back.column("fold"));
    }
}

TEST_F(Audited, NumberedSongsOfSeveralArtistsAreNoSlices) {
    std::string text = "filename,x,artist,label\n";
    for (int row = 0; row < 16; ++row) {
        text += std::format("{:c}.{:05}.wav,{},artist {},{}\n", 'a' + row / 4, row % 4, row * 7 % 16 + 0.5, row / 2,
                            row < 8 ? "old" : "new");
    }
    sources.data = {scratch.write("a.csv", text)};
    EXPECT_EQ(groupInstances(surveyed(), {}).groups, 8U);
}

TEST_F(Audited, ASavedListReopensAsTheSameCollection) {
    writePieces();
    const std::string text = "path,label,artist\nmusic/rock/a.flac,rock,\"Us, Them\"\nmusic/rock/b.flac,rock,\n"
                             "music/folk/d.flac,folk,\"Us, Them\"\nmusic/folk/e.flac,folk,=1+1\n";
    sources = {{scratch.write("list.csv", text)}, {scratch.write("held.csv", "path,label\nmusic/rock/c.flac,rock\n")}};
    sources.edits = {{{"music/rock/b.flac"}, {.excluded = true}}, {{"music/folk/e.flac"}, {.label = "=jazz"}}};
    for (const char* name : {"saved.csv", "elsewhere/saved.csv"}) {
        const auto files = save(name);
        ASSERT_EQ(files.size(), 2U);
        EXPECT_EQ(essenceOf(survey({{files[0]}, {files[1]}}, {}, Context())), essenceOf(surveyed()));
    }
    EXPECT_FALSE(contentOf(scratch / "saved.csv").contains(scratch.path().string()));
    EXPECT_TRUE(contains(errorOf<FileError>([&] { save("list.csv"); }), "never changed"));
    EXPECT_EQ(contentOf(scratch / "list.csv"), text);
}

TEST_F(Audited, JoinedFeatureFilesAreSavedAsTheirSubspaces) {
    sources = {{scratch.write("a.csv", "id,x,class\nu,1.5,rock\nv,3.25,folk\nw,0.1,folk\n"),
                scratch.write("b.csv", "id,y,z\nw,7,0.5\nv,2,0.25\nu,9,4\n")}};
    sources.edits[{"v"}].excluded = true;
    const Dataset back = survey({save("saved.csv")}, {}, Context());
    EXPECT_EQ(essenceOf(back), essenceOf(surveyed()));
    EXPECT_EQ(back.subspaces.at(1).name(), "b");
}

} // namespace

} // namespace bellbird::test
