#pragma once

#include "core/dataset/column_scaling.h"
#include "core/dataset/subspace.h"
#include "core/features/bag_of_words.h"

namespace bellbird {

struct Neighbour {
    size_t index = 0;
    float distance = 0;
};

/// A subspace's instances as points between which Euclidean distance means something. A quantity is standardised, a
/// nominal feature gives a coordinate of 0 or 1 for each of its values, and a text gives its tf-idf vector. What is
/// missing lies at the mean. Points are made when asked for, so this holds no copy of the data. Immutable.
///
/// It looks at all instances and at no label. It is for looking at data, and nothing that is scored may learn from it.
class FeatureSpace {
public:
    /// Throws Error if there is nothing in which the instances differ, or too much.
    FeatureSpace(Subspace subspace, const Context& context);

    size_t size() const { return subspace_.instances(); }
    size_t dimensions() const { return means_.size(); }
    /// Fills a column of `dimensions` values for each instance. The mean of all points is the origin.
    void copyPoints(std::span<const size_t> instances, float* columns) const;
    /// The `count` others that are nearest, in order, by comparing with every one.
    std::vector<Neighbour> nearestTo(size_t instance, size_t count, const Context& context) const;

private:
    /// Before standardisation. `features` is room for the row.
    void copyRaw(size_t instance, std::vector<double>& features, std::span<double> point) const;
    void measure(const Context& context);

    Subspace subspace_;
    /// For each feature; these keep the squares of extreme values within the range of a double.
    std::vector<ColumnScaling> columnScalings_;
    std::optional<BagOfWords> words_;
    /// Where each feature's coordinates begin, and then their number.
    std::vector<size_t> starts_;
    std::vector<double> means_;
    std::vector<double> scales_;
};

} // namespace bellbird
