#pragma once

#include "core/base/json_fwd.h"
#include "core/numeric/dense.h"

namespace bellbird {

/// A matrix whose rows are whole multiples of their own steps, from -127 to 127, and so take a byte a value.
struct ByteMatrix {
    Matrix values;

    static ByteMatrix rounded(const Matrix& exact);
    static ByteMatrix fromJson(const Json& json);
    Json toJson() const;
};

} // namespace bellbird
