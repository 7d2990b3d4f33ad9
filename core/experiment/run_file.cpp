#include "core/experiment/run_file.h"

#include "core/base/document.h"
#include "core/base/json.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat runFormat{"bellbird-run", 1, DocumentFormat::Encoding::JsonText, 2048};

/// Numbered folds are numbers in JSON, and named ones text.
Json foldJson(const QString& name) {
    return QString::number(name.toInt()) == name ? Json(name.toInt()) : Json(name);
}

QString foldName(const Json& json) {
    return json.is_string() ? json.get<QString>() : QString::number(json.get<int>());
}

/// In the order of `ArtistSeparation`.
constexpr auto artistSeparationIds =
    std::to_array<std::string_view>({"unrecorded", "none", "other-column", "artist-column"});

/// An integer unless fractional weights went into the count.
Json toCountJson(double count) {
    constexpr double maxExactInteger = 0x1p53;
    return count == std::floor(count) && count < maxExactInteger ? Json(static_cast<uint64_t>(count)) : Json(count);
}

Json toCountsJson(const Confusion& confusion) {
    Json json = Json::array();
    for (const std::vector<double>& row : confusion.counts()) {
        std::ranges::transform(row, std::back_inserter(json.emplace_back(Json::array())), toCountJson);
    }
    return json;
}

double parseWeight(const Json& json) {
    const double weight = json;
    expect(std::isfinite(weight) && weight >= 0);
    return weight;
}

Json scoresJson(const Run& run, const Confusion& confusion) {
    const auto orNull = [](std::optional<double> score) { return score ? Json(*score) : Json(); };
    Json json = Json::object();
    for (size_t label = 0; label < run.classes.size(); ++label) {
        const Confusion::Scores scores = confusion.scoresOf(label);
        json[run.classes[label].toStdString()] = {{"precision", orNull(scores.precision)},
                                                  {"recall", orNull(scores.recall)},
                                                  {"f1", orNull(scores.f1)},
                                                  {"support", toCountJson(scores.support)}};
    }
    return json;
}

Json foldsJson(const Run& run) {
    const std::vector<double> accuracies = run.foldAccuracies();
    Json json = Json::array();
    for (const FoldRecord& fold : run.folds) {
        Json one = {{"fold", foldJson(fold.name)},
                    {"repeat", fold.repeat},
                    {"accuracy", accuracies[json.size()]},
                    {"training_tracks", fold.trainingTracks}};
        if (!fold.learningCurves.empty()) {
            one["c"] = fold.cost;
            one["learning_curves"] = fold.learningCurves;
        }
        if (fold.committee) {
            one["committee"] = fold.committee->toJson();
        }
        json.push_back(std::move(one));
    }
    return json;
}

Json predictionsJson(const Run& run) {
    Json json = Json::array();
    for (const Prediction& prediction : run.predictions) {
        const FoldRecord& fold = run.folds[prediction.fold];
        json.push_back({{"id", prediction.id},
                        {"path", toText(prediction.path)},
                        {"fold", foldJson(fold.name)},
                        {"repeat", fold.repeat},
                        {"group", prediction.group},
                        {"hash", prediction.content.hex()},
                        {"truth", run.classes[prediction.truth]},
                        {"label", run.classes[prediction.verdict.label]},
                        {"probabilities", prediction.verdict.probabilities}});
        if (prediction.credit != TrackCredit()) {
            json.back().update({{"artist", prediction.credit.artist}, {"title", prediction.credit.title}});
        }
        if (prediction.weight != 1) {
            json.back()["weight"] = prediction.weight;
        }
        if (!prediction.verdict.votes.empty()) {
            json.back()["votes"] = prediction.verdict.votes;
        }
        if (!prediction.usage.empty()) {
            json.back()["usage"] = prediction.usage;
        }
    }
    return json;
}

template <class Item>
std::vector<Item> perClass(const Json& json, const Run& run) {
    expect(json.size() == run.classes.size());
    return json.get<std::vector<Item>>();
}

/// For a field that only some methods have.
template <class Item>
std::vector<Item> perClassIfAny(const Json& json, const char* field, const Run& run) {
    return json.contains(field) ? perClass<Item>(json[field], run) : std::vector<Item>();
}

