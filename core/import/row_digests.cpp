#include "core/import/row_digests.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace bellbird {

namespace {

struct Entries {
    std::vector<uint32_t> features;
    std::vector<double> values;
};

/// None for a row that is all zeros or missing.
Digest digestOfRow(std::span<const Subspace> subspaces, size_t row, Entries& entries) {
    Hasher hasher;
    bool saysAnything = false;
    for (const Subspace& subspace : subspaces) {
        if (subspace.kind() == Subspace::Kind::Text) {
            hasher.add(comparable(subspace.text(row)));
            saysAnything = saysAnything || !subspace.text(row).isEmpty();
            continue;
        }
        subspace.copyEntries(row, entries.features, entries.values);
        hasher.add(entries.values.size())
            .addBytes(std::as_bytes(std::span(entries.features)))
            .addBytes(std::as_bytes(std::span(entries.values)));
        saysAnything = saysAnything || !std::ranges::all_of(entries.values, isMissing);
    }
    return saysAnything ? hasher.digest() : Digest();
}

/// The logarithm of how many rows could be made of the values that some rows have in their first features.
double logOfPossibleRows(const Subspace& subspace, std::span<const size_t> rows) {
    constexpr size_t firstEntries = 32;
    std::vector<std::pair<uint32_t, double>> seen;
    Entries entries;
    for (const size_t row : rows) {
        subspace.copyEntries(row, entries.features, entries.values);
        for (size_t entry = 0; entry < std::min(firstEntries, entries.values.size()); ++entry) {
            if (!isMissing(entries.values[entry])) {
                seen.emplace_back(entries.features[entry], entries.values[entry]);
            }
        }
    }
    std::ranges::sort(seen);
    double sum = 0;
    for (auto first = seen.begin(); first != seen.end();) {
        const auto last = std::find_if(first, seen.end(), [&](const auto& one) { return one.first != first->first; });
        const bool hasZeros = last - first < std::ssize(rows);
        sum += std::log(static_cast<double>(std::unique(first, last) - first + (hasZeros ? 1 : 0)));
        first = last;
    }
    return sum;
}

/// Whether there are fewer possible rows than pairs of rows.
bool coincideByChance(const Dataset& dataset) {
    constexpr size_t sampled = 500;
    std::vector<size_t> rows;
    std::set<Digest> distinct;
    for (size_t row = 0; row < dataset.instances.size(); row += dataset.instances.size() / sampled + 1) {
        rows.push_back(row);
        distinct.insert(dataset.instances[row].content);
    }
    double possible = 0;
    for (const Subspace& subspace : dataset.subspaces) {
        if (subspace.kind() == Subspace::Kind::Text) {
            return false;
        }
        possible += logOfPossibleRows(subspace, rows);
    }
    return possible < 2 * std::log(static_cast<double>(distinct.size())) - std::numbers::ln2 ||
           (dataset.subspaces.size() == 1 && dataset.subspaces.front().width() == 1);
}

} // namespace

void digestRows(Dataset& dataset, const Context& context) {
    parallelChunks(dataset.instances.size(), 1024, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        Entries entries;
        for (size_t row = begin; row < end; ++row) {
            dataset.instances[row].content = digestOfRow(dataset.subspaces, row, entries);
        }
    });
    if (coincideByChance(dataset)) {
        for (Instance& instance : dataset.instances) {
            instance.content = {};
        }
    }
}

} // namespace bellbird
