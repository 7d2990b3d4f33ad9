#include "app/gui/experiment/experiment_facts.h"

#include "app/gui/paths.h"
#include "core/experiment/run.h"
#include "core/methods/protocol.h"
#include "core/sweep/sweep_effects.h"

namespace bellbird::gui {

namespace {

/// What the facts need to know besides the settings.
struct DataProperties {
    bool hasAudio = false;
    /// The dataset has folds or a split of its own, which `folds=auto` uses.
    bool hasFolds = false;
    std::function<bool(const Parameter&)> hasEffect;
};

bool isNews(const Parameter& parameter, const Settings& settings, const DataProperties& data) {
    // The learners' many options, whose IDs have a dot, are news only where they were changed.
    const bool minor =
        parameter.id.contains(u'.') || parameter.id == u"train_on" || (parameter.id == u"ksvd" && !data.hasAudio);
    return data.hasEffect(parameter) && (!minor || settings.value(parameter.id) != parameter.initial);
}

QString describeValue(const Parameter& parameter, const Settings& settings, const DataProperties& data) {
    if (parameter.id == u"folds" && settings.text("folds") == u"auto") {
        return data.hasFolds ? Text::tr("The dataset's own")
                             : Text::tr("%1 (automatic)").arg(getRandomFoldCount(settings).value_or(0));
    }
    return parameter.display(settings.value(parameter.id));
}

Fact sweptFact(const Sweep& sweep, const SweepAxis& axis) {
    const Parameter parameter = sweep.parameterOf(axis);
    QStringList values;
    for (const QString& value : axis.values) {
        values << parameter.display(parameter.parse(value));
    }
    return {parameter.label, values.join(u" · "), parameter.help};
}

std::vector<Fact> factsOf(const Sweep& sweep, const DataProperties& data) {
    const Experiment& experiment = sweep.base;
    const auto isSwept = [&](const QString& key) { return std::ranges::contains(sweep.axes, key, &SweepAxis::key); };
    QStringList datasets{namesOf(experiment.sources.data)};
    for (const Sources& sources : sweep.otherDatasets) {
        datasets << namesOf(sources.data);
    }
    std::vector<Fact> facts{{Text::tr("Data"), datasets.join(u" · ")}};
    if (!experiment.sources.test.empty()) {
        facts.push_back({Text::tr("Test set"), namesOf(experiment.sources.test)});
    }
    if (!isSwept("seed")) {
        facts.push_back({Text::tr("Seed"), QString::number(experiment.seed.value)});
    }
    if (!sweep.axes.empty()) {
        facts.push_back({Text::tr("Sweep")});
    }
    for (const SweepAxis& axis : sweep.axes) {
        facts.push_back(sweptFact(sweep, axis));
    }
    QString section;
    for (const Parameter& parameter : experiment.settings.table()) {
        if (isSwept(parameter.id) || !isNews(parameter, experiment.settings, data)) {
            continue;
        }
        if (std::exchange(section, parameter.section) != parameter.section) {
            facts.push_back({section});
        }
        facts.push_back({parameter.label, describeValue(parameter, experiment.settings, data), parameter.help});
    }
    return facts;
}

} // namespace

std::vector<Fact> factsOf(const Run& run) {
    const SettingEffects effects(run);
    const DataProperties data{
        .hasAudio = !run.predictions.empty() && !run.predictions.front().path.empty(),
        .hasFolds = run.import && !run.import->folds.selected.selector.isEmpty(),
        .hasEffect = [&](const Parameter& parameter) { return !effects.explainNoEffect(parameter); }};
    return factsOf(Sweep{run.experiment}, data);
}

std::vector<Fact> factsOf(const Sweep& sweep, const Dataset& dataset) {
    const IneffectiveSettings ineffective =
        findIneffectiveSettings(sweep, [&](const Experiment& /*experiment*/) { return &dataset; });
    const DataProperties data{
        .hasAudio = dataset.isAll(Medium::Audio),
        .hasFolds = !dataset.foldColumn.isEmpty(),
        .hasEffect = [&](const Parameter& parameter) { return !ineffective.contains(parameter.id); }};
    return factsOf(sweep, data);
}

} // namespace bellbird::gui
