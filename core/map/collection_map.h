#pragma once

#include "core/cache/cache.h"
#include "core/extract/feature_choice.h"
#include "core/map/projection.h"

namespace bellbird {

struct MapRequest {
    /// The name of one feature set, or of one of the data's own subspaces.
    QString features;
    ProjectionKind projection = ProjectionKind::Umap;
    Seed seed;
};

/// A collection laid out in a plane. Its points are the instances that have the features.
struct CollectionMap {
    /// For each point, its index in the dataset; ascending.
    std::vector<size_t> instances;
    FeatureSpace space;
    Projection projection;
    /// Why the other instances have no point.
    std::vector<Problem> problems;

    std::optional<size_t> pointOf(size_t instance) const;
};

/// The features in which this data can be mapped, the data's own first.
std::vector<FeatureChoice> mapChoices(const Dataset& dataset);

/// The one of those to begin with.
QString usualMapFeatures(const Dataset& dataset);

/// Takes a surveyed dataset. Features of tracks come from the cache, or are extracted into it.
CollectionMap mapCollection(const Dataset& dataset, const MapRequest& request, const Cache& cache,
                            const Context& context);

} // namespace bellbird
