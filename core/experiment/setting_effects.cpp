#include "core/experiment/setting_effects.h"

#include "core/experiment/run.h"
#include "core/methods/grid.h"
#include "core/methods/method.h"

#include <QStringList>

#include <list>

namespace bellbird {

namespace {

/// Names the outermost condition that does not hold.
std::optional<QString> explainUnmetCondition(const Parameter& parameter, const Settings& settings) {
    if (!parameter.onlyWith || settings.matters(parameter)) {
        return std::nullopt;
    }
    const auto& [key, values] = *parameter.onlyWith;
    const Parameter& controlling = *std::ranges::find(settings.table(), key, &Parameter::id);
    if (auto cause = explainUnmetCondition(controlling, settings)) {
        return cause;
    }
    const QString required =
        values.empty() ? Text::tr("a number") : QStringList(values.begin(), values.end()).join(Text::tr(" or "));
    const QString form =
        controlling.isList ? Text::tr("%1 is \"%2\", which does not include %3") : Text::tr("%1 is \"%2\", and not %3");
    return form.arg(key, settings.text(key), required);
}

} // namespace

DatasetLookup makeListingLookup() {
    using Entry = std::pair<Sources, std::optional<Dataset>>;
    return [entries = std::make_shared<std::list<Entry>>()](const Experiment& experiment) -> const Dataset* {
        auto entry = std::ranges::find(*entries, experiment.sources, &Entry::first);
        if (entry == entries->end()) {
            entry = entries->emplace(entries->end(), experiment.sources, std::nullopt);
            try {
                entry->second = listFor(experiment.sources, experiment.settings, Context());
            } catch (const Error&) {
                return nullptr;
            }
        }
        const std::optional<Dataset>& dataset = entry->second;
        return dataset ? &*dataset : nullptr;
    };
}

SettingEffects::SettingEffects(const Experiment& experiment, DatasetLookup lookup)
    : experiment_(experiment), lookup_(std::move(lookup)) {}

SettingEffects::SettingEffects(const Run& run) : experiment_(run.experiment) {
    if (run.members.empty() || run.predictions.empty()) {
        return;
    }
    std::vector<Member> cells(run.members.size());
    std::ranges::transform(run.members, cells.begin(), &MemberRecord::member);
    std::erase(cells, ksvdMember());
    const std::vector<QString> subspaces = subspacesIn(cells);
    const bool hasTracks = !run.predictions.front().path.empty();
    shape_ = {.memberCount = run.members.size(),
              .hasSeveralSubspaces = subspaces.size() > 1 || std::ranges::contains(subspaces, fusedSubspace),
              .learners = learnersIn(cells),
              .usesAudioFeatureSets = hasTracks,
              .extractsFromAudio = hasTracks};
}

const SettingEffects::EnsembleShape* SettingEffects::getShape() const {
    const DatasetLookup lookup = std::exchange(lookup_, {});
    if (const Dataset* dataset = lookup ? lookup(experiment_) : nullptr) {
        std::vector<Member> cells;
        try {
            cells = tickedCells(experiment_.settings, *dataset);
        } catch (const UsageError&) {
            return nullptr; // The run reports the same error.
        }
        const std::vector<QString> subspaces = subspacesIn(cells);
        const auto isExtracted = [&](const QString& name) {
            return !std::ranges::contains(dataset->subspaces, name, &Subspace::name);
        };
        const auto isAudio = [](const Instance& instance) { return instance.track.medium() == Medium::Audio; };
        shape_ = {.memberCount = membersOf(experiment_.settings, cells).size(),
                  .hasSeveralSubspaces = subspaces.size() > 1,
                  .learners = learnersIn(cells),
                  .usesAudioFeatureSets = usesAudioFeatureSets(*dataset),
                  .extractsFromAudio =
                      std::ranges::any_of(subspaces, isExtracted) && std::ranges::any_of(dataset->instances, isAudio)};
    }
    return shape_ ? &*shape_ : nullptr;
}

std::optional<QString> SettingEffects::explainByShape(const QString& key) const {
    const auto lacks = [this](bool EnsembleShape::* property) {
        return getShape() != nullptr && !(getShape()->*property);
    };
    if (QStringList{"rule", "inner_folds", "selection"}.contains(key) && getShape() != nullptr &&
        getShape()->memberCount == 1) {
        return Text::tr("there is only one member, so nothing is combined");
    }
    if (key == u"fusion" && lacks(&EnsembleShape::hasSeveralSubspaces)) {
        return Text::tr("there is only one subspace");
    }
    if (key == u"audio_features" && lacks(&EnsembleShape::usesAudioFeatureSets)) {
        return Text::tr("the data has feature files or is not audio");
    }
    if (QStringList{"excerpt", "max_excerpts", "speed_change"}.contains(key) &&
        lacks(&EnsembleShape::extractsFromAudio)) {
        return Text::tr("no subspace is extracted from audio");
    }
    // The key of a learner's parameter is LEARNER.NAME.
    const QString learner = key.section(u'.', 0, 0);
    if (learner != key && experiment_.settings.text("without") != u"none" && getShape() != nullptr &&
        !std::ranges::contains(getShape()->learners, learner)) {
        return Text::tr("without excludes %1 from every subspace").arg(learner);
    }
    return std::nullopt;
}

std::optional<QString> SettingEffects::explainNoEffect(const Parameter& parameter) const {
    if ((parameter.id == u"folds" || parameter.id == u"split") && !experiment_.sources.test.empty()) {
        return Text::tr("a test set is supplied");
    }
    if (auto cause = explainUnmetCondition(parameter, experiment_.settings)) {
        return cause;
    }
    return hasGrid(experiment_.settings) ? explainByShape(parameter.id) : std::nullopt;
}

std::optional<QString> SettingEffects::explainNoEffectOnTraining(const Parameter& parameter) const {
    // Groups shape the inner folds, and a fold column is excluded from the features.
    if (parameter.id == u"group" || (parameter.id == u"folds" && getFoldColumn(experiment_.settings))) {
        return std::nullopt;
    }
    if (std::ranges::contains(evaluationParameters(), parameter.id, &Parameter::id)) {
        return Text::tr("train fits all of the data and evaluates nothing");
    }
    return explainNoEffect(parameter);
}

} // namespace bellbird
