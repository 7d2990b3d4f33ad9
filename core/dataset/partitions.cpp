#include "core/dataset/partitions.h"

#include "core/dataset/column_names.h"
#include "core/dataset/comparable.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/numbers.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <ranges>
#include <set>

namespace bellbird {

size_t countDistinctValues(std::span<const QString> values) {
    QSet<QString> distinct(values.begin(), values.end());
    distinct.remove(QString());
    return distinct.size();
}

bool arePartitionsEqual(std::span<const QString> first, std::span<const QString> second) {
    QHash<QString, QString> forward;
    QHash<QString, QString> backward;
    return std::ranges::all_of(std::views::zip(first, second), [&](const auto& values) {
        const auto& [left, right] = values;
        return left.isEmpty() || right.isEmpty() ||
               (*forward.tryEmplace(left, right).iterator == right &&
                *backward.tryEmplace(right, left).iterator == left);
    });
}

bool areNumbers(std::span<const QString> values) {
    const auto isNumberOrEmpty = [](const QString& value) {
        const std::string cell = value.toStdString();
        return cell.empty() || parseCellNumber(cell);
    };
    return std::ranges::all_of(values, isNumberOrEmpty) && !std::ranges::all_of(values, &QString::isEmpty);
}

bool mayNameClasses(const QString& columnName, std::span<const QString> values, std::span<const QString> codes) {
    const NameMeaning::Kind kind = meaningOf(columnName).kind;
    const size_t classCount = countDistinctValues(codes);
    // With a row for each class, any column of unique text would correspond to the codes.
    const bool hasEvidence =
        kind == NameMeaning::Kind::Label || (kind == NameMeaning::Kind::Nothing && classCount < codes.size());
    const std::vector<QString> normalized(std::from_range, values.first(hasEvidence ? values.size() : 0) |
                                                               std::views::transform(comparable));
    return hasEvidence && std::ranges::equal(values, codes, {}, &QString::isEmpty, &QString::isEmpty) &&
           arePartitionsEqual(normalized, codes) && !areNumbers(values) && !isSplit(values);
}

bool isSplit(std::span<const QString> values) {
    constexpr qsizetype maxDistinctCount = 16;
    QHash<QString, size_t> counts;
    for (const QString& value : values) {
        ++counts[value];
        if (counts.size() > maxDistinctCount) {
            return false;
        }
    }
    counts.remove(QString());
    static const QRegularExpression numbers(R"([-\d]+)");
    std::set<SplitPart> parts;
    // "audio_train" and "audio_test" are a split; "train" and "engine_test" are classes.
    QSet<QString> otherWords;
    size_t partRowCount = 0;
    size_t otherRowCount = 0;
    for (const auto& [value, count] : counts.asKeyValueRange()) {
        const std::optional<SplitPart> part = parseSplitPart(value);
        (part ? partRowCount : otherRowCount) += count;
        if (part) {
            parts.insert(*part);
            otherWords.insert(removeSplitPart(value).remove(numbers));
        }
    }
    // A test part may be qualified, as "public_test" and "private_test" are.
    const auto startsWithAccess = [](const QString& words) {
        return words.startsWith(u"public") || words.startsWith(u"private");
    };
    otherWords.removeIf(startsWithAccess);
    return parts.size() > 1 && otherWords.size() <= 1 && partRowCount > otherRowCount;
}

} // namespace bellbird
