#pragma once

#include "core/base/json_fwd.h"
#include "core/base/parameters.h"
#include "core/base/random.h"
#include "core/import/sources.h"

namespace bellbird {

/// All that decides a run. The window and the command line both make one and hand it to the runner.
struct Experiment {
    /// The ID of the preset whose method it uses.
    QString method;
    Settings settings;
    Seed seed;
    Sources sources;
};

class Cache;
class Method;
class Pipeline;

struct Preset {
    QString id;
    QString title;
    QString description;
    /// Those of the method and of the evaluation.
    ParameterTable parameters;
    std::unique_ptr<Method> (*makeMethod)(const Settings& settings, const Cache& cache);
    /// Reads what the method's pipelines write.
    std::shared_ptr<const Pipeline> (*loadPipeline)(const Json& json, const Settings& settings);

    Experiment experiment() const { return {id, Settings(parameters), {}, {}}; }
};

std::vector<Preset> presets();

/// Ignores letter case. Throws UsageError, naming the presets that there are.
Preset presetNamed(const QString& id);

/// A preset by its ID, or else an experiment file. Throws UsageError if it is neither.
Experiment presetOrFile(const std::filesystem::path& name);

/// Relative paths in the file start at its folder.
Experiment loadExperiment(const std::filesystem::path& path);
void saveExperiment(const Experiment& experiment, const std::filesystem::path& path);
/// What `saveExperiment` writes.
std::string experimentFileText(const Experiment& experiment);
bool isExperimentFile(const std::filesystem::path& path);

/// Paths are written absolute.
Json sourcesJson(const Sources& sources);
Sources sourcesFromJson(const Json& json, const std::filesystem::path& folder);
Json experimentJson(const Experiment& experiment);
Experiment experimentFromJson(const Json& json, const std::filesystem::path& folder);

} // namespace bellbird
