#pragma once

#include "core/learn/sorted_columns.h"

#include <array>

namespace bellbird {

/// The rows that a rule covers so far: those of its class, the positives, and then the negatives.
struct CoveredRows {
    std::vector<uint32_t> rows;
    std::vector<double> weights;
    size_t positives = 0;
    double positiveWeight = 0;
    /// ln((p + 1) / (t + 1)) for the weight p of the positives and t of all.
    double logPrecision = 0;
};

/// Upper limits to what any condition on a feature can gain, for many features at a time, so that few need be sorted.
///
/// A threshold that keeps j positives also keeps the negatives that come before the j-th positive in the feature's
/// order. Counting those takes one comparison a negative, on positions cut down to a byte. It serves one thread.
class GainCeilings {
public:
    static constexpr size_t featuresPerBlock = 64;
    /// A ceiling may be too low by this much for each unit of positive weight.
    static constexpr double precision = 5e-6;
    using Block = std::array<float, featuresPerBlock>;

    /// Positions as bytes, from lowest to highest; the greatest byte is a missing value.
    struct alignas(featuresPerBlock) Levels : std::array<int8_t, featuresPerBlock> {};
    /// The thresholds that keep from `fewest` positives up to those of the rung above, and at most `weight` of them.
    struct Rung {
        size_t fewest;
        float weight;
    };
    struct Exchange {
        uint32_t low;
        uint32_t high;
    };
    /// What the kernel is given for one block.
    struct Task {
        const Levels* levels;
        std::span<const uint32_t> positives;
        std::span<const uint32_t> negatives;
        std::span<const Exchange> network;
        std::span<const Rung> rungs;
        float lightestNegative;
        float logPrecision;
        Levels* sortedPositives;
    };

    GainCeilings(const SortedColumns& columns, const ExampleSchema& schema, const Context& context);

    /// They have positives and negatives, and stay as they are until the next call.
    void setRows(const CoveredRows& covered);
    /// In nats, for the features of one block. Conditions that cannot gain `floor` are left out of account.
    Block ofBlock(size_t block, double floor);

private:
    size_t rows_;
    /// For each block, for each row.
    std::vector<Levels> levels_;
    const CoveredRows* covered_ = nullptr;
    double lightestNegative_ = 0;
    std::vector<Rung> rungs_;
    /// Sorts as many values as there are positives.
    std::vector<Exchange> network_;
    std::vector<Levels> sortedPositives_;
};

} // namespace bellbird
