#include "core/extract/feature_choice.h"

#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace {

/// Whether the extractor can read a track.
auto readableBy(const Extractor& extractor) {
    return [input = extractor.input](const Instance& instance) {
        const Medium medium = instance.track.medium();
        return medium == Medium::Audio || (medium == Medium::Midi && input == FeatureInput::NoteList);
    };
}

bool suits(const Extractor& extractor, const Dataset& dataset) {
    return std::ranges::any_of(dataset.instances, readableBy(extractor));
}

std::optional<size_t> findSubspace(const Dataset& dataset, const QString& name) {
    const auto found = std::ranges::find(dataset.subspaces, comparable(name),
                                         [](const Subspace& subspace) { return comparable(subspace.name()); });
    return found == dataset.subspaces.end() ? std::nullopt : std::optional<size_t>(found - dataset.subspaces.begin());
}

QString offerOf(const Dataset& dataset) {
    QStringList names;
    for (const FeatureChoice& choice : featureChoices(dataset)) {
        names << choice.name;
    }
    return Text::tr("this data offers %1").arg(names.join(u", "));
}

ChosenFeatures resolve(const RegisteredSet& registered, const Dataset& dataset) {
    const QString& id = registered.set().id;
    if (const auto own = findSubspace(dataset, id)) {
        return *own;
    }
    if (!suits(*registered.extractor, dataset)) {
        const QString need = registered.extractor->input == FeatureInput::Sound
                                 ? Text::tr("the features \"%1\" need audio; %2")
                                 : Text::tr("the features \"%1\" need audio or MIDI files; %2");
        throw UsageError(need.arg(id, offerOf(dataset)));
    }
    return registered;
}

template <class Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (!std::ranges::contains(items, item)) {
        items.push_back(item);
    }
}

FeatureChoice choiceOf(const Subspace& subspace) {
    const bool text = subspace.kind() == Subspace::Kind::Text;
    return {subspace.name(), subspace.name(),
            text ? Text::tr("The words of each track's text.") : Text::tr("Columns that came with the data."),
            Text::tr("From the data"), text ? 0 : subspace.width()};
}

} // namespace

std::vector<QString> splitFeatureNames(const QString& list) {
    std::vector<QString> names;
    for (const QString& part : list.split(u',')) {
        if (!part.trimmed().isEmpty()) {
            names.push_back(part.trimmed());
        }
    }
    return names;
}

std::vector<FeatureChoice> featureChoices(const Dataset& dataset) {
    std::vector<FeatureChoice> choices;
    const bool hasTracks = !dataset.isAll(Medium::None); // spares a long table a search for each extractor
    for (const Extractor& extractor : extractors()) {
        if (!hasTracks || !suits(extractor, dataset)) {
            continue;
        }
        for (const FeatureSet& set : extractor.sets) {
            if (!findSubspace(dataset, set.id)) {
                choices.push_back(
                    {set.id, set.title, set.help, extractor.title, set.attributes.size(), set.rawValues == 0});
            }
        }
    }
    std::ranges::transform(dataset.subspaces, std::back_inserter(choices), choiceOf);
    return choices;
}

std::vector<QString> usualFeatures(const Dataset& dataset) {
    std::vector<QString> names;
    for (const Extractor& extractor : extractors()) {
        if (std::ranges::all_of(dataset.instances, readableBy(extractor))) {
            std::ranges::transform(extractor.sets, std::back_inserter(names), &FeatureSet::id);
            return names;
        }
    }
    std::ranges::transform(dataset.subspaces, std::back_inserter(names), &Subspace::name);
    return names;
}

std::vector<ChosenFeatures> chooseFeatures(std::span<const QString> names, const Dataset& dataset) {
    std::vector<ChosenFeatures> chosen;
    for (const QString& name : names) {
        if (const auto own = findSubspace(dataset, name)) {
            addOnce<ChosenFeatures>(chosen, *own);
            continue;
        }
        const std::vector<RegisteredSet> sets = findFeatureSets(name);
        if (sets.empty()) {
            throw UsageError(Text::tr("there are no features named \"%1\"; %2").arg(name, offerOf(dataset)));
        }
        for (const RegisteredSet& set : sets) {
            addOnce(chosen, resolve(set, dataset));
        }
    }
    return chosen;
}

std::vector<RegisteredSet> chooseFeatureSets(std::span<const QString> names) {
    std::vector<RegisteredSet> chosen;
    for (const QString& name : names) {
        const std::vector<RegisteredSet> sets = findFeatureSets(name);
        if (sets.empty()) {
            throw UsageError(Text::tr("the features \"%1\" cannot be computed from a track").arg(name));
        }
        for (const RegisteredSet& set : sets) {
            addOnce(chosen, set);
        }
    }
    return chosen;
}

} // namespace bellbird
