#include "core/sweep/sweep_file.h"

#include "core/base/document.h"
#include "core/base/json.h"
#include "core/base/version.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat sweepFormat{"bellbird-sweep", 1, DocumentFormat::Encoding::JsonText, 64};
constexpr DocumentFormat resultFormat{"bellbird-sweep-result", 1, DocumentFormat::Encoding::JsonText, 128};

Json valueJson(const Parameter& parameter, const QString& text) {
    const Value value = parameter.parse(text);
    if (const double* number = std::get_if<double>(&value)) {
        return parameter.range && parameter.range->whole ? Json(static_cast<int64_t>(*number)) : Json(*number);
    }
    return text;
}

Json sweepJson(const Sweep& sweep) {
    Json json = experimentJson(sweep.base);
    json["sweep"] = Json::object();
    for (const SweepAxis& axis : sweep.axes) {
        const Parameter parameter = sweep.parameterOf(axis);
        for (const QString& value : axis.values) {
            json["sweep"][axis.key.toStdString()].push_back(valueJson(parameter, value));
        }
    }
    for (const Sources& sources : sweep.otherDatasets) {
        json["other_datasets"].push_back(sourcesJson(sources));
    }
    return json;
}

Sweep sweepFromJson(Json json, const fs::path& folder) {
    const Json axes = json.value("sweep", Json::object());
    const Json datasets = json.value("other_datasets", Json::array());
    json.erase("sweep");
    json.erase("other_datasets");
    Sweep sweep{experimentFromJson(json, folder), {}, {}};
    for (const auto& [key, given] : axes.items()) {
        std::vector<QString> values;
        for (const Json& value : given) {
            values.push_back(value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump()));
        }
        sweep.addAxis(QString::fromStdString(key), values);
    }
    for (const Json& dataset : datasets) {
        sweep.otherDatasets.push_back(sourcesFromJson(dataset, folder));
        expect(!sweep.otherDatasets.back().data.empty());
    }
    sweep.requireSound();
    return sweep;
}

void writeAccuracy(const Accuracy& accuracy, const std::string& prefix, Json& json) {
    json[prefix + "accuracy"] = accuracy.overall;
    if (accuracy.deviation) {
        json[prefix + "deviation"] = *accuracy.deviation;
    }
}

double readFraction(const Json& json, const std::string& key) {
    const double value = json.at(key);
    expect(value >= 0 && value <= 1);
    return value;
}

std::optional<double> readOptionalFraction(const Json& json, const std::string& key) {
    return json.contains(key) ? std::optional(readFraction(json, key)) : std::nullopt;
}

Accuracy readAccuracy(const Json& json, const std::string& prefix) {
    return {readFraction(json, prefix + "accuracy"), readOptionalFraction(json, prefix + "deviation")};
}

void writeOutcome(const PointOutcome& outcome, Json& json) {
    if (const auto* failure = std::get_if<PointFailure>(&outcome)) {
        json["message"] = failure->message;
        return;
    }
    const auto& score = std::get<PointScore>(outcome);
    writeAccuracy(score.tracks, "", json);
    if (score.balancedAccuracy && score.majorityBaseline) {
        json["balanced_accuracy"] = *score.balancedAccuracy;
        json["baseline"] = *score.majorityBaseline;
    }
    if (score.windows) {
        writeAccuracy(*score.windows, "window_", json);
    }
    json["training_tracks"] = score.trainingTracks;
    json["seconds"] = score.seconds;
    json["cautions"] = score.cautions;
}

PointOutcome readOutcome(const Json& json) {
    if (json.contains("message")) {
        return PointFailure{json["message"]};
    }
    return PointScore{readAccuracy(json, ""),
                      json.contains("window_accuracy") ? std::optional(readAccuracy(json, "window_")) : std::nullopt,
                      json.at("training_tracks"),
                      json.at("seconds"),
                      json.at("cautions"),
                      readOptionalFraction(json, "balanced_accuracy"),
                      readOptionalFraction(json, "baseline")};
}

fs::path resultFileOf(const fs::path& path) {
    std::error_code reportedWhenRead;
    return fs::is_directory(path, reportedWhenRead) ? sweepFileIn(path) : path;
}

} // namespace

void saveSweep(const Sweep& sweep, const fs::path& path) {
    if (sweep.isSingle()) {
        saveExperiment(sweep.base, path);
    } else {
        writeDocument(path, sweepFormat, sweepJson(sweep));
    }
}

Sweep loadSweep(const fs::path& path) {
    if (!isSweepFile(path)) {
        return {loadExperiment(path), {}, {}};
    }
    Sweep sweep;
    readDocument(path, sweepFormat, [&](const Json& json) { sweep = sweepFromJson(json, path.parent_path()); });
    return sweep;
}

bool isSweepFile(const fs::path& path) {
    return declaresFormat(path, sweepFormat);
}

Json sweepResultJson(const SweepResult& result) {
    const Sweep& sweep = result.sweep;
    const std::vector<QString> datasets = sweep.datasetNames();
    Json points = Json::array();
    for (size_t index = 0; index < result.outcomes.size(); ++index) {
        const SweepPoint point = sweep.point(index);
        Json json = {{"point", index + 1}, {"dataset", datasets[point.dataset]}, {"values", Json::object()}};
        for (size_t at = 0; const SweepAxis& axis : sweep.axes) {
            json["values"][axis.key.toStdString()] =
                valueJson(sweep.parameterOf(axis), axis.values[point.values[at++]]);
        }
        writeOutcome(result.outcomes[index], json);
        points.push_back(std::move(json));
    }
    for (const size_t index : result.findBestPoints()) {
        points[index]["best_on_test_folds"] = true;
    }
    return {{"bellbird", version()},
            {"experiment", sweepJson(sweep)},
            {"cautions", result.cautions()},
            {"points", std::move(points)}};
}

fs::path sweepFileIn(const fs::path& folder) {
    return folder / "sweep.json";
}

fs::path pointFolder(const Sweep& sweep, size_t point) {
    return toPath(u"point-" +
                  QString::number(point + 1).rightJustified(QString::number(sweep.pointCount()).size(), u'0'));
}

void saveSweepResult(const SweepResult& result, const fs::path& file) {
    writeDocument(file, resultFormat, sweepResultJson(result));
}

SweepResult loadSweepResult(const fs::path& path) {
    SweepResult result;
    readDocument(resultFileOf(path), resultFormat, [&](const Json& json) {
        result.sweep = sweepFromJson(json.at("experiment"), {});
        std::ranges::transform(json.at("points"), std::back_inserter(result.outcomes), readOutcome);
        expect(result.outcomes.size() <= result.sweep.pointCount());
    });
    return result;
}

bool isStoredSweep(const fs::path& path) {
    return declaresFormat(resultFileOf(path), resultFormat);
}

} // namespace bellbird
