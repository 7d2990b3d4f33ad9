#include "app/cli/commands.h"
#include "core/base/json.h"
#include "core/experiment/experiment.h"
#include "core/features/feature_sets.h"

#include <QStringList>

#include <ranges>

// The text is Markdown, since the manual's parameter reference is this very text.
namespace bellbird::cli {

namespace {

Json parameterJson(const Parameter& parameter) {
    Json json = {
        {"key", parameter.id}, {"label", parameter.label}, {"accepts", parameter.accepted()}, {"help", parameter.help}};
    std::visit([&](const auto& value) { json["default"] = value; }, parameter.initial);
    return json;
}

QString differencesText(const Preset& preset, const Preset& original) {
    QStringList changes;
    for (const auto& [own, other] : std::views::zip(preset.parameters, original.parameters)) {
        if (own.initial != other.initial) {
            changes << QString("`%1=%2`").arg(own.id, valueText(own.initial));
        }
    }
    return Text::tr("It has the settings of %1, with %2.").arg(original.id, changes.join(u", "));
}

QString presetsReport(const std::vector<Preset>& presets) {
    QStringList lines;
    for (const Preset& preset : presets) {
        lines << u"## " + preset.id + u": " + preset.title << "" << preset.description;
        const Preset& first = *std::ranges::find(presets, preset.makeMethod, &Preset::makeMethod);
        if (&first != &preset) {
            lines << "" << differencesText(preset, first) << "";
            continue;
        }
        QString section;
        for (const Parameter& parameter : preset.parameters) {
            if (parameter.section != section) {
                section = parameter.section;
                lines << "" << u"### " + section << "";
            }
            lines << Text::tr("- `%1=%2` (%3): %4.")
                         .arg(parameter.id, valueText(parameter.initial),
                              parameter.unit.isEmpty() ? parameter.label : parameter.label + u", " + parameter.unit,
                              parameter.accepted())
                  << u"  " + parameter.help;
        }
        lines << "";
    }
    return lines.join(u'\n').trimmed();
}

Json featureSetsJson() {
    Json all = Json::array();
    for (const Extractor& extractor : extractors()) {
        for (const FeatureSet& set : extractor.sets) {
            all.push_back({{"id", set.id},
                           {"family", extractor.id},
                           {"title", set.title},
                           {"help", set.help},
                           {"size", set.attributes.size()},
                           {"needs", extractor.input == FeatureInput::Sound ? "sound" : "notes"}});
        }
    }
    return all;
}

QString featureSetsReport() {
    QStringList lines{u"## " + Text::tr("Feature sets")};
    for (const Extractor& extractor : extractors()) {
        const QString input = extractor.input == FeatureInput::Sound
                                  ? Text::tr("From audio.")
                                  : Text::tr("From MIDI files or transcribed audio.");
        lines << "" << u"### " + extractor.id + u": " + extractor.title << "" << input << "";
        for (const FeatureSet& set : extractor.sets) {
            const QString size = Text::tr(", %n value(s)", nullptr, static_cast<int>(set.attributes.size()));
            lines << QString("- `%1` (%2%3): %4").arg(set.id, set.title, set.attributes.empty() ? "" : size, set.help);
        }
    }
    return lines.join(u'\n');
}

} // namespace

void list(const Arguments& arguments, const Context& /*context*/) {
    Json all = Json::array();
    for (const Preset& preset : presets()) {
        Json parameters = Json::array();
        std::ranges::transform(preset.parameters, std::back_inserter(parameters), parameterJson);
        all.push_back({{"id", preset.id},
                       {"title", preset.title},
                       {"description", preset.description},
                       {"parameters", parameters}});
    }
    print(arguments, {{"presets", all}, {"features", featureSetsJson()}},
          presetsReport(presets()) + u"\n\n" + featureSetsReport());
}

} // namespace bellbird::cli