Digest digestIn(const Json& json, const char* field) {
    const QString hex = json.value(field, QString(32, u'0'));
    bool highRead = false;
    bool lowRead = false;
    const Digest digest{hex.left(16).toULongLong(&highRead, 16), hex.mid(16).toULongLong(&lowRead, 16)};
    expect(highRead && lowRead);
    return digest;
}

void makeEachTrackAGroup(Run& run) {
    std::map<QString, size_t> groups;
    for (Prediction& prediction : run.predictions) {
        prediction.group = groups.try_emplace(prediction.id, groups.size()).first->second;
    }
}

Prediction predictionFromJson(const Json& json, const Run& run) {
    const auto classIndex = [&](const Json& name) {
        const size_t index = std::ranges::find(run.classes, name.get<QString>()) - run.classes.begin();
        expect(index < run.classes.size());
        return index;
    };
    const auto fold = std::ranges::find_if(
        run.folds, [name = foldName(json.at("fold")), repeat = json.at("repeat").get<size_t>()](const FoldRecord& one) {
            return one.repeat == repeat && one.name == name;
        });
    expect(fold != run.folds.end());
    return {json.at("id"),
            toPath(json.at("path")),
            static_cast<size_t>(fold - run.folds.begin()),
            classIndex(json.at("truth")),
            {classIndex(json.at("label")), perClass<double>(json.at("probabilities"), run),
             perClassIfAny<size_t>(json, "votes", run)},
            perClassIfAny<double>(json, "usage", run),
            json.value("group", size_t{0}),
            digestIn(json, "hash"),
            {json.value("artist", QString()), json.value("title", QString())},
            parseWeight(json.value("weight", Json(1)))};
}

void writeEnsemble(const Run& run, Json& json) {
    if (run.members.empty()) {
        return;
    }
    for (const CombinationRule rule : combinationRules) {
        // With a lone member, every rule gives its label.
        const auto record = std::ranges::find(run.rules, rule, &RuleRecord::rule);
        const auto& labels = record == run.rules.end() ? run.members.front().labels : record->labels;
        json["rules"][ruleId(rule).toStdString()] = run.confusion(labels).accuracy();
    }
    for (const MemberRecord& record : run.members) {
        json["models"].push_back({{"subspace", record.member.subspace},
                                  {"learner", record.member.learner},
                                  {"accuracy", run.confusion(record.labels).accuracy()},
                                  {"training_seconds", record.trainingSeconds},
                                  {"test_seconds", record.testSeconds},
                                  {"description", record.description},
                                  {"labels", record.labels}});
    }
    for (const RuleRecord& record : run.rules) {
        json["rule_labels"][ruleId(record.rule).toStdString()] = record.labels;
    }
}

void readEnsemble(const Json& json, Run& run) {
    if (!json.contains("models")) {
        return;
    }
    const auto labelsIn = [&](const Json& stored) {
        std::vector<size_t> labels = stored;
        expect(labels.size() == run.predictions.size() && std::ranges::max(labels) < run.classes.size());
        return labels;
    };
    for (const Json& model : json["models"]) {
        run.members.push_back({{model.at("subspace"), model.at("learner")},
                               labelsIn(model.at("labels")),
                               model.at("training_seconds"),
                               model.at("test_seconds"),
                               model.at("description")});
    }
    if (run.members.size() > 1) {
        for (const CombinationRule rule : combinationRules) {
            run.rules.push_back({rule, labelsIn(json.at("rule_labels").at(ruleId(rule).toStdString()))});
        }
    }
}

