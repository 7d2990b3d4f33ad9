#include "core/map/collection_map.h"

#include "core/extract/extraction.h"

namespace bellbird {

namespace {

bool isOwn(const Dataset& dataset, const QString& name) {
    return std::ranges::contains(dataset.subspaces, name, &Subspace::name);
}

/// Where each of the `kept`, which are some of `all` in the same order, is in those.
std::vector<size_t> indicesIn(std::span<const Instance> all, std::span<const Instance> kept) {
    std::vector<size_t> indices;
    for (size_t index = 0; index < all.size() && indices.size() < kept.size(); ++index) {
        if (const Instance& next = kept[indices.size()];
            all[index].id == next.id && all[index].track.path == next.track.path) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace

std::optional<size_t> CollectionMap::pointOf(size_t instance) const {
    const auto found = std::ranges::lower_bound(instances, instance);
    return found != instances.end() && *found == instance ? std::optional<size_t>(found - instances.begin())
                                                          : std::nullopt;
}

std::vector<FeatureChoice> mapChoices(const Dataset& dataset) {
    std::vector<FeatureChoice> choices = featureChoices(dataset);
    std::erase_if(choices, [](const FeatureChoice& choice) { return !choice.canBeWritten; });
    std::ranges::stable_partition(choices, [&](const FeatureChoice& choice) { return isOwn(dataset, choice.name); });
    return choices;
}

QString usualMapFeatures(const Dataset& dataset) {
    if (dataset.isAll(Medium::Audio)) {
        return "timbre";
    }
    const std::vector<QString> usual = usualFeatures(dataset);
    return usual.empty() ? QString() : usual.front();
}

CollectionMap mapCollection(const Dataset& dataset, const MapRequest& request, const Cache& cache,
                            const Context& context) {
    const double extracting = isOwn(dataset, request.features) ? 0 : 0.9;
    Dataset usable = dataset;
    usable.problems.clear();
    std::vector<Subspace> subspaces =
        FeatureStore({request.features}, cache).subspacesOf(usable, context.part(extracting));
    const Context mapping = context.part(1 - extracting);
    FeatureSpace space(std::move(subspaces.at(0)), mapping.part(0.05));
    Projection projection = project(space, request.projection, request.seed, mapping.part(0.95));
    return {indicesIn(dataset.instances, usable.instances), std::move(space), std::move(projection),
            std::move(usable.problems)};
}

} // namespace bellbird
