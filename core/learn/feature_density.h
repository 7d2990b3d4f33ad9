#pragma once

#include "core/base/json_fwd.h"
#include "core/learn/examples.h"
#include "core/numeric/bell.h"

namespace bellbird {

enum class DensityShape : uint8_t { Normal, Kernel };

/// How one feature's values are distributed in each class, for naive Bayes. Immutable.
class FeatureDensity {
public:
    FeatureDensity() = default;
    /// `values` is the feature's column of the examples.
    FeatureDensity(std::span<const float> values, const InputFeature& feature, const Examples& examples,
                   DensityShape shape);
    static FeatureDensity fromJson(const Json& json, const InputFeature& feature, size_t classes);
    Json toJson() const;

    /// Adds each value's log-likelihood under each class to `sums`, which has a row for each class and a column for
    /// each value. A missing value adds nothing. The values are overwritten.
    void addLogLikelihoods(std::span<float> values, RowTable<float>& sums) const;

private:
    void countLabels(std::span<const float> values, size_t labels, const Examples& examples);
    void fitNormals(std::span<const float> positions, const Examples& examples);
    void fitKernels(std::span<const float> positions, const Examples& examples);
    void toPositions(std::span<float> values) const;
    float positionOfZero() const;
    void addFromKernels(size_t label, std::span<const float> positions, std::span<float> sums) const;

    /// A numeric value's position is the nearest integer to `value / step_ - origin_`.
    double step_ = 1;
    double origin_ = 0;
    UpperTail tail_ = UpperTail::Exact;
    /// One for each class, if the feature is numeric. Kernels use only the deviation.
    std::vector<Bell> bells_;
    /// The kernels' positions, class after class, and where each class's end.
    std::vector<float> centres_;
    std::vector<uint32_t> centreEnds_;
    /// Class after class, the logarithm of each kernel's share, or of each nominal label's.
    std::vector<float> logShares_;
};

} // namespace bellbird
