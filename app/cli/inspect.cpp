#include "app/cli/commands.h"
#include "app/cli/reports.h"
#include "core/base/json.h"
#include "core/extract/survey.h"
#include "core/import/import_roles.h"

#include <QStringList>

namespace bellbird::cli {

namespace {

Json fileJson(const FileAlignment& file) {
    return {{"path", toText(file.path)}, {"format", formatId(file.format)},
            {"subspace", file.subspace}, {"class", file.label.chosen},
            {"id", file.id.chosen},      {"group", file.group.chosen},
            {"features", file.features}, {"rows", file.rows},
            {"matched", file.matched}};
}

Json auditJson(const Dataset& examined, std::span<const Finding> findings) {
    Json json = Json::array();
    for (const Finding& finding : findings) {
        Json members = Json::array();
        for (const auto& [row, start] : finding.members) {
            const Instance& instance = examined.instances[row];
            members.push_back({{"id", instance.id}, {"label", instance.label}});
            if (instance.track.medium() != Medium::None) {
                members.back().update({{"path", toText(instance.track.path)}, {"start", start}});
            }
        }
        json.push_back({{"kind", idOf(finding.kind)}, {"message", finding.message}, {"instances", std::move(members)}});
    }
    return json;
}

QString formatImport(const ImportSummary& summary) {
    QStringList lines;
    for (const auto& [heading, description] : describeImport(summary)) {
        lines << Text::tr("%1: %2").arg(heading, description);
    }
    return lines.join(u'\n');
}

} // namespace

void inspect(const Arguments& arguments, const Context& context) {
    const Sources sources = arguments.sources();
    Dataset dataset = readSources(sources, context.part(0.1));
    requireUnambiguous(dataset.import);
    examineTracks(dataset, arguments.cache(), context.part(0.9));
    // Findings name rows, some of which are about to go.
    const std::vector<Finding> findings = audit(dataset);
    Json findingsJson = auditJson(dataset, findings);
    const QString findingsReport = auditReport(dataset, findings);
    keepUsable(dataset, sources);
    requireInstances(dataset, sources);
    const Grouping grouping = groupInstances(dataset, {});
    Json classes = Json::object();
    for (const auto& [name, count] : dataset.classCounts()) {
        classes[name.toStdString()] = count;
    }
    Json json = {{"instances", dataset.instances.size()}, {"groups", grouping.groups},
                 {"grouping", grouping.summary},          {"classes", classes},
                 {"import", toJson(dataset.import)},      {"columns", dataset.columns},
                 {"synthetic", dataset.isSynthetic()},    {"notes", dataset.notes},
                 {"problems", dataset.problems},          {"audit", std::move(findingsJson)}};
    if (!dataset.isAll(Medium::None)) {
        json["duration"] = dataset.seconds();
    }
    if (!dataset.subspaces.empty()) {
        json["features"] = dataset.featureCount();
    }
    for (const Subspace& subspace : dataset.subspaces) {
        json["subspaces"][subspace.name().toStdString()] = subspace.width();
    }
    for (const FileAlignment& file : dataset.files) {
        json["files"].push_back(fileJson(file));
    }
    printWarnings(context);
    print(arguments, json,
          datasetReport(dataset, grouping) + u"\n\n" + formatImport(dataset.import) + u"\n\n" + findingsReport);
}

} // namespace bellbird::cli
