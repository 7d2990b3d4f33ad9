#include "core/ensemble/discretise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace bellbird {

namespace {

/// x log2 x. Most sums of weights are small whole numbers, which are looked up.
double timesLog(double x) {
    static const auto table = [] {
        std::array<double, 4096> values{};
        for (size_t count = 1; count < values.size(); ++count) {
            values[count] = count * std::log2(count);
        }
        return values;
    }();
    if (x <= 0) {
        return 0;
    }
    const auto whole = static_cast<int>(std::min<double>(x, table.size() - 1));
    return whole == x ? table[whole] : x * std::log2(x);
}

struct Point {
    float value;
    uint32_t row;
};

/// The class weights on one side of a cut.
class Side {
public:
    explicit Side(size_t classes) : weights_(classes) {}

    void add(size_t label, double weight) {
        terms_ += timesLog(weights_[label] + weight) - timesLog(weights_[label]);
        weights_[label] += weight;
        total_ += weight;
    }
    double total() const { return total_; }
    /// The bits that the labels of all its rows take.
    double bits() const { return timesLog(total_) - terms_; }
    double classes() const {
        return std::ranges::count_if(weights_, [](double weight) { return weight > 0; });
    }

private:
    std::vector<double> weights_;
    double total_ = 0;
    double terms_ = 0;
};

Side sideOf(std::span<const Point> points, const Examples& examples) {
    Side side(examples.classes());
    for (const Point& point : points) {
        side.add(examples.labels[point.row], examples.weights[point.row]);
    }
    return side;
}

bool paysForItself(const Side& whole, const Side& below, const Side& above) {
    const auto tableBits = [](const Side& side) { return side.classes() * side.bits() / side.total(); };
    // log2(3^classes - 2), in a form that hundreds of classes do not overflow.
    const double classBits = whole.classes() * std::log2(3.0) + std::log2(1 - 2 * std::pow(3, -whole.classes()));
    const double price = std::log2(std::max(whole.total() - 1, 1.0)) + classBits - tableBits(whole) + tableBits(below) +
                         tableBits(above);
    return whole.bits() - below.bits() - above.bits() > std::max(price, 1e-9);
}

/// How many of the sorted points lie below the best cut, if it is worth making.
std::optional<size_t> findCut(std::span<const Point> points, const Examples& examples) {
    const Side whole = sideOf(points, examples);
    Side below(examples.classes());
    Side above = whole;
    std::optional<size_t> best;
    double fewestBits = whole.bits();
    for (size_t count = 1; count < points.size(); ++count) {
        const size_t row = points[count - 1].row;
        below.add(examples.labels[row], examples.weights[row]);
        above.add(examples.labels[row], -examples.weights[row]);
        if (const double bits = below.bits() + above.bits();
            bits < fewestBits && points[count - 1].value < points[count].value) {
            fewestBits = bits;
            best = count;
        }
    }
    if (best && paysForItself(whole, sideOf(points.first(*best), examples), sideOf(points.subspan(*best), examples))) {
        return best;
    }
    return std::nullopt;
}

} // namespace

BinnedColumn discretise(const Examples& examples, size_t feature) {
    std::vector<Point> points;
    for (size_t row = 0; row < examples.rows(); ++row) {
        if (const float value = examples.values.row(row)[feature]; !std::isnan(value)) {
            points.push_back({value, static_cast<uint32_t>(row)});
        }
    }
    std::ranges::sort(points, {}, &Point::value);
    const bool nominal = examples.schema->features[feature].isNominal();
    const auto endOfFirstLabel = [](std::span<const Point> rest) {
        const size_t count = std::ranges::upper_bound(rest, rest.front().value, {}, &Point::value) - rest.begin();
        return count < rest.size() ? std::optional(count) : std::nullopt;
    };

    std::vector<std::span<const Point>> bins;
    std::vector<std::span<const Point>> open(points.empty() ? 0 : 1, points);
    while (!open.empty()) {
        const auto range = open.back();
        open.pop_back();
        if (const auto cut = nominal ? endOfFirstLabel(range) : findCut(range, examples)) {
            open.push_back(range.subspan(*cut));
            open.push_back(range.first(*cut));
        } else {
            bins.push_back(range);
        }
    }
    BinnedColumn column{std::vector<uint32_t>(examples.rows(), bins.size()), bins.size() + 1};
    for (size_t bin = 0; bin < bins.size(); ++bin) {
        for (const Point& point : bins[bin]) {
            column.bins[point.row] = bin;
        }
    }
    return column;
}

double entropyOf(std::span<const double> cells) {
    double total = 0;
    double terms = 0;
    for (const double weight : cells) {
        total += weight;
        terms += timesLog(weight);
    }
    return (timesLog(total) - terms) / total;
}

} // namespace bellbird
