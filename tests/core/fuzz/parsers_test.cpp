#include "core/audio/midi_file.h"
#include "core/base/document.h"
#include "core/base/json.h"
#include "core/experiment/model.h"
#include "core/experiment/run_file.h"
#include "core/extract/extraction.h"
#include "core/import/sources.h"
#include "core/report/html_report.h"
#include "tests/core/fuzz/mutation.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

// Damaged input gives a usable result or an Error. Under ./dev sanitize these also find bad reads and overflows.
namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

fs::path fixture(const char* name) {
    return sourceFile("tests/fixtures/v1") / name;
}

void fuzzTable(const char* name, const std::string& text) {
    const Scratch scratch;
    scratch.write("t.cls", "a jazz\nb rock\nc rock\n");
    fuzz(300, [&](Random& random) {
        const Dataset dataset = readSources({.data = {scratch.write(name, mutated(text, random))}}, Context());
        for (const Subspace& subspace : dataset.subspaces) {
            std::vector<double> values(subspace.width());
            for (size_t row = 0; row < dataset.instances.size(); ++row) {
                subspace.copyRow(row, values);
            }
        }
    });
}

TEST(Fuzz, Arff) {
    fuzzTable("t.arff", "% note\n@relation r\n@attribute id string\n@attribute x numeric\n@attribute 'y z' real\n"
                        "@attribute day date \"yyyy-MM-dd\"\n@attribute class {jazz,'ro ck'}\n@data\n"
                        "a,1,2.5,2020-01-02,jazz\n'b c',?,-1e3,2021-03-04,'ro ck',{2}\n{0 d, 2 7, 4 jazz}\n");
}

TEST(Fuzz, Csv) {
    fuzzTable("t.csv", "A title\nid;x;y;artist;class\na;1,5;2;\"p;q\";jazz\nb;;3e2;r;rock\n\nc;7;-4,25;r;rock\n");
}

TEST(Fuzz, SomLib) {
    fuzzTable("t.vec", "$TYPE vec\n$DATA_DIM 3x1\n$XDIM 3\n$YDIM 1\n$VEC_DIM 3\n1 2 3 a\n4 5.5 6 b\n0 -1 1e2 c\n");
}

TEST(Fuzz, LibSvm) {
    fuzzTable("t.libsvm", "1 1:0.5 3:2\n2 2:1e-3 4:7 # note\n1 1:4 2:5 3:6\n");
}

TEST(Fuzz, MidiFilesAndTheirFeatures) {
    const Scratch scratch;
    Notes notes;
    for (int step = 0; step < 12; ++step) {
        notes.push_back({.pitch = 60 + step * 5 % 12, .velocity = 80, .seconds = {step / 4.0, step / 4.0 + 0.6}});
    }
    writeMidiFile(scratch / "whole.mid", notes);
    const std::string whole = contentOf(scratch / "whole.mid");
    fuzz(300, [&](Random& random) {
        extractFeaturesOfFile(scratch.write("t.mid", mutated(whole, random)), {"symbolic", "chords", "interval-ngrams"},
                              Context());
    });
}

/// The checksum is made anew, so that the damage reaches the readers of the model's parts.
void fuzzModel(const char* name, const fs::path& input, size_t rounds) {
    const DocumentFormat format{"bellbird-model", 1, DocumentFormat::Encoding::Binary, 16};
    const Scratch scratch;
    Json whole;
    readDocument(fixture(name), format, [&](const Json& json) { whole = json; });
    fuzz(rounds, [&](Random& random) {
        Json json = whole;
        mutate(json[random.below(8) == 0 ? "experiment" : "pipeline"], random);
        writeDocument(scratch / "t.bellbird", format, json);
        const Model model = Model::load(scratch / "t.bellbird");
        for (const Answer& answer : model.classify(std::span(&input, 1), Context())) {
            if (answer.verdict) {
                ASSERT_EQ(answer.verdict->probabilities.size(), model.classes().size());
                ASSERT_LT(answer.verdict->label, model.classes().size());
            }
        }
    });
}

TEST(Fuzz, KsvdModels) {
    fuzzModel("model.bellbird", fixture("rock.flac"), 100);
}

TEST(Fuzz, EnsembleModels) {
    fuzzModel("ensemble.bellbird", fixture("table.csv"), 300);
}

TEST(Fuzz, TextureModels) {
    fuzzModel("features.bellbird", fixture("rock.flac"), 40);
}

TEST(Fuzz, RunsAndTheirReports) {
    const Scratch scratch;
    for (const char* name : {"run.json", "ensemble-run.json"}) {
        const Json whole = Json::parse(contentOf(fixture(name)));
        fuzz(100, [&](Random& random) {
            Json json = whole;
            mutate(json, random);
            EXPECT_TRUE(htmlReport(loadRun(scratch.write("run.json", json.dump()))).ends_with("</html>\n"));
        });
    }
}

TEST(Fuzz, Experiments) {
    const Scratch scratch;
    const std::string whole = contentOf(fixture("experiment.json"));
    fuzz(300, [&](Random& random) {
        Json json = Json::parse(whole);
        mutate(json, random);
        loadExperiment(scratch.write("t.json", random.below(2) == 0 ? json.dump() : mutated(whole, random)));
    });
}

} // namespace
} // namespace bellbird::test
