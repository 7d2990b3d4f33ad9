#include "core/experiment/presets.h"

#include "core/methods/ensemble_config.h"
#include "core/methods/ensemble_method.h"
#include "core/methods/ensemble_model.h"
#include "core/methods/ksvd_method.h"
#include "core/methods/ksvd_model.h"

namespace bellbird {

namespace {

using Defaults = std::initializer_list<std::pair<const char*, const char*>>;

ParameterTable joined(ParameterTable table, const ParameterTable& more) {
    table.append_range(more);
    return table;
}

template <class Fitted>
std::shared_ptr<const Pipeline> load(const Json& json, const Settings& settings) {
    return std::make_shared<Fitted>(Fitted::fromJson(json, settings));
}

Preset ensemblePreset(const QString& id, const QString& title, const QString& description, Defaults defaults) {
    ParameterTable table = joined(evaluationParameters(FullDataProtocol::NotOffered), ensembleParameters());
    for (const auto& [key, value] : defaults) {
        Parameter& parameter = *std::ranges::find(table, key, &Parameter::id);
        parameter.initial = parameter.parse(value);
    }
    return {id, title, description, std::move(table), makeEnsembleMethod, load<EnsembleModel>};
}

Preset kernelPreset(const QString& id, const QString& title, const QString& description, const char* sets,
                    const char* speedChange) {
    return ensemblePreset(id, title, description,
                          {{"audio_features", sets},
                           {"learners", "krr"},
                           {"fusion", "early"},
                           {"excerpt", "15"},
                           {"speed_change", speedChange}});
}

} // namespace

std::vector<Preset> presets() {
    return {
        {"ksvd", Text::tr("K-SVD sparse coding"),
         Text::tr("A dictionary of spectra for each class, histograms of their use, and an SVM with the "
                  "histogram-intersection kernel (Cabrera and Pieronczyk 2013)."),
         joined(ksvdParameters(), evaluationParameters()), makeKsvdMethod, load<KsvdModel>},
        ensemblePreset("cartesian", Text::tr("Cartesian ensemble"),
                       Text::tr("Each of several learners on each of several feature subspaces, combined by a "
                                "weighted vote (Lidy et al. 2010)."),
                       {}),
        kernelPreset("best", Text::tr("Most accurate"),
                     Text::tr("Kernel ridge regression on timbre, rhythm and pitch, with calibrated probabilities."),
                     "texture,tonal,envelopes", "7"),
        kernelPreset("fast", Text::tr("Fast and accurate"),
                     Text::tr("Kernel ridge regression on fewer features, without speed augmentation."),
                     "texture,tonal", "0")};
}

Preset getDefaultPreset() {
    return presetNamed("fast");
}

Settings keepEvaluationSettings(const Preset& preset, const Settings& previous) {
    Settings settings(preset.parameters);
    for (const Parameter& parameter : evaluationParameters()) {
        try {
            settings.set(parameter.id, previous.text(parameter.id));
        } catch (const UsageError&) {
            continue; // Only K-SVD accepts protocol=full-data.
        }
    }
    return settings;
}

} // namespace bellbird
