#include "core/evaluate/confusion.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {

namespace {

std::optional<double> ratio(double part, double total) {
    return total > 0 ? std::optional(part / total) : std::nullopt;
}

} // namespace

void Confusion::addRow(size_t truth, const std::vector<size_t>& counts, double weight) {
    for (size_t predicted = 0; predicted < counts.size(); ++predicted) {
        counts_[truth][predicted] += counts[predicted] * weight;
    }
}

double Confusion::total() const {
    double sum = 0;
    for (const auto& row : counts_) {
        sum = std::reduce(row.begin(), row.end(), sum);
    }
    return sum;
}

double Confusion::correct() const {
    double sum = 0;
    for (size_t label = 0; label < counts_.size(); ++label) {
        sum += counts_[label][label];
    }
    return sum;
}

double Confusion::accuracy() const {
    return ratio(correct(), total()).value_or(0);
}

double Confusion::computeBalancedAccuracy() const {
    return meanScores().recall.value_or(0);
}

double Confusion::computeMajorityBaseline() const {
    double maxSupport = 0;
    for (const auto& row : counts_) {
        maxSupport = std::max(maxSupport, std::reduce(row.begin(), row.end()));
    }
    return ratio(maxSupport, total()).value_or(0);
}

Confusion::Scores Confusion::scoresOf(size_t label) const {
    const double actual = std::reduce(counts_[label].begin(), counts_[label].end());
    double predicted = 0;
    for (const auto& row : counts_) {
        predicted += row[label];
    }
    const double hits = counts_[label][label];
    return {actual, ratio(hits, predicted), ratio(hits, actual), ratio(2 * hits, actual + predicted)};
}

Confusion::Scores Confusion::meanScores() const {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    size_t tested = 0;
    for (size_t label = 0; label < counts_.size(); ++label) {
        if (const Scores scores = scoresOf(label); scores.support > 0) {
            precision += scores.precision.value_or(0);
            recall += scores.recall.value_or(0);
            f1 += scores.f1.value_or(0);
            ++tested;
        }
    }
    return {total(), ratio(precision, tested), ratio(recall, tested), ratio(f1, tested)};
}

} // namespace bellbird
