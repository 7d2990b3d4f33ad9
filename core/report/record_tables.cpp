#include "core/report/record_tables.h"

#include "core/methods/grid.h"
#include "core/report/run_tables.h"

#include "core/experiment/setting_effects.h"
#include <ranges>

namespace bellbird {

QString titleOf(const Run& run) {
    return run.members.size() == 1 ? memberTitle(run.members.front().member, run.experiment.settings)
                                   : presetNamed(run.experiment.method).title;
}

std::vector<std::pair<QString, QString>> describeImport(const Run& run) {
    if (!run.import) {
        return {};
    }
    auto decisions = describeImport(*run.import);
    std::erase_if(decisions, [](const auto& decision) { return decision.second.isEmpty(); });
    return decisions;
}

void insertCreditColumns(TextTable& table, std::span<const TrackCredit> credits) {
    if (std::ranges::all_of(credits, [](const TrackCredit& credit) { return credit == TrackCredit(); })) {
        return;
    }
    table.headers.insert(1, Text::tr("Artist"));
    table.headers.insert(2, Text::tr("Title"));
    for (auto [row, credit] : std::views::zip(table.rows, credits)) {
        row.insert(row.begin() + 1, {TextCell{credit.artist}, TextCell{credit.title}});
    }
}

TextTable provenanceTable(const Run& run) {
    TextTable table{Text::tr("How it was made"), {Text::tr("Fact"), Text::tr("Value")}};
    const auto add = [&](const QString& name, const QString& value) { table.rows.push_back({{name}, {value}}); };
    for (const std::filesystem::path& path : run.experiment.sources.data) {
        add(Text::tr("Data"), toText(path));
    }
    for (const std::filesystem::path& path : run.experiment.sources.test) {
        add(Text::tr("Test set"), toText(path));
    }
    for (const auto& [heading, description] : describeImport(run)) {
        add(heading, description);
    }
    if (run.data != Digest()) {
        add(Text::tr("Data hash"), QString::fromStdString(run.data.hex()));
    }
    add(Text::tr("Seed"), QString::number(run.experiment.seed.value));
    add(Text::tr("Release"), "Bellbird " + run.bellbirdVersion);
    return table;
}

TextTable settingsTable(const Run& run) {
    const Experiment& experiment = run.experiment;
    const SettingEffects effects(run);
    TextTable table{Text::tr("Settings"), {Text::tr("Setting"), Text::tr("Key"), Text::tr("Value")}};
    for (const Parameter& parameter : experiment.settings.table()) {
        if (!effects.explainNoEffect(parameter)) {
            table.rows.push_back({{parameter.label}, {parameter.id}, {experiment.settings.text(parameter.id)}});
        }
    }
    return table;
}

TextTable foldsTable(const Run& run) {
    TextTable table{Text::tr("Folds"),
                    {Text::tr("Fold"), Text::tr("Repeat"), Text::tr("Trained on"), marked(Text::tr("Accuracy"), run)}};
    for (const auto& [fold, accuracy] : std::views::zip(run.folds, run.foldAccuracies())) {
        table.rows.push_back({{fold.name},
                              TextCell::count(fold.repeat),
                              TextCell::count(fold.trainingTracks),
                              TextCell::percent(accuracy)});
    }
    return table;
}

TextTable problemsTable(std::span<const Problem> problems) {
    TextTable table{Text::tr("Left out, or used only in part"), {Text::tr("File"), Text::tr("Problem")}};
    for (const Problem& problem : problems) {
        table.rows.push_back({{toText(problem.path)}, {problem.message}});
    }
    return table;
}

TextTable predictionsTable(const Run& run) {
    TextTable table{Text::tr("Predictions"),
                    {Text::tr("Track"), Text::tr("Fold"), Text::tr("Repeat"), Text::tr("True class"),
                     Text::tr("Predicted class"), Text::tr("Confidence")}};
    const bool hasWeights = run.hasWeights();
    if (hasWeights) {
        table.headers << Text::tr("Weight");
    }
    std::vector<TrackCredit> credits;
    for (const Prediction& prediction : run.predictions) {
        credits.push_back(prediction.credit);
        const Verdict& verdict = prediction.verdict;
        table.rows.push_back({{prediction.id},
                              {run.folds[prediction.fold].name},
                              TextCell::count(run.folds[prediction.fold].repeat),
                              {run.classes[prediction.truth]},
                              {run.classes[verdict.label]},
                              TextCell::percent(verdict.confidence())});
        if (hasWeights) {
            table.rows.back().push_back(TextCell::weightedCount(prediction.weight));
        }
    }
    insertCreditColumns(table, credits);
    return table;
}

} // namespace bellbird
