#include "core/learn/feature_density.h"

#include "core/base/json.h"
#include "core/learn/probability.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bellbird {
namespace {

/// Positions stay within this, so that their squares are finite.
constexpr double farthest = 1e9;

struct Spread {
    float least = std::numeric_limits<float>::infinity();
    float greatest = -std::numeric_limits<float>::infinity();
    size_t distinct = 0;
};

/// Counts the distinct values in a sparse hash table, which is several times faster than sorting them.
Spread spreadOf(std::span<const float> values) {
    constexpr uint32_t vacant = ~0U; // a NaN
    const auto bits = static_cast<unsigned>(std::bit_width(values.size())) + 3;
    std::vector<uint32_t> table(size_t{1} << bits, vacant);
    Spread spread;
    for (const float value : values) {
        if (std::isnan(value)) {
            continue;
        }
        const auto key = std::bit_cast<uint32_t>(value + 0.0F); // turns -0 into 0
        size_t slot = (key * uint64_t{0x9E3779B97F4A7C15}) >> (64 - bits);
        while (table[slot] != vacant && table[slot] != key) {
            slot = (slot + 1) & (table.size() - 1);
        }
        spread.distinct += table[slot] == vacant ? 1 : 0;
        table[slot] = key;
        spread.least = std::min(spread.least, value);
        spread.greatest = std::max(spread.greatest, value);
    }
    return spread;
}

/// In steps.
constexpr double gridTolerance = 0.01;

bool areEquallySpaced(std::span<const float> values, double minimum, double step) {
    return std::ranges::none_of(values, [&](float value) {
        const double position = (value - minimum) / step;
        return std::abs(position - std::rint(position)) > gridTolerance;
    });
}

float atLeastSlimmest(double deviation) {
    return std::max(static_cast<float>(std::min(deviation, farthest)), Bell::leastDeviation);
}

} // namespace

FeatureDensity::FeatureDensity(std::span<const float> values, const InputFeature& feature, const Examples& examples,
                               DensityShape shape) {
    if (feature.isNominal()) {
        countLabels(values, feature.labels.size(), examples);
        return;
    }
    const auto [least, greatest, distinct] = spreadOf(values);
    step_ = distinct > 1 ? (static_cast<double>(greatest) - least) / (distinct - 1) : 0.01;
    // On a grid through 0, equally spaced values can be ties that round together: -1 and 1 both round to 0.
    if (distinct > 1 && areEquallySpaced(values, least, step_)) {
        origin_ = least / step_;
    } else if (distinct > 0) {
        origin_ = std::rint(least / step_);
    }
    // A grid through 0 keeps its integer origin exactly.
    origin_ = std::abs(std::remainder(origin_, 1)) < gridTolerance ? std::rint(origin_) : origin_;
    std::vector<float> positions(values.begin(), values.end());
    toPositions(positions);
    if (shape == DensityShape::Normal) {
        fitNormals(positions, examples);
    } else {
        fitKernels(positions, examples);
    }
}

void FeatureDensity::toPositions(std::span<float> values) const {
    roundToSteps(values, step_, origin_, farthest);
}

/// Where a class with no known value is centred.
float FeatureDensity::positionOfZero() const {
    return static_cast<float>(std::clamp(-origin_, -farthest, farthest));
}

void FeatureDensity::countLabels(std::span<const float> values, size_t labels, const Examples& examples) {
    std::vector<double> counts(examples.classes() * labels, 1);
    for (size_t row = 0; row < values.size(); ++row) {
        if (!std::isnan(values[row])) {
            counts[examples.labels[row] * labels + static_cast<size_t>(values[row])] += examples.weights[row];
        }
    }
    for (size_t first = 0; first < counts.size(); first += labels) {
        scaleToSumOne(std::span(counts).subspan(first, labels));
    }
    for (const double share : counts) {
        logShares_.push_back(static_cast<float>(std::log(share)));
    }
}

void FeatureDensity::fitNormals(std::span<const float> positions, const Examples& examples) {
    struct Moments {
        double weight;
        double sum;
        double squares;
    };
    std::vector<Moments> byClass(examples.classes());
    for (size_t row = 0; row < positions.size(); ++row) {
        if (const double position = positions[row]; !std::isnan(position)) {
            const double weight = examples.weights[row];
            Moments& moments = byClass[examples.labels[row]];
            moments.weight += weight;
            moments.sum += weight * position;
            moments.squares += weight * position * position;
        }
    }
    bells_.reserve(byClass.size());
    for (const auto& [weight, sum, squares] : byClass) {
        const double mean = weight > 0 ? sum / weight : positionOfZero();
        const double variance = weight > 0 ? std::max(squares / weight - mean * mean, 0.0) : 0;
        bells_.push_back({static_cast<float>(mean), atLeastSlimmest(std::sqrt(variance))});
    }
}

