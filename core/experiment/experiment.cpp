#include "core/experiment/experiment.h"

#include "core/base/document.h"
#include "core/base/json.h"

#include <QStringList>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat experimentFormat{"bellbird-experiment", 1, DocumentFormat::Encoding::JsonText, 16};

std::optional<Preset> findPreset(const QString& id) {
    for (Preset& preset : presets()) {
        if (preset.id.compare(id, Qt::CaseInsensitive) == 0) {
            return std::move(preset);
        }
    }
    return std::nullopt;
}

QString presetIds() {
    QStringList ids;
    for (const Preset& preset : presets()) {
        ids << preset.id;
    }
    return ids.join(u", ");
}

Json pathsJson(const std::vector<fs::path>& paths) {
    Json json = Json::array();
    for (const fs::path& path : paths) {
        json.push_back(toText(fs::absolute(path)));
    }
    return json;
}

std::vector<fs::path> pathsFromJson(const Json& json, const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const Json& path : json) { // a lone string counts as a list of one
        paths.push_back(folder / path.get<std::string>());
    }
    return paths;
}

constexpr std::array roleFields{std::pair("class", &ColumnChoice::label), std::pair("id", &ColumnChoice::id),
                                std::pair("group", &ColumnChoice::group), std::pair("folds", &ColumnChoice::folds),
                                std::pair("audio", &ColumnChoice::audio)};
constexpr std::array listFields{std::pair("ignore", &ColumnChoice::ignored),
                                std::pair("include", &ColumnChoice::included)};

[[noreturn]] void refuseField(const std::string& key) {
    throw UsageError(Text::tr("an experiment has no field \"%1\"").arg(QString::fromStdString(key)));
}

Json choiceJson(const ColumnChoice& choice) {
    Json json = Json::object();
    for (const auto& [key, role] : roleFields) {
        if (const std::optional<QString>& name = choice.*role) {
            json[key] = *name;
        }
    }
    for (const auto& [key, list] : listFields) {
        if (!(choice.*list).empty()) {
            json[key] = choice.*list;
        }
    }
    return json;
}

ColumnChoice choiceFromJson(const Json& json) {
    ColumnChoice choice;
    for (const auto& [key, value] : json.items()) {
        const auto isNamed = [&](const auto& field) { return key == field.first; };
        if (const auto* role = std::ranges::find_if(roleFields, isNamed); role != roleFields.end()) {
            choice.*role->second = value.get<QString>();
        } else if (const auto* list = std::ranges::find_if(listFields, isNamed); list != listFields.end()) {
            choice.*list->second = value.get<std::vector<QString>>();
        } else {
            refuseField("columns." + key);
        }
    }
    return choice;
}

Json editJson(const InstanceKey& key, const Edit& edit) {
    Json json = {{"id", key.id}};
    if (key.occurrence > 1) {
        json["occurrence"] = key.occurrence;
    }
    if (key.forTesting) {
        json["test"] = true;
    }
    if (edit.excluded) {
        json["exclude"] = true;
    }
    if (edit.label) {
        json["label"] = *edit.label;
    }
    return json;
}

Edits editsFromJson(const Json& json) {
    constexpr auto fields = std::to_array<std::string_view>({"id", "occurrence", "test", "exclude", "label"});
    Edits edits;
    for (const Json& entry : json) {
        for (const auto& [key, value] : entry.items()) {
            if (!std::ranges::contains(fields, key)) {
                refuseField("edits." + key);
            }
        }
        Edit& edit = edits[{entry.at("id").get<QString>(), entry.value("occurrence", 1U), entry.value("test", false)}];
        edit.excluded = entry.value("exclude", edit.excluded);
        if (entry.contains("label")) {
            edit.label = entry.at("label").get<QString>();
        }
    }
    return edits;
}

} // namespace

Json sourcesJson(const Sources& sources) {
    Json json;
    json["data"] = pathsJson(sources.data);
    json["test"] = pathsJson(sources.test);
    if (sources.columns != ColumnChoice()) {
        json["columns"] = choiceJson(sources.columns);
    }
    for (const auto& [path, choice] : sources.columnsByFile) {
        json["columns_by_file"][toText(fs::absolute(path)).toStdString()] = choiceJson(choice);
    }
    for (const auto& [key, edit] : sources.edits) {
        json["edits"].push_back(editJson(key, edit));
    }
    return json;
}

Sources sourcesFromJson(const Json& json, const fs::path& folder) {
    Sources sources{pathsFromJson(json.value("data", Json()), folder),
                    pathsFromJson(json.value("test", Json()), folder), choiceFromJson(json.value("columns", Json()))};
    const Json byFile = json.value("columns_by_file", Json());
    for (const auto& [path, choice] : byFile.items()) {
        sources.columnsByFile[folder / path] = choiceFromJson(choice);
    }
    sources.edits = editsFromJson(json.value("edits", Json()));
    return sources;
}

Preset presetNamed(const QString& id) {
    auto preset = findPreset(id);
    if (!preset) {
        throw UsageError(Text::tr("the method \"%1\" is not one of: %2").arg(id, presetIds()));
    }
    return *std::move(preset);
}

Experiment presetOrFile(const fs::path& name) {
    if (const auto preset = findPreset(toText(name))) {
        return preset->experiment();
    }
    if (std::error_code unknown; !fs::exists(name, unknown)) {
        throw UsageError(Text::tr("\"%1\" is neither a preset (%2) nor a file").arg(toText(name), presetIds()));
    }
    return loadExperiment(name);
}

Json experimentJson(const Experiment& experiment) {
    Json settings = Json::object();
    for (const Parameter& parameter : experiment.settings.table()) {
        Json& stored = settings[parameter.id.toStdString()];
        std::visit([&](const auto& value) { stored = value; }, experiment.settings.value(parameter.id));
        if (stored.is_number() && parameter.range && parameter.range->whole) {
            stored = stored.get<int64_t>();
        }
    }
    Json json = {{"method", experiment.method}, {"settings", settings}, {"seed", experiment.seed.value}};
    json.update(sourcesJson(experiment.sources));
    return json;
}

Experiment experimentFromJson(const Json& json, const fs::path& folder) {
    Experiment experiment = presetNamed(json.at("method")).experiment();
    experiment.sources = sourcesFromJson(json, folder);
    const std::vector<std::string> otherFields{"format", "version", "method",          "data",
                                               "test",   "columns", "columns_by_file", "edits"};
    for (const auto& [key, value] : json.items()) {
        if (key == "settings") {
            for (const auto& [id, given] : value.items()) {
                experiment.settings.set(QString::fromStdString(id), given.is_string()
                                                                        ? given.get<QString>()
                                                                        : QString::fromStdString(given.dump()));
            }
        } else if (key == "seed") {
            if (!value.is_number_unsigned()) {
                throw UsageError(Text::tr("the seed must be a whole number, 0 or more"));
            }
            experiment.seed = {value};
        } else if (!std::ranges::contains(otherFields, key)) {
            refuseField(key);
        }
    }
    return experiment;
}

Experiment loadExperiment(const fs::path& path) {
    Experiment experiment;
    readDocument(path, experimentFormat,
                 [&](const Json& json) { experiment = experimentFromJson(json, path.parent_path()); });
    return experiment;
}

void saveExperiment(const Experiment& experiment, const fs::path& path) {
    writeDocument(path, experimentFormat, experimentJson(experiment));
}

std::string experimentFileText(const Experiment& experiment) {
    return documentText(experimentFormat, experimentJson(experiment));
}

bool isExperimentFile(const fs::path& path) {
    return declaresFormat(path, experimentFormat);
}

} // namespace bellbird
