#include "core/dataset/attribute_summary.h"

#include "core/dataset/dataset.h"

#include <QHash>

#include <algorithm>

namespace bellbird {

namespace {

struct Cell {
    double value;
    double weight;
    size_t classIndex;
};

AttributeSummary::Statistics statisticsOf(std::span<const Cell> sorted) {
    // The squares of doubles need the exponent range of a long double.
    long double weight = 0;
    long double sum = 0;
    for (const Cell& cell : sorted) {
        weight += cell.weight;
        sum += static_cast<long double>(cell.weight) * cell.value;
    }
    const long double mean = sum / weight;
    long double squares = 0;
    for (const Cell& cell : sorted) {
        squares += cell.weight * (cell.value - mean) * (cell.value - mean);
    }
    return {sorted.front().value, sorted.back().value, static_cast<double>(mean),
            weight > 1 ? static_cast<double>(std::sqrt(squares / (weight - 1))) : missingValue};
}

/// Of equal width, by Scott's rule.
std::vector<AttributeSummary::Bar> intervalsFor(const AttributeSummary::Statistics& statistics, size_t values) {
    constexpr double mostBars = 100;
    const double range = statistics.maximum - statistics.minimum;
    const double width = 3.49 * statistics.deviation / std::cbrt(static_cast<double>(values));
    const double count = width > 0 && std::isfinite(width) ? std::clamp(std::round(range / width), 1.0, mostBars) : 1;
    std::vector<AttributeSummary::Bar> bars(static_cast<size_t>(count));
    for (size_t bar = 0; bar < bars.size(); ++bar) {
        bars[bar].low = std::lerp(statistics.minimum, statistics.maximum, static_cast<double>(bar) / count);
        bars[bar].high = std::lerp(statistics.minimum, statistics.maximum, static_cast<double>(bar + 1) / count);
    }
    return bars;
}

void fillBars(std::span<const Cell> sorted, AttributeSummary& summary) {
    for (AttributeSummary::Bar& bar : summary.bars) {
        bar.weightByClass.resize(summary.classes.size() + 1);
    }
    size_t bar = 0;
    for (const Cell& cell : sorted) {
        while (bar + 1 < summary.bars.size() && cell.value > summary.bars[bar].high) {
            ++bar;
        }
        ++summary.bars[bar].count;
        summary.bars[bar].weightByClass[cell.classIndex] += cell.weight;
    }
}

/// The cells that are not missing, by value. Equal texts get equal values.
std::vector<Cell> sortedCells(const Dataset& dataset, const Subspace& subspace, size_t feature,
                              std::span<const QString> classes) {
    QHash<QString, size_t> indexOf;
    for (const QString& name : classes) {
        indexOf.insert(name, indexOf.size());
    }
    QHash<QString, double> firstValueOf{{QString(), missingValue}};
    std::vector<Cell> cells;
    for (size_t row = 0; row < subspace.instances(); ++row) {
        double value = subspace.value(row, feature);
        if (subspace.attribute(feature).type == Attribute::Type::String) {
            value = *firstValueOf.tryEmplace(subspace.attribute(feature).text(value), value).iterator;
        }
        if (const Instance& instance = dataset.instances[row]; !isMissing(value)) {
            cells.push_back({value, instance.weight, indexOf.value(instance.label, classes.size())});
        }
    }
    std::ranges::stable_sort(cells, {}, &Cell::value);
    return cells;
}

} // namespace

AttributeSummary summariseAttribute(const Dataset& dataset, const Subspace& subspace, size_t feature) {
    const Attribute& attribute = subspace.attribute(feature);
    AttributeSummary summary{
        .name = attribute.name, .type = attribute.type, .rows = subspace.instances(), .classes = dataset.classes()};
    const std::vector<Cell> cells = sortedCells(dataset, subspace, feature, summary.classes);
    summary.missing = summary.rows - cells.size();
    for (size_t index = 0; index < cells.size(); ++index) {
        const bool isFirst = index == 0 || cells[index - 1].value != cells[index].value;
        const bool isLast = index + 1 == cells.size() || cells[index + 1].value != cells[index].value;
        summary.distinct += isFirst ? 1 : 0;
        summary.unique += isFirst && isLast ? 1 : 0;
    }
    if (attribute.isQuantity() && !cells.empty()) {
        summary.statistics = statisticsOf(cells);
        summary.bars = intervalsFor(*summary.statistics, cells.size());
    } else if (attribute.type == Attribute::Type::Nominal) {
        for (const QString& label : attribute.labels) {
            const auto index = static_cast<double>(summary.bars.size());
            summary.bars.push_back({label, index, index});
        }
    }
    if (!summary.bars.empty()) {
        fillBars(cells, summary);
    }
    return summary;
}

} // namespace bellbird
