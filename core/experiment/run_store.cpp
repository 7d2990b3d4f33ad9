#include "core/experiment/run_store.h"

#include "core/base/document.h"
#include "core/base/json.h"
#include "core/experiment/run_file.h"

#include <QFileInfo>
#include <QUuid>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat summaryFormat{"bellbird-run-summary", 1, DocumentFormat::Encoding::JsonText, 16};

fs::path summaryFileIn(const fs::path& folder) {
    return folder / "summary.json";
}

QDateTime timeOf(const fs::path& file) {
    return QFileInfo(file).lastModified();
}

RunSummary summaryFromJson(const Json& json) {
    RunSummary summary{.name = json.at("name"),
                       .finished = QDateTime::fromString(json.at("finished").get<QString>(), Qt::ISODateWithMs),
                       .evaluation = json.at("evaluation"),
                       .accuracy = json.at("accuracy"),
                       .optimistic = json.at("optimistic"),
                       .experimentHash = json.at("experiment_hash")};
    if (json.contains("baseline")) {
        summary.balancedAccuracy = json.at("balanced_accuracy").get<double>();
        summary.majorityBaseline = json.at("baseline").get<double>();
    }
    for (const Json& path : json.at("data")) {
        summary.data.push_back(toPath(path));
    }
    return summary;
}

} // namespace

RunSummary RunSummary::of(const Run& run, const QDateTime& finished) {
    const Confusion confusion = run.confusion();
    RunSummary summary{.key = toPath(finished.toUTC().toString("yyyyMMdd-HHmmss-") +
                                     QUuid::createUuid().toString(QUuid::Id128).left(8)),
                       .name = defaultNameOf(run),
                       .finished = finished,
                       .evaluation = run.evaluation,
                       .accuracy = confusion.accuracy(),
                       .optimistic = run.optimistic,
                       .experimentHash = hashOf(run.experiment),
                       .balancedAccuracy = confusion.computeBalancedAccuracy(),
                       .majorityBaseline = confusion.computeMajorityBaseline()};
    for (const fs::path& path : run.experiment.sources.data) {
        summary.data.push_back(fs::absolute(path));
    }
    return summary;
}

std::string hashOf(const Experiment& experiment) {
    return Hasher().add(std::string_view(experimentJson(experiment).dump())).digest().hex();
}

QString defaultNameOf(const Run& run) {
    const Experiment& experiment = run.experiment;
    QStringList parts{experiment.method};
    for (const Parameter& parameter : experiment.settings.table()) {
        if (experiment.settings.matters(parameter) && experiment.settings.value(parameter.id) != parameter.initial) {
            constexpr qsizetype longest = 24;
            const QString value = experiment.settings.text(parameter.id);
            parts << parameter.id + u'=' + (value.size() > longest ? value.left(longest - 1) + u'…' : value);
        }
    }
    if (experiment.seed.value != Seed().value) {
        parts << "seed=" + QString::number(experiment.seed.value);
    }
    return parts.join(u", ");
}

RunStore::Listing RunStore::list() const {
    Listing listing;
    std::error_code emptyIfAbsent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, emptyIfAbsent)) {
        try {
            if (fs::exists(runFileIn(entry.path()), emptyIfAbsent)) {
                listing.runs.push_back(summaryIn(entry.path().filename()));
            }
        } catch (const FileError& error) {
            listing.problems.push_back(error.problem());
        }
    }
    std::ranges::sort(listing.runs, {}, [](const RunSummary& run) { return std::tie(run.finished, run.key); });
    return listing;
}

RunSummary RunStore::summaryIn(const fs::path& key) const {
    const fs::path folder = folder_ / key;
    const QDateTime written = timeOf(runFileIn(folder));
    std::optional<RunSummary> stored;
    try {
        readDocument(summaryFileIn(folder), summaryFormat, [&](const Json& json) { stored = summaryFromJson(json); });
    } catch (const FileError&) {
        stored.reset(); // all but the name follows from the run
    }
    const bool current = stored && timeOf(summaryFileIn(folder)) >= written;
    RunSummary summary = current ? *stored : RunSummary::of(loadRun(folder), written);
    summary.key = key;
    if (stored && stored->accuracy == summary.accuracy) { // the same run, copied or relinked
        summary.name = stored->name;
        summary.finished = stored->finished;
    }
    return summary;
}

Run RunStore::load(const RunSummary& summary) const {
    return loadRun(runFileIn(folder_ / summary.key));
}

void RunStore::store(const RunSummary& summary, const Run& run) const {
    saveRun(run, runFileIn(folder_ / summary.key));
    describe(summary);
}

void RunStore::describe(const RunSummary& summary) const {
    Json data = Json::array();
    std::ranges::transform(summary.data, std::back_inserter(data), toText);
    Json json = {{"name", summary.name},
                 {"finished", summary.finished.toUTC().toString(Qt::ISODateWithMs)},
                 {"data", data},
                 {"evaluation", summary.evaluation},
                 {"accuracy", summary.accuracy},
                 {"optimistic", summary.optimistic},
                 {"experiment_hash", summary.experimentHash}};
    if (summary.balancedAccuracy && summary.majorityBaseline) {
        json.update({{"balanced_accuracy", *summary.balancedAccuracy}, {"baseline", *summary.majorityBaseline}});
    }
    writeDocument(summaryFileIn(folder_ / summary.key), summaryFormat, json);
}

void RunStore::remove(const RunSummary& summary) const {
    const fs::path folder = folder_ / summary.key;
    std::error_code error;
    fs::remove(runFileIn(folder), error);
    if (error) {
        throw FileError(runFileIn(folder),
                        Text::tr("cannot be deleted: %1").arg(QString::fromStdString(error.message())));
    }
    // The folder stays if the user keeps anything else in it.
    fs::remove(summaryFileIn(folder), error);
    fs::remove(folder, error);
}

} // namespace bellbird
