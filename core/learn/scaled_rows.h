#pragma once

#include "core/learn/range_scaling.h"
#include "core/learn/stored_parts.h"
#include "core/learn/training_part.h"
#include "core/numeric/product_table.h"

#include <optional>

namespace bellbird {

/// The indices of the examples, class after class and otherwise in their own order.
std::vector<size_t> orderByClass(const Examples& examples);

/// The training rows as neighbours and SVMs use them: in `orderByClass`, and scaled. All such classifiers from one
/// training part share one, in memory and when stored. Immutable.
class ScaledRows {
public:
    static std::shared_ptr<const ScaledRows> of(const TrainingPart& part);
    static std::shared_ptr<const ScaledRows> fromJson(const Json& json, const ExampleSchema& schema, PartReader& parts);
    Json toJson(PartWriter& parts) const;

    size_t rows() const { return values_.rows(); }
    size_t classes() const { return classStarts_.size() - 1; }
    /// A class's rows end where the next one's start.
    size_t classStart(size_t label) const { return classStarts_[label]; }
    size_t classSize(size_t label) const { return classStart(label + 1) - classStart(label); }
    std::vector<size_t> presentClasses() const;
    std::span<const uint32_t> labels() const { return labels_; }
    std::span<const double> weights() const { return weights_; }

    /// With their nominal and missing values.
    const PaddedMatrix& values() const { return values_; }
    /// For each column of a padded row; 0 unless it is nominal.
    std::span<const float> labelCounts() const { return labelCounts_; }
    /// With neither nominal nor missing values, `vectors` and `values` are the same.
    bool isPlain() const { return !encoded_; }
    const PaddedMatrix& vectors() const { return encoded_ ? *encoded_ : values_; }
    const ProductTable& table() const { return table_; }
    std::span<const float> squaredLengths() const { return std::span(squaredLengths_).first(rows()); }

    /// Other rows, from `begin` to `end`, in the form of `values`.
    PaddedMatrix scale(const InputRows& rows, size_t begin, size_t end) const;
    const VectorEncoding& encoding() const { return encoding_; }

private:
    ScaledRows(RangeScaling scaling, PaddedMatrix values, std::vector<uint32_t> labels, std::vector<double> weights,
               const ExampleSchema& schema);

    RangeScaling scaling_;
    PaddedMatrix values_;
    std::vector<uint32_t> labels_;
    std::vector<double> weights_;
    VectorEncoding encoding_;
    std::optional<PaddedMatrix> encoded_;
    ProductTable table_;
    std::vector<float> squaredLengths_;
    std::vector<float> labelCounts_;
    std::vector<size_t> classStarts_;
};

/// Queries are taken this many at a time.
inline constexpr size_t queryBlockRows = 96;

/// Some consecutive queries, scaled, with the products of their vectors and those of the training rows.
struct QueryBlock {
    size_t firstQuery = 0;
    PaddedMatrix values;
    std::vector<float> squaredLengths;
    /// A row for each query, and at least a column for each training row.
    PaddedMatrix products;
};

/// Visits all blocks, in parallel. Up to 64 MiB of them stay with the batch, for the next classifier with these rows.
void forEachQueryBlock(const std::shared_ptr<const ScaledRows>& rows, const QueryBatch& queries, const Context& context,
                       const std::function<void(const QueryBlock&)>& visit);

} // namespace bellbird
