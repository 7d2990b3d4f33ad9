#include "core/learn/linear_histogram_svm.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/evaluate/folds.h"
#include "core/learn/cost_trials.h"

#include <Eigen/Core>

#include <set>

namespace bellbird {

namespace {

using Example = HistogramSvm::Example;
using Knots = LinearHistogramSvm::Knots;
constexpr size_t knotCount = LinearHistogramSvm::knotCount;

/// In equal ratios over the usual values, since most are small.
Knots knotsFor(std::span<const Example> examples) {
    constexpr size_t mostLookedAt = 2000;
    std::vector<float> values;
    for (size_t index = 0; index < examples.size(); index += examples.size() / mostLookedAt + 1) {
        std::ranges::transform(*examples[index].histogram, std::back_inserter(values), &HistogramBin::value);
    }
    std::ranges::sort(values);
    const float low = values.empty() ? 1 : values[values.size() / 10];
    const float high = std::max(2 * low, values.empty() ? 1 : values[values.size() * 999 / 1000]);
    Knots knots{};
    for (size_t knot = 1; knot < knotCount; ++knot) {
        knots[knot] = low * std::pow(high / low, static_cast<float>(knot - 1) / (knotCount - 2));
    }
    return knots;
}

/// A bin's value, between two knots.
struct Place {
    /// Of the lower knot among a machine's weights.
    uint32_t weight;
    float upperShare;
    float value;
};

std::vector<Place> placesOf(const Histogram& histogram, const Knots& knots) {
    std::vector<Place> places;
    places.reserve(histogram.size());
    for (const HistogramBin bin : histogram) {
        const float value = std::min(bin.value, knots.back());
        const size_t lower = std::lower_bound(knots.begin() + 1, knots.end() - 1, value) - knots.begin() - 1;
        places.push_back({static_cast<uint32_t>(bin.index * knotCount + lower),
                          (value - knots[lower]) / (knots[lower + 1] - knots[lower]), value});
    }
    return places;
}

float sumAt(std::span<const float> weights, std::span<const Place> places) {
    float sum = 0;
    for (const Place& place : places) {
        sum += weights[place.weight] + place.upperShare * (weights[place.weight + 1] - weights[place.weight]);
    }
    return sum;
}

/// The kernel is min(a, b) wherever a or b is a knot.
class Training final : public LinearRows {
public:
    Training(std::span<const Example> examples, const HistogramSvm::Options& options, const Knots& knots, Seed seed)
        : bins_(options.bins), knots_(knots), rowsByClass_(options.classes) {
        std::vector<Membership> members;
        for (const Example& example : examples) {
            rowsByClass_[example.label].push_back(members.size());
            members.push_back({example.label, example.group});
            float length = 0;
            for (const Place& place : places_.emplace_back(placesOf(*example.histogram, knots))) {
                length += std::lerp(knots[place.weight % knotCount], place.value, place.upperShare);
            }
            lengths_.push_back(length);
        }
        folds_ = assignFolds(members, CostTrials::folds, seed);
    }

    size_t weightCount() const override { return bins_ * knotCount; }
    float squaredLength(size_t row) const override { return lengths_[row]; }
    float product(std::span<const float> weights, size_t row) const override { return sumAt(weights, places_[row]); }
    void add(std::span<float> weights, float step, size_t row) const override {
        using Function = Eigen::Array<float, knotCount, 1>;
        const Function knots = Function::Map(knots_.data());
        for (const Place& place : places_[row]) {
            Function::Map(&weights[place.weight / knotCount * knotCount]) += step * knots.min(place.value);
        }
    }

    std::vector<LinearExample> sidesOf(ClassPair pair, double cost) const {
        std::vector<LinearExample> sides;
        for (const size_t label : {pair.first, pair.second}) {
            for (const uint32_t row : rowsByClass_[label]) {
                sides.push_back({row, label == pair.first, cost});
            }
        }
        return sides;
    }

