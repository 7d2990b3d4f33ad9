#pragma once

#include "core/learn/byte_matrix.h"
#include "core/learn/examples.h"

namespace bellbird {

/// Places rows, by one family of features, in a small space where distances mean something. Features are
/// standardised and clipped, with an indicator for each label and the mean for what is missing. Their principal
/// components are partly whitened, and far points are drawn in. Training points are then 1 apart in the mean square.
class FamilyEmbedding {
public:
    /// Learns from these rows of the examples.
    FamilyEmbedding(const Examples& examples, std::span<const size_t> rows, std::span<const size_t> features,
                    Eigen::Index components, const Context& context);
    FamilyEmbedding(const Json& json, const ExampleSchema& schema);
    Json toJson() const;

    Eigen::Index dimensions() const { return projection_.values.rows(); }
    /// A column for each of the rows.
    Matrix place(const InputRows& values, std::span<const size_t> rows) const;

private:
    struct Input {
        uint32_t feature;
        /// The label that it indicates, or negative for a number.
        float label;
        float mean;
        float scale;

        float valueIn(std::span<const float> row) const;
    };
    Matrix standardise(const InputRows& values, std::span<const size_t> rows) const;

    std::vector<Input> inputs_;
    ByteMatrix projection_;
    float scale_ = 1;
};

} // namespace bellbird
