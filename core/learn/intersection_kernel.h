#pragma once

#include "core/learn/kernel_svm.h"
#include "core/numeric/histogram.h"

// The histogram-intersection kernel, K(a, b) = sum over bins of min(a, b).
namespace bellbird {

/// Histograms arranged by bin, so that a kernel value costs only the bins that both sides use.
class BinIndex {
public:
    struct Entry {
        uint32_t row;
        float value;
    };

    BinIndex(std::span<const Histogram> rows, size_t bins);

    size_t rows() const { return rows_; }
    size_t bins() const { return starts_.size() - 2; }
    /// The rows that use a bin, by rising value.
    std::span<const Entry> of(size_t bin) const {
        return std::span(entries_).subspan(starts_[bin], starts_[bin + 1] - starts_[bin]);
    }
    /// Writes K(histogram, row) for every row.
    void intersect(const Histogram& histogram, std::span<float> kernel) const;

private:
    size_t rows_;
    std::vector<size_t> starts_;
    std::vector<Entry> entries_;
};

/// A machine's exact decision value at one binary search a bin (Maji, Berg and Malik 2008).
class FastIntersection {
public:
    FastIntersection() = default;
    /// The machine's supports are rows of the indices, counted through the first and on through the second.
    FastIntersection(const BinaryMachine& machine, const BinIndex& positives, const BinIndex& negatives);

    double decide(const Histogram& histogram) const;

private:
    /// Up to the value `upTo`, from the piece before, a bin adds base + slope * value.
    struct Piece {
        float upTo;
        float base;
        float slope;
    };

    double bias_ = 0;
    std::vector<uint32_t> starts_;
    std::vector<Piece> pieces_;
};

} // namespace bellbird