Run runFromJson(const Json& json) {
    Run run{.experiment = experimentFromJson(json.at("experiment"), {}),
            .bellbirdVersion = json.at("bellbird"),
            .data = digestIn(json, "data_hash"),
            .evaluation = json.at("evaluation"),
            .optimistic = json.at("optimistic"),
            .synthetic = json.at("synthetic"),
            .classes = json.at("classes"),
            .groups = json.at("groups"),
            .grouping = json.at("grouping"),
            .sharedGroupTracks = json.at("test_tracks_with_group_in_training"),
            .problems = json.at("problems"),
            .notes = json.at("notes")};
    for (const Json& fold : json.at("folds")) {
        run.folds.push_back({foldName(fold.at("fold")), fold.at("repeat"), fold.at("training_tracks"),
                             fold.value("c", 0.0), perClassIfAny<std::vector<double>>(fold, "learning_curves", run)});
        if (fold.contains("committee")) {
            run.folds.back().committee = Committee::fromJson(fold["committee"], json.at("models").size());
        }
    }
    for (const Json& prediction : json.at("predictions")) {
        run.predictions.push_back(predictionFromJson(prediction, run));
    }
    expect(!run.predictions.empty());
    if (!json["predictions"].front().contains("group")) {
        makeEachTrackAGroup(run);
    }
    if (json.contains("import")) {
        run.import = parseImportSummary(json["import"]);
    }
    const auto* separation = std::ranges::find(artistSeparationIds, json.value("artist_separation", "unrecorded"));
    expect(separation != artistSeparationIds.end());
    run.artistSeparation = static_cast<ArtistSeparation>(separation - artistSeparationIds.begin());
    readEnsemble(json, run);
    const auto windows = perClassIfAny<Json>(json, "window_confusion", run);
    run.windowConfusion = Confusion(run.classes.size());
    for (size_t truth = 0; truth < windows.size(); ++truth) {
        for (size_t label = 0; const Json& count : perClass<Json>(windows[truth], run)) {
            run.windowConfusion.add(truth, label++, parseWeight(count));
        }
    }
    for (const auto& [stage, seconds] : json.at("stages").items()) {
        run.stages.push_back({QString::fromStdString(stage), seconds});
    }
    return run;
}

} // namespace

Json runJson(const Run& run) {
    const Confusion confusion = run.confusion();
    Json stages = Json::object();
    for (const StageTime& stage : run.stages) {
        stages[stage.stage.toStdString()] = stage.seconds;
    }
    Json json = {{"bellbird", run.bellbirdVersion},
                 {"experiment", experimentJson(run.experiment)},
                 {"data_hash", run.data.hex()},
                 {"evaluation", run.evaluation},
                 {"optimistic", run.optimistic},
                 {"synthetic", run.synthetic},
                 {"cautions", run.cautions()},
                 {"accuracy", confusion.accuracy()},
                 {"balanced_accuracy", confusion.computeBalancedAccuracy()},
                 {"baseline", confusion.computeMajorityBaseline()},
                 {"classes", run.classes},
                 {"confusion", toCountsJson(confusion)},
                 {"per_class", scoresJson(run, confusion)},
                 {"groups", run.groups},
                 {"grouping", run.grouping},
                 {"artist_separation", artistSeparationIds[std::to_underlying(run.artistSeparation)]},
                 {"test_tracks_with_group_in_training", run.sharedGroupTracks},
                 {"notes", run.notes},
                 {"problems", run.problems},
                 {"stages", stages}};
    if (run.hasWindows()) {
        json["window_accuracy"] = run.windowConfusion.accuracy();
        json["window_confusion"] = toCountsJson(run.windowConfusion);
    }
    if (run.import) {
        json["import"] = toJson(*run.import);
    }
    writeEnsemble(run, json);
    json["folds"] = foldsJson(run);
    json["predictions"] = predictionsJson(run);
    return json;
}

fs::path runFileIn(const fs::path& folder) {
    return folder / "run.json";
}

fs::path runFileOf(const fs::path& folderOrFile) {
    std::error_code reportedWhenRead;
    return fs::is_directory(folderOrFile, reportedWhenRead) ? runFileIn(folderOrFile) : folderOrFile;
}

void saveRun(const Run& run, const fs::path& file) {
    writeDocument(file, runFormat, runJson(run));
}

Run loadRun(const fs::path& path) {
    Run run;
    readDocument(runFileOf(path), runFormat, [&](const Json& json) { run = runFromJson(json); });
    return run;
}

bool isStoredRun(const fs::path& path) {
    return declaresFormat(runFileOf(path), runFormat);
}

} // namespace bellbird
