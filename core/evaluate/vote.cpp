#include "core/evaluate/vote.h"

#include "core/base/indices.h"

#include <algorithm>

namespace bellbird {

namespace {

/// The nearest distribution that has `winner` on top: pools it with those above it, from the top down.
void levelWithWinner(std::vector<double>& probabilities, size_t winner) {
    constexpr double lead = 1e-6;
    std::vector<size_t> order = indicesBelow(probabilities.size());
    std::erase(order, winner);
    std::ranges::stable_sort(order, std::greater(), [&](size_t label) { return probabilities[label]; });
    double level = probabilities[winner];
    size_t pooled = 0;
    for (; pooled < order.size() && probabilities[order[pooled]] >= level; ++pooled) {
        level += (probabilities[order[pooled]] - level) / static_cast<double>(pooled + 2);
    }
    for (const size_t label : std::span(order).first(pooled)) {
        probabilities[label] = level - lead;
    }
    probabilities[winner] = level + lead * static_cast<double>(pooled);
}

} // namespace

Verdict voteOfWindows(std::span<const std::vector<double>> windowProbabilities) {
    const size_t classes = windowProbabilities.front().size();
    Verdict verdict{0, std::vector<double>(classes), std::vector<size_t>(classes)};
    for (const auto& window : windowProbabilities) {
        ++verdict.votes[std::ranges::max_element(window) - window.begin()];
        for (size_t label = 0; label < classes; ++label) {
            verdict.probabilities[label] += window[label] / static_cast<double>(windowProbabilities.size());
        }
    }
    const auto standing = [&](size_t label) { return std::pair(verdict.votes[label], verdict.probabilities[label]); };
    for (size_t label = 1; label < classes; ++label) {
        verdict.label = standing(label) > standing(verdict.label) ? label : verdict.label;
    }
    levelWithWinner(verdict.probabilities, verdict.label);
    return verdict;
}

} // namespace bellbird