    std::vector<Decision> heldOut(ClassPair pair, double cost, const Context& context) const {
        return heldOutDecisions(*this, sidesOf(pair, cost), folds_, context);
    }

private:
    size_t bins_;
    Knots knots_;
    std::vector<std::vector<Place>> places_;
    std::vector<float> lengths_;
    std::vector<std::vector<uint32_t>> rowsByClass_;
    std::vector<size_t> folds_;
};

double chooseCost(const Training& training, std::span<const ClassPair> pairs, const Context& context) {
    CostTrials trials;
    parallelFor(pairs.size(), [&](size_t index) {
        trials.add([&](double cost) { return training.heldOut(pairs[index], cost, context); });
        context.advance(1.0 / pairs.size());
    });
    return trials.best();
}

bool allFinite(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

} // namespace

size_t LinearHistogramSvm::bytesFor(size_t classes, size_t bins) {
    return classes * (classes - 1) / 2 * bins * sizeof(Knots);
}

LinearHistogramSvm LinearHistogramSvm::fit(std::span<const Example> examples, const HistogramSvm::Options& options,
                                           Seed seed, const Context& context) {
    std::set<size_t> present;
    for (const Example& example : examples) {
        present.insert(example.label);
    }
    LinearHistogramSvm svm;
    svm.knots_ = knotsFor(examples);
    svm.classes_ = options.classes;
    svm.present_.assign_range(present);
    const Training training(examples, options, svm.knots_, seed);
    const std::vector<ClassPair> pairs = pairsOf(svm.present_);
    const double choosingShare = options.cost ? 0 : CostTrials::share;
    svm.cost_ = options.cost ? *options.cost : chooseCost(training, pairs, context.part(choosingShare));
    svm.pairs_.resize(pairs.size());
    parallelFor(pairs.size(), [&](size_t index) {
        svm.pairs_[index] = {solveLinear(training, training.sidesOf(pairs[index], svm.cost_), context),
                             calibrate(training.heldOut(pairs[index], svm.cost_, context))};
        context.advance((1 - choosingShare) / pairs.size());
    });
    return svm;
}

std::vector<double> LinearHistogramSvm::probabilities(const Histogram& histogram) const {
    const std::vector<Place> places = placesOf(histogram, knots_);
    std::vector<double> firstWins(pairs_.size());
    std::ranges::transform(pairs_, firstWins.begin(), [&](const Pair& pair) {
        return pair.sigmoid(pair.machine.bias + sumAt(pair.machine.weights, places));
    });
    return couplePairs(firstWins, present_, classes_);
}

Json LinearHistogramSvm::toJson() const {
    Json pairs = Json::array();
    for (const auto& [machine, sigmoid] : pairs_) {
        pairs.push_back({{"weights", packArray<float>(machine.weights)},
                         {"bias", machine.bias},
                         {"slope", sigmoid.slope},
                         {"offset", sigmoid.offset}});
    }
    return {{"cost", cost_}, {"knots", knots_}, {"present", present_}, {"pairs", std::move(pairs)}};
}

LinearHistogramSvm LinearHistogramSvm::fromJson(const Json& json, size_t classes, size_t bins) {
    LinearHistogramSvm svm;
    svm.cost_ = json.at("cost");
    svm.knots_ = json.at("knots");
    svm.classes_ = classes;
    svm.present_ = json.at("present").get<std::vector<size_t>>();
    const auto rises = [](const auto& values) {
        return std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
    };
    expect(allFinite(svm.knots_) && svm.knots_.front() == 0 && rises(svm.knots_));
    expect(!svm.present_.empty() && svm.present_.back() < classes && rises(svm.present_));
    for (const Json& stored : json.at("pairs")) {
        Pair pair{{unpackArray<float>(stored.at("weights")), stored.at("bias")},
                  {stored.at("slope"), stored.at("offset")}};
        expect(pair.machine.weights.size() == bins * knotCount && allFinite(pair.machine.weights));
        expect(std::isfinite(pair.machine.bias + pair.sigmoid.slope + pair.sigmoid.offset));
        svm.pairs_.push_back(std::move(pair));
    }
    expect(svm.pairs_.size() == svm.present_.size() * (svm.present_.size() - 1) / 2);
    return svm;
}

} // namespace bellbird
