#pragma once

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/random.h"
#include "core/numeric/product_table.h"

#include <vector>

namespace bellbird {

/// Describes `patches` material by a dictionary. Patches of eight frames are whitened and scaled to unit length, and
/// what their products with each atom have above a threshold is pooled, for either sign. Immutable.
class PatchCoder {
public:
    /// Learns the whitening and a K-SVD dictionary from these excerpts alone.
    static PatchCoder fit(std::span<const std::span<const float>> excerpts, Seed seed, const Context& context);
    static PatchCoder fromJson(const Json& json);
    Json toJson() const;

    size_t width() const { return 2 * atoms_.rows(); }
    void describe(std::span<const float> excerpt, std::span<float> values) const;

private:
    PatchCoder(std::vector<float> mean, PaddedMatrix whitening, PaddedMatrix atoms);
    /// A row for each patch.
    PaddedMatrix whitened(std::span<const float> excerpt) const;

    std::vector<float> mean_;
    PaddedMatrix whitening_;
    PaddedMatrix atoms_;
    ProductTable whiteningTable_;
    ProductTable atomTable_;
};

} // namespace bellbird
