#pragma once

#include <vector>

namespace bellbird {

class Subspace;

/// An affine map, applied in double precision, after which single precision resolves the variation in a column.
struct ColumnScaling {
    double offset = 0;
    /// A power of two, so that multiplication is exact.
    double factor = 1;

    double apply(double value) const { return (value - offset) * factor; }
    double invert(double scaled) const { return scaled / factor + offset; }
    bool isIdentity() const { return offset == 0 && factor == 1; }
};

/// A scaling for each feature, from the median and the median absolute deviation of a sample of the instances. It is
/// the identity for a nominal or constant feature, and for one whose offset and scale suit single precision already.
std::vector<ColumnScaling> fitColumnScalings(const Subspace& subspace);

} // namespace bellbird
