#include "app/gui/open_inputs.h"

#include "app/gui/library/run_library.h"
#include "app/gui/workbench.h"
#include "core/experiment/extraction_file.h"
#include "core/experiment/run_file.h"
#include "core/import/output_guard.h"
#include "core/sweep/sweep_file.h"

namespace bellbird::gui {

namespace fs = std::filesystem;

OpenInputs::OpenInputs(Workbench& workbench, const RunLibrary& library, QObject* parent)
    : QObject(parent), workbench_(workbench), library_(library) {
    connect(&workbench, &Workbench::opened, this, [this](const Paths& paths) {
        if (!workbench_.collection() || workbench_.collection()->sources.data != paths) {
            openedPaths_.append_range(paths);
        }
    });
    connect(&workbench, &Workbench::trackOpened, this,
            [this](const Instance& instance) { openedPaths_.push_back(instance.track.path); });
    connect(&workbench.live(), &LiveSession::listed, this,
            [this](const Model& /*model*/, const SharedAnswers& answers) {
                classifiedPaths_.assign_range(*answers | std::views::transform(&Answer::path));
            });
}

bool OpenInputs::contains(const fs::path& file) const {
    OutputGuard data;
    if (const SharedCollection& collection = workbench_.collection()) {
        data.addDataset(*collection->listed);
    }
    for (const Sources& sources : workbench_.sweep().datasets()) {
        data.addSourcePaths(sources);
    }
    for (const RunSummary& run : library_.runs()) {
        data.addSourcePaths({.data = run.data});
    }
    for (const fs::path& path : classifiedPaths_) {
        data.addPath(path);
    }
    OutputGuard opened;
    opened.addPath(Model::builtInFile());
    for (const fs::path& path : openedPaths_) {
        opened.addPath(path);
        opened.addPath(runFileIn(path));
        opened.addPath(sweepFileIn(path));
    }
    return data.isInput(file) ||
           (opened.isInput(file) && !isExperimentFile(file) && !isSweepFile(file) && !isExtractionFile(file));
}

} // namespace bellbird::gui
