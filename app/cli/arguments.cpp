#include "app/cli/arguments.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/json_parsing.h"
#include "core/sweep/sweep_effects.h"
#include "core/sweep/sweep_file.h"

#include <iostream>

namespace bellbird::cli {

namespace fs = std::filesystem;

namespace {

/// A JSON list of datasets, each with the fields that an experiment file has for its data.
std::vector<Sources> readSourcesFile(const fs::path& file) {
    constexpr size_t mostMegabytes = 64;
    const std::string text =
        file == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {}) : readFile(file, mostMegabytes);
    std::vector<Sources> datasets;
    try {
        const Json json = parseJson(text);
        expect(json.is_array() && !json.empty());
        for (const Json& dataset : json) {
            datasets.push_back(sourcesFromJson(dataset, file.parent_path()));
            expect(!datasets.back().data.empty());
        }
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw UsageError(Text::tr("--sources takes a JSON list of datasets, each with a field \"data\""));
    }
    return datasets;
}

std::pair<QString, QString> keyAndValue(const std::string& argument, const QString& complaint) {
    const QString text = QString::fromStdString(argument);
    if (!text.contains(u'=')) {
        throw UsageError(complaint.arg(text));
    }
    return {text.section(u'=', 0, 0).trimmed().toLower(), text.section(u'=', 1)};
}

/// What the options say takes the place of what an experiment file does.
std::vector<Sources> datasetsOf(const Arguments& arguments, const Sweep& stored) {
    std::vector<Sources> datasets = stored.datasets();
    const ColumnChoice& columns = stored.base.sources.columns;
    if (!arguments.sourcesFile.empty()) {
        datasets = readSourcesFile(arguments.sourcesFile);
    } else if (!arguments.data.empty()) {
        datasets = {{arguments.data, {}, columns}};
    }
    for (const std::vector<std::string>& paths : arguments.datasets) {
        datasets.push_back({{paths.begin(), paths.end()}, datasets.front().test, columns});
    }
    std::erase_if(datasets, [](const Sources& sources) { return sources.data.empty(); });
    for (Sources& sources : datasets) {
        sources.columns.overrideWith(arguments.columns);
        if (!arguments.test.empty()) {
            sources.test = arguments.test;
            std::erase_if(sources.edits, [](const auto& edit) { return edit.first.forTesting; });
        }
    }
    return datasets;
}

} // namespace

Cache Arguments::cache() const {
    return noCache ? Cache() : Cache(cacheFolder.empty() ? Cache::defaultFolder() : cacheFolder);
}

OutputGuard Arguments::createOutputGuard() const {
    OutputGuard guard;
    guard.addSourcePaths({.data = data, .test = test});
    guard.addPath(sourcesFile == "-" ? "/dev/stdin" : sourcesFile);
    // The name of a preset takes precedence over a file of that name.
    const auto isNamed = [&](const Preset& preset) {
        return preset.id.compare(toText(experiment), Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::none_of(presets(), isNamed)) {
        guard.addPath(experiment);
    }
    return guard;
}

Sources Arguments::sources() const {
    const std::vector<Sources> all = datasetsOf(*this, {});
    if (all.size() != 1) {
        throw UsageError(all.empty() ? Text::tr("DATA is required") : Text::tr("this command takes one dataset"));
    }
    return all.front();
}

Sweep Arguments::sweep(Purpose purpose) const {
    std::vector<QString> assignedKeys;
    Sweep result = isSweepFile(experiment) ? loadSweep(experiment) : Sweep{presetOrFile(experiment)};
    const auto dropAxis = [&](const QString& key) {
        std::erase_if(result.axes, [&](const SweepAxis& axis) { return axis.key == key; });
    };
    for (const std::string& assignment : assignments) {
        const auto [key, value] = keyAndValue(assignment, Text::tr("--set takes KEY=VALUE, not \"%1\""));
        result.base.settings.set(key, value);
        assignedKeys.push_back(key);
        dropAxis(key);
    }
    if (seed) {
        result.base.seed = {*seed};
        dropAxis("seed");
    }
    Sweep given{result.base};
    for (const std::string& axis : axes) {
        const auto [key, values] = keyAndValue(axis, Text::tr("--sweep takes KEY=A,B,C, not \"%1\""));
        if (key == u"data") {
            throw UsageError(Text::tr("to sweep the data, give --dataset for each dataset"));
        }
        given.addAxis(key, splitValues(values));
        dropAxis(key);
    }
    result.axes.append_range(given.axes);
    const std::vector<Sources> all = datasetsOf(*this, result);
    if (all.empty()) {
        throw UsageError(Text::tr("--data is required"));
    }
    result.base.sources = all.front();
    result.otherDatasets.assign(all.begin() + 1, all.end());
    result.requireSound();
    const DatasetLookup lookup = makeListingLookup();
    if (purpose == Purpose::Training && result.isSingle()) {
        requireEffectOnTraining(result.base, assignedKeys, lookup);
        return result;
    }
    // A Slurm script repeats the settings of an experiment file as options, which its jobs check again.
    const bool writesScript = !slurmScript.empty();
    assignedKeys.append_range((writesScript ? result : given).getAxisKeys());
    requireEffect(result, assignedKeys, lookup);
    return writesScript ? resetIneffectiveSettings(result, lookup) : result;
}

} // namespace bellbird::cli
