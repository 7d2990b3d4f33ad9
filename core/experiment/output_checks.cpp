#include "core/experiment/output_checks.h"

#include "core/experiment/model.h"
#include "core/experiment/run_file.h"

namespace bellbird {

namespace fs = std::filesystem;

void addStoredRun(OutputGuard& guard, const fs::path& path, const Run& run) {
    guard.addPath(runFileOf(path));
    guard.addSources(run.experiment.sources);
    for (const Prediction& prediction : run.predictions) {
        guard.addPath(prediction.path);
    }
}

void requireModelWritable(OutputGuard guard, const Sources& sources, const fs::path& modelFile) {
    // An earlier model is neither a track nor a table, so retraining does not read the sources twice.
    if (Model::isModelFile(modelFile)) {
        guard.addSourcePaths(sources);
    } else {
        guard.addSources(sources);
    }
    guard.requireWritable(modelFile);
}

} // namespace bellbird
