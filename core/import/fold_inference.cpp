#include "core/import/fold_inference.h"

#include "core/dataset/column_names.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"

#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace {

/// A fold column has few values, and one for nearly every labelled instance. A negative number is no fold.
bool holdsFolds(const Dataset& dataset, const QString& name, std::span<const QString> values) {
    constexpr size_t maxFoldCount = 100;
    static const QStringList keys{"cv", "split", "cvsplit", "partition"};
    if (!isFoldColumnName(name) && !keys.contains(nameKey(name)) && !name.startsWith(u"directory:")) {
        return false;
    }
    size_t labelledCount = 0;
    size_t missingCount = 0;
    for (size_t row = 0; row < values.size(); ++row) {
        if (!dataset.instances[row].label.isEmpty()) {
            ++labelledCount;
            missingCount += values[row].isEmpty() || values[row].startsWith(u'-') ? 1 : 0;
        }
    }
    const size_t foldCount = countDistinctValues(values);
    return foldCount > 1 && foldCount <= maxFoldCount && 10 * missingCount <= labelledCount;
}

/// Turns a column of flags such as "is_test" into the parts of a split.
void convertSplitFlags(Dataset& dataset, size_t column) {
    static const QStringList trueValues{"1", "true", "yes"};
    static const QStringList falseValues{"0", "false", "no"};
    const QString& name = dataset.columns[column];
    const std::optional<SplitPart> part =
        nameKey(name).startsWith(u"is") ? parseSplitPart(nameKey(name).mid(2)) : std::nullopt;
    if (!part) {
        return;
    }
    const SplitPart otherPart = part == SplitPart::Training ? SplitPart::Test : SplitPart::Training;
    for (Instance& instance : dataset.instances) {
        QString& value = instance.fields[column];
        if (const bool isSet = trueValues.contains(value, Qt::CaseInsensitive);
            isSet || falseValues.contains(value, Qt::CaseInsensitive)) {
            value = getSplitPartName(isSet ? *part : otherPart);
        }
    }
}

} // namespace

void selectFolds(Dataset& dataset, const std::optional<QString>& chosen, const DerivedColumns& derivedColumns) {
    ImportDecision& decision = dataset.import.folds;
    decision = {{{}, Text::tr("random")}};
    if (std::ranges::any_of(dataset.instances, &Instance::forTesting)) {
        decision.selected.description = Text::tr("supplied test set");
        return;
    }
    std::vector<std::vector<QString>> distinctPartitions;
    std::vector<ImportSource> plausible;
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        const QString& name = dataset.columns[column];
        convertSplitFlags(dataset, column);
        std::vector<QString> values = getColumnValues(dataset, column);
        if (!isSplit(values) && !holdsFolds(dataset, name, values)) {
            continue;
        }
        decision.candidates.push_back(derivedColumns.describe(name));
        if (std::ranges::none_of(distinctPartitions,
                                 [&](const auto& other) { return arePartitionsEqual(other, values); })) {
            plausible.push_back(decision.candidates.back());
            distinctPartitions.push_back(std::move(values));
        }
    }
    if (const auto column = chosen && !chosen->isEmpty() ? dataset.column(*chosen) : std::nullopt) {
        decision.selected = derivedColumns.describe(dataset.columns[*column]);
    } else if (!chosen && !plausible.empty()) {
        if (plausible.size() > 1) {
            decision.ambiguous = plausible;
            decision.ambiguous.push_back(decision.selected); // Random folds.
        }
        decision.selected = plausible.front();
    }
    dataset.foldColumn = decision.selected.selector;
}

} // namespace bellbird
