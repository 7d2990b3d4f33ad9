#include "core/import/restatement.h"

#include "core/base/random.h"
#include "core/dataset/column_roles.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace bellbird {

namespace {

/// Numbers texts that differ in more than case and blanks. An empty text is missing.
template <class TextOf>
std::vector<double> numbered(std::span<const Instance> instances, TextOf textOf, std::vector<QString>& keys) {
    QHash<QString, double> bySpelling{{QString(), missingValue}};
    QHash<QString, double> byComparable;
    std::vector<double> numbers;
    for (const Instance& instance : instances) {
        const auto [number, isNew] = bySpelling.tryEmplace(std::invoke(textOf, instance));
        if (isNew) {
            *number = *byComparable.tryEmplace(comparable(number.key()), static_cast<double>(keys.size())).iterator;
            keys.resize(byComparable.size(), nameKey(number.key()));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

bool soundsLikeLabel(const QString& name) {
    return std::ranges::any_of(std::array{u"label", u"class", u"genre", u"target"},
                               [&](QStringView word) { return name.contains(word, Qt::CaseInsensitive); });
}

} // namespace

Restatements::Restatements(const Dataset& dataset)
    : dataset_(dataset), order_(Random(Seed()).permutation(dataset.instances.size())) {
    labels_ = numbered(dataset.instances, &Instance::label, classKeys_);
    if (const auto column = dataset.groupingColumn()) {
        std::vector<QString> unused;
        groups_ = numbered(dataset.instances, [&](const Instance& one) { return one.fields[*column]; }, unused);
    }
}

bool Restatements::isOneToOne(const Subspace& subspace, size_t feature, std::span<const double> codes) const {
    std::unordered_map<double, double> codeOf;
    std::unordered_map<double, double> valueOf;
    size_t compared = 0;
    for (const size_t row : order_) {
        const double value = subspace.value(row, feature);
        if (isMissing(value) || isMissing(codes[row])) {
            continue;
        }
        if (codeOf.try_emplace(value, codes[row]).first->second != codes[row] ||
            valueOf.try_emplace(codes[row], value).first->second != value) {
            return false;
        }
        ++compared;
    }
    // A few rows agree by chance.
    const size_t fewestRepeats = subspace.attribute(feature).isQuantity() ? 6 : 4;
    return codeOf.size() > 1 && compared >= codeOf.size() + fewestRepeats;
}

/// An earlier version of the labels, or one with a few slips.
bool Restatements::mostlyAgrees(const Subspace& subspace, size_t feature) const {
    std::map<std::pair<double, double>, size_t> counts;
    size_t compared = 0;
    for (const size_t row : order_) {
        if (const double value = subspace.value(row, feature); !isMissing(value) && !isMissing(labels_[row])) {
            ++counts[{value, labels_[row]}];
            ++compared;
        }
    }
    std::map<double, size_t> commonest;
    for (const auto& [pair, count] : counts) {
        commonest[pair.first] = std::max(commonest[pair.first], count);
    }
    size_t agreeing = 0;
    for (const auto& [value, count] : commonest) {
        agreeing += count;
    }
    const auto largestClass = [&] {
        std::map<double, size_t> sizes;
        size_t largest = 0;
        for (const auto& [pair, count] : counts) {
            largest = std::max(largest, sizes[pair.second] += count);
        }
        return largest;
    };
    // Of the rows that naming the largest class would get wrong, the column gets nine in ten right.
    const size_t baseline = largestClass();
    return 3 * commonest.size() <= compared && agreeing > baseline &&
           10 * (agreeing - baseline) >= 9 * (compared - baseline);
}

/// Values such as "audio/rock" or "Classic Rock" for the class "rock".
bool Restatements::namesLabels(const Subspace& subspace, size_t feature) const {
    constexpr size_t sampled = 50;
    constexpr qsizetype shortestName = 3;
    size_t hits = 0;
    size_t misses = 0;
    for (size_t step = 0; step < order_.size() && hits < sampled && 10 * misses <= sampled; ++step) {
        const size_t row = order_[step];
        const QString text = nameKey(subspace.attribute(feature).text(subspace.value(row, feature)));
        if (!text.isEmpty() && !isMissing(labels_[row])) {
            const QString& label = classKeys_[static_cast<size_t>(labels_[row])];
            ++(label.size() >= shortestName && text.contains(label) ? hits : misses);
        }
    }
    return hits > 1 && hits >= 9 * misses;
}

/// One of the columns "is_rock", "is_jazz" and so on.
bool Restatements::marksOneClass(const Subspace& subspace, size_t feature) const {
    const QString name = nameKey(subspace.attribute(feature).name);
    const std::vector<QString>& values = subspace.attribute(feature).labels;
    const auto yes =
        std::ranges::find_if(values, [](const QString& value) { return value == u"1" || nameKey(value) == u"true"; });
    const double marked = values.empty() ? 1 : static_cast<double>(yes - values.begin());
    for (size_t label = 0; label < classKeys_.size(); ++label) {
        const auto agrees = [&](size_t row) {
            return isMissing(labels_[row]) ||
                   (subspace.value(row, feature) == marked) == (labels_[row] == static_cast<double>(label));
        };
        if (name.endsWith(classKeys_[label]) && std::ranges::all_of(order_, agrees)) {
            return true;
        }
    }
    return false;
}

bool Restatements::restatesLabel(const Subspace& subspace, size_t feature) const {
    const Attribute& attribute = subspace.attribute(feature);
    return classKeys_.size() > 1 &&
           (isOneToOne(subspace, feature, labels_) || marksOneClass(subspace, feature) ||
            (soundsLikeLabel(attribute.name) && mostlyAgrees(subspace, feature)) ||
            (!attribute.isQuantity() && !holdsWords(attribute) && namesLabels(subspace, feature)));
}

bool Restatements::restatesGroup(const Subspace& subspace, size_t feature) const {
    return !groups_.empty() && isOneToOne(subspace, feature, groups_);
}

bool Restatements::countsRows(const Subspace& subspace, size_t feature) const {
    constexpr size_t fewestRows = 8;
    constexpr size_t fewestWithGaps = 30;
    const size_t rows = dataset_.instances.size();
    if (rows < fewestRows || subspace.attribute(feature).type != Attribute::Type::Numeric ||
        subspace.value(0, feature) == subspace.value(rows - 1, feature)) {
        return false;
    }
    std::unordered_set<double> distinct;
    bool rises = true;
    bool falls = true;
    bool byOnes = true;
    for (size_t row = 0; row < rows; ++row) {
        const double value = subspace.value(row, feature);
        const double step = value - subspace.value(std::max<size_t>(row, 1) - 1, feature);
        distinct.insert(value);
        rises = rises && step >= 0;
        falls = falls && step <= 0;
        byOnes = byOnes && (step == 0 || step == 1);
        if (value != std::trunc(value) || (distinct.size() <= row && !byOnes)) {
            return false;
        }
    }
    const auto [least, most] = std::ranges::minmax(distinct);
    return (distinct.size() == rows && most - least + 1 == static_cast<double>(rows)) ||
           (distinct.size() >= fewestWithGaps && (rises || falls));
}

} // namespace bellbird
