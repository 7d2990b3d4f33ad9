#include "core/sweep/sweep_effects.h"

namespace bellbird {

namespace {

IneffectiveSettings findIneffective(const Sweep& sweep, ParameterTable candidates, const DatasetLookup& lookup) {
    IneffectiveSettings causes;
    for (size_t point = 0; point < sweep.pointCount() && !candidates.empty(); ++point) {
        const Experiment experiment = sweep.experimentAt(point);
        const SettingEffects effects(experiment, lookup);
        std::erase_if(candidates, [&](const Parameter& parameter) {
            const std::optional<QString> cause = effects.explainNoEffect(parameter);
            if (cause) {
                causes.emplace(parameter.id, *cause);
            } else {
                causes.erase(parameter.id);
            }
            return !cause;
        });
    }
    return causes;
}

ParameterTable selectParameters(const Settings& settings, std::span<const QString> keys) {
    ParameterTable parameters = settings.table();
    std::erase_if(parameters, [&](const Parameter& parameter) { return !std::ranges::contains(keys, parameter.id); });
    return parameters;
}

[[noreturn]] void throwNoEffect(const QString& key, const QString& cause) {
    throw UsageError(Text::tr("the setting %1 has no effect: %2").arg(key, cause));
}

} // namespace

IneffectiveSettings findIneffectiveSettings(const Sweep& sweep, const DatasetLookup& lookup) {
    return findIneffective(sweep, sweep.base.settings.table(), lookup);
}

void requireEffect(const Sweep& sweep, std::span<const QString> keys, const DatasetLookup& lookup) {
    const IneffectiveSettings causes = findIneffective(sweep, selectParameters(sweep.base.settings, keys), lookup);
    if (!causes.empty()) {
        throwNoEffect(causes.begin()->first, causes.begin()->second);
    }
}

void requireEffectOnTraining(const Experiment& experiment, std::span<const QString> keys, const DatasetLookup& lookup) {
    const SettingEffects effects(experiment, lookup);
    for (const Parameter& parameter : selectParameters(experiment.settings, keys)) {
        if (const std::optional<QString> cause = effects.explainNoEffectOnTraining(parameter)) {
            throwNoEffect(parameter.id, *cause);
        }
    }
}

Sweep resetIneffectiveSettings(Sweep sweep, const DatasetLookup& lookup) {
    Settings& settings = sweep.base.settings;
    ParameterTable changed = settings.table();
    std::erase_if(changed, [&](const Parameter& parameter) {
        return settings.value(parameter.id) == parameter.initial &&
               !std::ranges::contains(sweep.axes, parameter.id, &SweepAxis::key);
    });
    const IneffectiveSettings ineffective = findIneffective(sweep, changed, lookup);
    for (const Parameter& parameter : changed) {
        if (ineffective.contains(parameter.id)) {
            settings.set(parameter.id, valueText(parameter.initial));
        }
    }
    std::erase_if(sweep.axes, [&](const SweepAxis& axis) { return ineffective.contains(axis.key); });
    return sweep;
}

} // namespace bellbird
