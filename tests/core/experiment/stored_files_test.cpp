#include "core/base/document.h"
#include "core/base/json.h"
#include "core/experiment/extraction_file.h"
#include "core/experiment/model.h"
#include "core/experiment/run_file.h"
#include "core/experiment/run_store.h"
#include "core/sweep/sweep_file.h"
#include "tests/support/expect.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/scratch.h"

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

fs::path firstVersion(const fs::path& name) {
    return sourceFile("tests/fixtures/v1") / name;
}

Json jsonIn(const fs::path& file) {
    return Json::parse(contentOf(file));
}

/// Later releases may add fields, but must give back every value that was stored.
void expectEveryValueOf(Json stored, const Json& loaded) {
    stored.erase("format");
    stored.erase("version");
    for (const Json& change : Json::diff(stored, loaded)) {
        EXPECT_EQ(change.at("op"), "add") << change;
    }
}

TEST(FirstFormatVersion, ExperimentOpensWholeWithItsPathsStartingAtItsFolder) {
    Json stored = jsonIn(firstVersion("experiment.json"));
    for (const char* paths : {"data", "test"}) {
        stored[paths][0] = firstVersion(stored[paths][0].get<std::string>()).string();
    }
    expectEveryValueOf(stored, experimentJson(presetOrFile(firstVersion("experiment.json"))));
}

TEST(FirstFormatVersion, RunOpensWhole) {
    const Json stored = jsonIn(firstVersion("run.json"));
    ASSERT_EQ(stored["predictions"].size(), 9U);
    expectEveryValueOf(stored, runJson(loadRun(firstVersion(""))));
}

void expectStoredPredictions(const char* modelFile, const char* predictions, std::vector<fs::path> files,
                             double tolerance = 1e-3) {
    const Model model = Model::load(firstVersion(modelFile));
    std::ranges::transform(files, files.begin(), firstVersion);
    const std::vector<Answer> answers = model.classify(files, Context());
    const Json stored = jsonIn(firstVersion(predictions));
    ASSERT_EQ(answers.size(), stored.size());
    for (size_t index = 0; const Json& expected : stored) {
        const Verdict verdict = answers[index++].verdict.value();
        EXPECT_EQ(model.classes()[verdict.label], expected["label"].get<QString>());
        for (size_t label = 0; label < model.classes().size(); ++label) {
            EXPECT_NEAR(verdict.probabilities[label], expected["probabilities"][model.classes()[label].toStdString()],
                        tolerance);
        }
    }
}

TEST(FirstFormatVersion, ModelsGiveTheSamePredictions) {
    const std::vector<fs::path> songs{"ambient.flac", "dance.flac", "rock.flac"};
    expectStoredPredictions("model.bellbird", "predictions.json", songs);
    // What this one said includes one processor's rounding errors, in `beat` past the ends of the clips.
    expectStoredPredictions("features.bellbird", "features-predictions.json", songs, 3e-3);
    expectStoredPredictions("ensemble.bellbird", "ensemble-predictions.json", {"table.csv"});
    expectStoredPredictions("low-rank.bellbird", "low-rank-predictions.json", {"rows.csv"});
    expectStoredPredictions("linear.bellbird", "linear-predictions.json", songs);
}

TEST(StoredFiles, AModelOfShortClipsSaysTheSameOnEveryProcessor) {
    const Model model = Model::load(firstVersion("features.bellbird"));
    const std::vector songs{firstVersion("rock.flac")};
    const auto probabilities = [&] { return model.classify(songs, Context()).at(0).verdict.value().probabilities; };
    const auto usual = probabilities();
    onEveryInstructionSet([&] {
        for (const auto [here, expected] : std::views::zip(probabilities(), usual)) {
            EXPECT_NEAR(here, expected, 1e-5);
        }
    });
}

TEST(FirstFormatVersion, SweepOpensWhole) {
    const Json stored = jsonIn(firstVersion("sweep.json"));
    ASSERT_EQ(stored["points"].size(), 2U);
    expectEveryValueOf(stored, sweepResultJson(loadSweepResult(firstVersion("sweep.json"))));
}

TEST(FirstFormatVersion, DescriptionsOfASweepAndAnExtractionOpenWhole) {
    const Scratch scratch;
    saveSweep(loadSweep(firstVersion("sweep-description.json")), scratch / "sweep-description.json");
    saveExtraction(loadExtraction(firstVersion("extraction.json")), scratch / "extraction.json");
    for (const char* name : {"sweep-description.json", "extraction.json"}) {
        expectEveryValueOf(jsonIn(firstVersion(name)), jsonIn(scratch / name));
    }
}

TEST(FirstFormatVersion, AStoreKeepsItsRunsNameEditsAndHashes) {
    const RunStore store(firstVersion("store"));
    const RunSummary summary = store.list().runs.at(0);
    EXPECT_EQ(summary.name, "my baseline");
    EXPECT_EQ(summary.finished.toUTC().date(), QDate(2027, 1, 4));
    const Json stored = jsonIn(firstVersion("store/edited/run.json"));
    ASSERT_EQ(stored["experiment"]["edits"].size(), 2U);
    expectEveryValueOf(stored, runJson(store.load(summary)));
}

