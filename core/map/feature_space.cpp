#include "core/map/feature_space.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <Eigen/Core>

namespace bellbird {

namespace {

constexpr size_t mostDimensions = 100'000;

/// An outlier that exceeds the range of a float after scaling is missing, as it is for learners.
void copyScaledRow(const Subspace& subspace, size_t instance, std::span<const ColumnScaling> scalings,
                   std::span<double> values) {
    subspace.copyRow(instance, values);
    for (size_t feature = 0; feature < values.size(); ++feature) {
        const double scaled = scalings[feature].apply(values[feature]);
        values[feature] = std::abs(scaled) <= std::numeric_limits<float>::max() ? scaled : missingValue;
    }
}

} // namespace

FeatureSpace::FeatureSpace(Subspace subspace, const Context& context) : subspace_(std::move(subspace)), starts_{0} {
    if (subspace_.hasExcerpts()) {
        throw Error(
            Text::tr("The features \"%1\" exist only within a run, and cannot be mapped.").arg(subspace_.name()));
    }
    if (subspace_.kind() == Subspace::Kind::Text) {
        words_ =
            BagOfWords::fit(subspace_, std::views::iota(0UZ, size()) | std::ranges::to<std::vector>(), context.part(0));
        starts_.push_back(words_->words().size());
    } else {
        for (size_t feature = 0; feature < subspace_.width(); ++feature) {
            const Attribute& attribute = subspace_.attribute(feature);
            starts_.push_back(starts_.back() + (attribute.isQuantity() ? 1 : attribute.labels.size()));
        }
    }
    if (starts_.back() > mostDimensions) {
        throw Error(Text::tr("The features \"%1\" have %L2 dimensions, and a map takes at most %L3.")
                        .arg(subspace_.name())
                        .arg(starts_.back())
                        .arg(mostDimensions));
    }
    columnScalings_ = fitColumnScalings(subspace_);
    measure(context);
    if (std::ranges::all_of(scales_, [](double scale) { return scale == 0; })) {
        throw Error(
            Text::tr("The features \"%1\" are the same throughout, so there is nothing to map.").arg(subspace_.name()));
    }
}

void FeatureSpace::copyRaw(size_t instance, std::vector<double>& features, std::span<double> point) const {
    if (words_) {
        std::ranges::copy(words_->describe(subspace_.text(instance)), point.begin());
        return;
    }
    if (subspace_.kind() == Subspace::Kind::Numeric) {
        copyScaledRow(subspace_, instance, columnScalings_, point);
        return;
    }
    features.resize(subspace_.width());
    copyScaledRow(subspace_, instance, columnScalings_, features);
    for (size_t feature = 0; feature < features.size(); ++feature) {
        const double value = features[feature];
        const bool asItIs = isMissing(value) || subspace_.attribute(feature).isQuantity();
        for (size_t at = starts_[feature]; at < starts_[feature + 1]; ++at) {
            point[at] = asItIs ? value : static_cast<double>(at - starts_[feature] == value);
        }
    }
}

// Welford's updates, which leave a constant exactly without variance.
void FeatureSpace::measure(const Context& context) {
    means_.resize(starts_.back());
    std::vector<double> counts(dimensions());
    std::vector<double> squares(dimensions());
    std::vector<double> features;
    std::vector<double> point(dimensions());
    for (size_t instance = 0; instance < size(); ++instance) {
        copyRaw(instance, features, point);
        for (size_t at = 0; at < point.size(); ++at) {
            if (!isMissing(point[at])) {
                const double offset = point[at] - means_[at];
                means_[at] += offset / ++counts[at];
                squares[at] += offset * (point[at] - means_[at]);
            }
        }
        context.advance(1.0 / size());
    }
    scales_.resize(dimensions());
    for (size_t feature = 0; feature + 1 < starts_.size(); ++feature) {
        const bool standardised = !words_ && subspace_.attribute(feature).isQuantity();
        for (size_t at = starts_[feature]; at < starts_[feature + 1]; ++at) {
            if (squares[at] > 0) {
                scales_[at] = standardised ? std::sqrt(counts[at] / squares[at]) : 1;
            }
        }
    }
}

void FeatureSpace::copyPoints(std::span<const size_t> instances, float* columns) const {
    std::vector<double> features;
    std::vector<double> point(dimensions());
    for (const size_t instance : instances) {
        copyRaw(instance, features, point);
        for (size_t at = 0; at < point.size(); ++at) {
            *columns++ = isMissing(point[at]) ? 0 : static_cast<float>((point[at] - means_[at]) * scales_[at]);
        }
    }
}

std::vector<Neighbour> FeatureSpace::nearestTo(size_t instance, size_t count, const Context& context) const {
    Eigen::VectorXf origin(dimensions());
    copyPoints({&instance, 1}, origin.data());
    std::vector<Neighbour> all(size());
    parallelChunks(size(), 64, [&](size_t begin, size_t end) {
        Eigen::MatrixXf points(dimensions(), end - begin);
        copyPoints(std::views::iota(begin, end) | std::ranges::to<std::vector>(), points.data());
        for (size_t other = begin; other < end; ++other) {
            all[other] = {other, (points.col(other - begin) - origin).norm()};
        }
        context.advance(static_cast<double>(end - begin) / size());
    });
    all.erase(all.begin() + instance);
    const auto last = all.begin() + std::min(count, all.size());
    std::ranges::partial_sort(all, last, {}, [](const Neighbour& one) { return std::pair(one.distance, one.index); });
    return {all.begin(), last};
}

} // namespace bellbird
