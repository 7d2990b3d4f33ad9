#include "core/learn/intersection_kernel.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace bellbird {

BinIndex::BinIndex(std::span<const Histogram> rows, size_t bins) : rows_(rows.size()), starts_(bins + 2) {
    for (const Histogram& row : rows) {
        for (const HistogramBin& bin : row) {
            ++starts_[bin.index + 2];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (uint32_t row = 0; row < rows.size(); ++row) {
        for (const HistogramBin& bin : rows[row]) {
            entries_[starts_[bin.index + 1]++] = {row, bin.value};
        }
    }
    for (size_t bin = 0; bin < bins; ++bin) {
        std::ranges::sort(std::span(entries_).subspan(starts_[bin], of(bin).size()), {},
                          [](const Entry& entry) { return std::pair(entry.value, entry.row); });
    }
}

void BinIndex::intersect(const Histogram& histogram, std::span<float> kernel) const {
    std::ranges::fill(kernel, 0.0F);
    for (const auto [index, value] : histogram) {
        for (const Entry& entry : of(index)) {
            kernel[entry.row] += std::min(entry.value, value);
        }
    }
}

FastIntersection::FastIntersection(const BinaryMachine& machine, const BinIndex& positives, const BinIndex& negatives)
    : bias_(machine.bias) {
    std::vector<float> weights(positives.rows() + negatives.rows());
    for (const auto& support : machine.supports) {
        weights[support.row] = support.weight;
    }
    struct Step {
        float value;
        float weight;
    };
    std::vector<Step> steps;
    const auto addSteps = [&](std::span<const BinIndex::Entry> entries, size_t firstRow) {
        for (const auto& entry : entries) {
            if (const float weight = weights[firstRow + entry.row]; weight != 0) {
                steps.push_back({entry.value, weight});
            }
        }
    };
    for (size_t bin = 0; bin < positives.bins(); ++bin) {
        steps.clear();
        addSteps(positives.of(bin), 0);
        const auto middle = std::ssize(steps);
        addSteps(negatives.of(bin), positives.rows());
        std::ranges::inplace_merge(steps, steps.begin() + middle, {}, &Step::value);

        starts_.push_back(pieces_.size());
        double base = 0;
        double slope = std::ranges::fold_left(steps, 0.0, [](double sum, Step step) { return sum + step.weight; });
        for (const auto [value, weight] : steps) {
            pieces_.push_back({value, static_cast<float>(base), static_cast<float>(slope)});
            base += static_cast<double>(weight) * value;
            slope -= weight;
        }
        pieces_.push_back({std::numeric_limits<float>::infinity(), static_cast<float>(base), 0});
    }
    starts_.push_back(pieces_.size());
    pieces_.shrink_to_fit();
}

double FastIntersection::decide(const Histogram& histogram) const {
    double decision = bias_;
    for (const auto [bin, value] : histogram) {
        const auto pieces = std::span(pieces_).subspan(starts_[bin], starts_[bin + 1] - starts_[bin]);
        const Piece& piece = *std::ranges::lower_bound(pieces, value, {}, &Piece::upTo);
        decision += piece.base + static_cast<double>(piece.slope) * value;
    }
    return decision;
}

} // namespace bellbird