TEST(FirstFormatVersion, EnsembleRunOpensWhole) {
    const Json stored = jsonIn(firstVersion("ensemble-run.json"));
    ASSERT_EQ(stored["models"].size(), 22U);
    expectEveryValueOf(stored, runJson(loadRun(firstVersion("ensemble-run.json"))));
}

TEST(ExperimentFile, ComesBackAsSaved) {
    const Scratch scratch;
    Experiment experiment = presetOrFile("KSVD");
    experiment.settings.set("folds", "Séance");
    experiment.settings.set("c", "0.0001");
    experiment.seed = {UINT64_MAX};
    experiment.sources = {{scratch / "a", scratch / "b"},
                          {scratch / "c"},
                          {.label = "mood", .ignored = {"year"}},
                          {{scratch / "b", {.id = ""}}}};
    saveExperiment(experiment, scratch / "saved.json");
    EXPECT_TRUE(isExperimentFile(scratch / "saved.json"));
    EXPECT_FALSE(isExperimentFile(firstVersion("run.json")));
    EXPECT_EQ(experimentJson(loadExperiment(scratch / "saved.json")), experimentJson(experiment));
    EXPECT_TRUE(loadExperiment(scratch / "saved.json").sources == experiment.sources);
}

TEST(StoredFiles, ThatAreNewerCutShortOrOfAnotherKindAreRefusedByName) {
    using enum DocumentFormat::Encoding;
    struct Kind {
        const char* file;
        DocumentFormat newer;
        void (*load)(const fs::path&);
    };
    const Scratch scratch;
    for (const Kind& kind : std::initializer_list<Kind>{
             {"experiment.json", {"bellbird-experiment", 99, JsonText}, [](const fs::path& at) { loadExperiment(at); }},
             {"run.json", {"bellbird-run", 99, JsonText}, [](const fs::path& at) { loadRun(at); }},
             {"model.bellbird", {"bellbird-model", 99, Binary}, [](const fs::path& at) { Model::load(at); }}}) {
        const auto refusalOf = [&](const fs::path& file) { return errorOf<FileError>([&] { kind.load(file); }); };
        writeDocument(scratch / "newer", kind.newer, Json::object());
        EXPECT_TRUE(contains(refusalOf(scratch / "newer"), "newer: written by a newer release"));
        const std::string whole = contentOf(firstVersion(kind.file));
        EXPECT_TRUE(contains(refusalOf(scratch.write("cut", whole.substr(0, whole.size() / 2))), "cut: "));
        EXPECT_TRUE(contains(refusalOf(firstVersion("predictions.json")), "predictions.json: not a bellbird-"));
    }
}

TEST(StoredFiles, ThatNestTooDeeplyAreRefusedButBracketsInTextDoNotCount) {
    const Scratch scratch;
    const auto withData = [&](const std::string& data) {
        return scratch.write("deep", R"({"format": "bellbird-experiment", "version": 1, "data": )" + data +
                                         R"(, "method": "ksvd"})");
    };
    const std::string opening(100'000, '[');
    EXPECT_TRUE(contains(errorOf<FileError>([&] { loadExperiment(withData(opening + std::string(100'000, ']'))); }),
                         "deep: the file is damaged"));
    EXPECT_EQ(loadExperiment(withData(R"(["a\\", "b\")" + opening + R"("])")).sources.data,
              (std::vector{scratch / "a\\", scratch / ("b\"" + opening)}));
}

TEST(StoredFiles, WithAWrongValueAreRefusedByName) {
    const Scratch scratch;
    const auto changed = [&](const char* file, const char* place, const Json& value) {
        Json json = jsonIn(firstVersion(file));
        json[Json::json_pointer(place)] = value;
        return scratch.write("changed", json.dump());
    };
    for (const auto& [place, named] : {std::pair("/settings/atoms", "changed: atoms cannot be \"-1\""),
                                       {"/settings/atom", "changed: there is no setting \"atom\""},
                                       {"/seed", "changed: the seed"},
                                       {"/sede", "changed: an experiment has no field \"sede\""}}) {
        EXPECT_TRUE(
            contains(errorOf<FileError>([&] { loadExperiment(changed("experiment.json", place, -1)); }), named));
    }
    for (const auto& [place, value] : {std::pair<const char*, Json>("/predictions/0/label", "unknown"),
                                       {"/predictions/0/fold", 77},
                                       {"/predictions/0/probabilities", Json::array({1})},
                                       {"/predictions", Json::array()},
                                       {"/window_confusion/0", Json::array({1, 1, 1, 1})}}) {
        EXPECT_TRUE(contains(errorOf<FileError>([&] { loadRun(changed("run.json", place, value)); }),
                             "changed: the file is damaged"))
            << place;
    }
}

} // namespace
} // namespace bellbird::test
