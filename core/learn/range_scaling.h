#pragma once

#include "core/base/json_fwd.h"
#include "core/learn/examples.h"
#include "core/numeric/padded_matrix.h"

namespace bellbird {

/// A feature's least and greatest known value; both 0 if it has none.
struct ValueRange {
    float least;
    float greatest;
};

std::vector<ValueRange> valueRanges(const InputRows& values);

bool hasMissing(std::span<const float> row);

/// Maps each numeric feature's training range onto [0, 1], and a constant feature onto 0.
/// Other values may fall outside. Nominal and missing values stay as they are.
class RangeScaling {
public:
    RangeScaling(std::vector<ValueRange> ranges, const ExampleSchema& schema);
    static RangeScaling fromJson(const Json& json, const ExampleSchema& schema);
    Json toJson() const;

    void scale(std::span<const float> row, std::span<float> scaled) const;

private:
    std::vector<ValueRange> ranges_;
    std::vector<double> origins_;
    std::vector<double> factors_;
};

/// Turns scaled rows into plain vectors. A missing value becomes the training mean or commonest label, and a nominal
/// feature an indicator for each label seen in training: only one if it has two labels, none if it never varied.
class VectorEncoding {
public:
    VectorEncoding(const PaddedMatrix& scaled, std::span<const double> weights, const ExampleSchema& schema);

    /// Throws Error if the result would exceed 2 GiB.
    PaddedMatrix encode(const PaddedMatrix& scaled) const;

private:
    struct Nominal {
        size_t feature;
        /// Each label's indicator; 0, which is a feature's own column, for none.
        std::vector<size_t> columns;
    };
    void addNominal(size_t feature, std::span<const double> labelWeights);

    std::vector<float> fills_;
    std::vector<Nominal> nominals_;
    size_t columns_;
};

} // namespace bellbird
