#include "core/ensemble/feature_selection.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/ensemble/discretise.h"

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

constexpr double rounding = 1e-9;

/// A discrete column with its entropy.
class Variable {
public:
    Variable() = default;
    Variable(BinnedColumn column, std::span<const double> weights) : column_(std::move(column)), weights_(weights) {
        std::vector<double> cells(column_.count);
        for (size_t row = 0; row < weights.size(); ++row) {
            cells[column_.bins[row]] += weights[row];
        }
        entropy_ = entropyOf(cells);
    }

    double sharedBits(const Variable& other) const {
        const double bits = entropy_ + other.entropy_ - entropyOf(jointCells(other));
        return bits > rounding ? bits : 0;
    }
    double symmetricUncertainty(const Variable& other) const {
        const double bits = sharedBits(other);
        return bits > 0 ? 2 * bits / (entropy_ + other.entropy_) : 0;
    }

private:
    std::vector<double> jointCells(const Variable& other) const {
        constexpr size_t largestTable = 1 << 16;
        const auto addTo = [&](auto& cells) {
            for (size_t row = 0; row < weights_.size(); ++row) {
                cells[column_.bins[row] * other.column_.count + other.column_.bins[row]] += weights_[row];
            }
        };
        std::vector<double> cells;
        if (column_.count * other.column_.count <= largestTable) {
            cells.resize(column_.count * other.column_.count);
            addTo(cells);
        } else {
            std::map<size_t, double> occupied;
            addTo(occupied);
            std::ranges::transform(occupied, std::back_inserter(cells), [](const auto& cell) { return cell.second; });
        }
        return cells;
    }

    BinnedColumn column_;
    std::span<const double> weights_;
    double entropy_ = 0;
};

Variable classOf(const Examples& examples) {
    return {{examples.labels, examples.classes()}, examples.weights};
}

void forEachFeature(const Examples& examples, const Context& context,
                    const std::function<void(size_t, Variable)>& visit) {
    constexpr size_t featuresPerCacheLine = 16;
    parallelChunks(examples.features(), featuresPerCacheLine, [&](size_t begin, size_t end) {
        for (size_t feature = begin; feature < end; ++feature) {
            context.throwIfCancelled();
            visit(feature, {discretise(examples, feature), examples.weights});
        }
    });
}

/// Best first. Those with no merit are left out, unless none has any: then there is nothing to choose by.
std::vector<size_t> ranked(std::span<const double> merits) {
    std::vector<size_t> order = indicesBelow(merits.size());
    std::ranges::stable_sort(order, std::greater(), [&](size_t feature) { return merits[feature]; });
    if (merits[order.front()] > 0) {
        std::erase_if(order, [&](size_t feature) { return merits[feature] == 0; });
    }
    return order;
}

std::vector<size_t> predominantFeatures(const Examples& examples, size_t most, const Context& context) {
    const Variable label = classOf(examples);
    std::vector<Variable> variables(examples.features());
    std::vector<double> relevance(examples.features());
    forEachFeature(examples, context, [&](size_t feature, Variable variable) {
        relevance[feature] = variable.symmetricUncertainty(label);
        variables[feature] = std::move(variable);
    });
    std::vector<size_t> kept;
    for (const size_t feature : ranked(relevance)) {
        context.throwIfCancelled();
        const auto explainsIt = [&](size_t better) {
            return variables[better].symmetricUncertainty(variables[feature]) > relevance[feature] - rounding;
        };
        if (kept.size() < most && (relevance[feature] == 0 || std::ranges::none_of(kept, explainsIt))) {
            kept.push_back(feature);
        }
    }
    return kept;
}

} // namespace

std::vector<double> informationGains(const TrainingPart& part, const Context& context) {
    const Variable label = classOf(part.examples());
    std::vector<double> gains(part.examples().features());
    forEachFeature(part.examples(), context,
                   [&](size_t feature, const Variable& variable) { gains[feature] = variable.sharedBits(label); });
    return gains;
}

std::vector<size_t> selectFeatures(const TrainingPart& part, FeatureFilter filter, size_t most,
                                   const Context& context) {
    std::vector<size_t> kept = indicesBelow(part.examples().features());
    if (filter == FeatureFilter::InformationGain) {
        kept = ranked(informationGains(part, context));
        kept.resize(std::min(kept.size(), most));
    } else if (filter == FeatureFilter::FastCorrelation) {
        kept = predominantFeatures(part.examples(), most, context);
    }
    std::ranges::sort(kept);
    return kept;
}

} // namespace bellbird
