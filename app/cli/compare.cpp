#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/experiment/output_checks.h"
#include "core/experiment/run_file.h"
#include "core/report/run_tables.h"

#include <ranges>

namespace bellbird::cli {

namespace fs = std::filesystem;

namespace {

QString shortName(const fs::path& path) {
    fs::path whole = plainPath(path);
    if (whole == runFileIn(whole.parent_path())) {
        whole = whole.parent_path();
    }
    return toText(whole.extension() == ".json" ? whole.stem() : whole.filename());
}

/// Each goes by the name of its folder or file, unless another has that too.
std::vector<NamedRun> loadRuns(const std::vector<fs::path>& paths) {
    std::vector<NamedRun> runs(paths.size());
    std::ranges::transform(paths, runs.begin(), [&](const fs::path& path) {
        const QString name = shortName(path);
        return NamedRun{printable(std::ranges::count(paths, name, shortName) > 1 ? toText(path) : name),
                        std::make_shared<const Run>(loadRun(path))};
    });
    return runs;
}

void addEstimate(Json& json, const std::string& field, const std::optional<Estimate>& estimate) {
    const std::optional<Interval> interval = estimate.value_or(Estimate()).interval;
    json[field] = estimate ? Json(estimate->value) : Json();
    json[field + "_interval"] = interval ? Json::array({interval->low, interval->high}) : Json();
}

Json testJson(const std::optional<PValue>& p) {
    return p ? Json{{"p", p->alone}, {"adjusted_p", p->adjusted}} : Json();
}

Json contrastJson(const NamedRun& baseline, const NamedRun& named, const Contrast& contrast) {
    const std::optional<double> difference = contrast.difference();
    Json json = {
        {"run", named.name},
        {"baseline", baseline.name},
        {"finding", std::array{"untested", "unclear", "better", "worse"}[std::to_underlying(contrast.finding())]},
        {"difference", difference ? Json(*difference) : Json()},
        {"shared_tracks", contrast.sharedTracks},
        {"only_run_right", contrast.onlyRunRight},
        {"only_baseline_right", contrast.onlyBaselineRight},
        {"t_test", testJson(contrast.tTestP)},
        {"mcnemar", testJson(contrast.mcNemarP)},
        {"notes", contrast.notes},
        {"disagreements", Json::array()}};
    if (contrast.tTest) {
        json["t_test"]["t"] = contrast.tTest->t;
        json["t_test"]["degrees_of_freedom"] = contrast.tTest->degrees;
    }
    for (const auto& [inBaseline, inRun] : contrast.disagreements) {
        const Prediction& prediction = named.run->predictions[inRun];
        json["disagreements"].push_back(
            {{"id", prediction.id},
             {"truth", named.run->classes[prediction.truth]},
             {"label", named.run->classes[prediction.verdict.label]},
             {"baseline_label", baseline.run->classes[baseline.run->predictions[inBaseline].verdict.label]}});
    }
    return json;
}

Json comparisonJson(const Comparison& comparison) {
    Json json = {{"runs", Json::array()}, {"comparisons", Json::array()}, {"notes", comparisonNotes(comparison)}};
    for (const auto& [named, scores, contrast] : comparison.entries) {
        Json one = {{"name", named.name},
                    {"method", named.run->experiment.method},
                    {"evaluation", named.run->evaluation},
                    {"optimistic", named.run->optimistic},
                    {"tracks", scores.tracks},
                    {"groups", scores.groups}};
        addEstimate(one, "accuracy", scores.accuracy);
        addEstimate(one, "balanced_accuracy", scores.balancedAccuracy);
        one["baseline"] = scores.majorityBaseline;
        addEstimate(one, "kappa", scores.kappa);
        json["runs"].push_back(std::move(one));
        if (contrast) {
            json["comparisons"].push_back(
                contrastJson(comparison.entries[comparison.baseline].named, named, *contrast));
        }
    }
    return json;
}

} // namespace

void compare(const Arguments& arguments, const Context& context) {
    if (arguments.data.size() < 2) {
        throw UsageError(Text::tr("compare needs at least two runs"));
    }
    if (!arguments.out.empty()) {
        requireTableSuffix(arguments.out);
    }
    const std::vector<NamedRun> runs = loadRuns(arguments.data);
    if (!arguments.out.empty()) {
        OutputGuard guard;
        for (const auto& [path, named] : std::views::zip(arguments.data, runs)) {
            addStoredRun(guard, path, *named.run);
        }
        guard.requireWritable(arguments.out);
    }
    const Comparison comparison = compareRuns(runs, 0, context);
    const TextTable table = comparisonTable(comparison);
    if (!arguments.out.empty()) {
        writeTable(table, arguments.out);
    }
    const std::vector<QString> notes = comparisonNotes(comparison);
    print(arguments, comparisonJson(comparison),
          plainTextOf(table) + u"\n\n" + QStringList(notes.begin(), notes.end()).join(u'\n'));
}

} // namespace bellbird::cli