void FeatureDensity::fitKernels(std::span<const float> positions, const Examples& examples) {
    std::vector<std::vector<std::pair<float, double>>> byClass(examples.classes());
    for (size_t row = 0; row < positions.size(); ++row) {
        if (!std::isnan(positions[row])) {
            byClass[examples.labels[row]].emplace_back(positions[row], examples.weights[row]);
        }
    }
    for (auto& weighted : byClass) {
        if (weighted.empty()) {
            weighted.emplace_back(positionOfZero(), 1);
        }
        std::ranges::sort(weighted);
        std::vector<double> weights;
        for (const auto& [position, weight] : weighted) {
            if (weights.empty() || position != centres_.back()) {
                centres_.push_back(position);
                weights.push_back(0);
            }
            weights.back() += weight;
        }
        const double total = std::ranges::fold_left(weights, 0.0, std::plus());
        for (const double weight : weights) {
            logShares_.push_back(static_cast<float>(std::log(weight) - std::log(total)));
        }
        centreEnds_.push_back(static_cast<uint32_t>(centres_.size()));
        bells_.push_back({0, atLeastSlimmest((weighted.back().first - weighted.front().first) / std::sqrt(total))});
    }
}

void FeatureDensity::addLogLikelihoods(std::span<float> values, RowTable<float>& sums) const {
    if (bells_.empty()) {
        const size_t labels = logShares_.size() / sums.rows();
        for (size_t label = 0; label < sums.rows(); ++label) {
            for (size_t i = 0; i < values.size(); ++i) {
                sums.row(label)[i] +=
                    std::isnan(values[i]) ? 0 : logShares_[label * labels + static_cast<size_t>(values[i])];
            }
        }
        return;
    }
    toPositions(values);
    for (size_t label = 0; label < sums.rows(); ++label) {
        if (centres_.empty()) {
            addLogMasses(bells_[label], tail_, values, sums.row(label));
        } else {
            addFromKernels(label, values, sums.row(label));
        }
    }
}

void FeatureDensity::addFromKernels(size_t label, std::span<const float> positions, std::span<float> sums) const {
    const size_t first = label > 0 ? centreEnds_[label - 1] : 0;
    std::vector<float> terms(centreEnds_[label] - first);
    for (size_t i = 0; i < positions.size(); ++i) {
        if (!std::isnan(positions[i])) {
            std::copy_n(&logShares_[first], terms.size(), terms.begin());
            // A kernel's mass at the position is the mass at the kernel's centre of a bell around the position.
            addLogMasses({positions[i], bells_[label].deviation}, tail_,
                         std::span(centres_).subspan(first, terms.size()), terms);
            sums[i] += logSumExp(terms);
        }
    }
}

Json FeatureDensity::toJson() const {
    return {{"step", step_},
            {"origin", origin_},
            {"exact_tail", tail_ == UpperTail::Exact},
            {"bells", packArray<Bell>(bells_)},
            {"centres", packArray<float>(centres_)},
            {"ends", packArray<uint32_t>(centreEnds_)},
            {"shares", packArray<float>(logShares_)}};
}

FeatureDensity FeatureDensity::fromJson(const Json& json, const InputFeature& feature, size_t classes) {
    FeatureDensity density;
    auto& [step, origin, tail, bells, centres, ends, logShares] = density;
    step = json.at("step");
    origin = json.at("origin");
    tail = json.value("exact_tail", false) ? UpperTail::Exact : UpperTail::Truncated;
    bells = unpackArray<Bell>(json.at("bells"));
    centres = unpackArray<float>(json.at("centres"));
    ends = unpackArray<uint32_t>(json.at("ends"));
    logShares = unpackArray<float>(json.at("shares"));

    const auto isWithinReach = [](float number) { return std::abs(number) <= farthest; };
    expect(step > 0 && std::isfinite(step) && std::isfinite(origin));
    expect(std::ranges::all_of(centres, isWithinReach) && std::ranges::all_of(logShares, isWithinReach));
    expect(std::ranges::all_of(bells, [&](Bell bell) {
        return isWithinReach(bell.mean) && isWithinReach(bell.deviation) && bell.deviation >= Bell::leastDeviation;
    }));
    if (feature.isNominal()) {
        expect(bells.empty() && logShares.size() == classes * feature.labels.size());
        return density;
    }
    expect(bells.size() == classes && logShares.size() == centres.size());
    expect(centres.empty() ? ends.empty()
                           : ends.size() == classes && ends.front() > 0 && ends.back() == centres.size() &&
                                 std::ranges::adjacent_find(ends, std::greater_equal()) == ends.end());
    return density;
}

} // namespace bellbird
