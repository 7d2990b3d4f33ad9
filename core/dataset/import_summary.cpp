#include "core/dataset/import_summary.h"

#include "core/base/json.h"

namespace bellbird {

namespace {

constexpr std::array decisionFields{
    std::pair("labels", &ImportSummary::labels), std::pair("groups", &ImportSummary::groups),
    std::pair("folds", &ImportSummary::folds), std::pair("features", &ImportSummary::features)};

} // namespace

Json toJson(const ImportSummary& summary) {
    Json json;
    for (const auto& [key, decision] : decisionFields) {
        const ImportSource& source = (summary.*decision).selected;
        json[key] = {{"source", source.selector}, {"description", source.description}};
    }
    return json;
}

ImportSummary parseImportSummary(const Json& json) {
    ImportSummary summary;
    for (const auto& [key, decision] : decisionFields) {
        (summary.*decision).selected = {json.at(key).at("source"), json.at(key).at("description")};
    }
    return summary;
}

std::vector<std::pair<QString, QString>> describeImport(const ImportSummary& summary) {
    return {{Text::tr("Classes"), summary.labels.selected.description},
            {Text::tr("Groups"), summary.groups.selected.description},
            {Text::tr("Folds"), summary.folds.selected.description},
            {Text::tr("Features"), summary.features.selected.description}};
}

} // namespace bellbird
