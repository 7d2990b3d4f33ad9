#include "core/audit/grouping.h"

#include "core/audit/source_names.h"
#include "core/dataset/column_names.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/source_columns.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

/// Joins identical content, and content that was heard to be one recording.
DisjointSets recordingSets(const Dataset& dataset) {
    DisjointSets sets(dataset.instances.size());
    sets.joinBy([&](size_t row) {
        const Digest& content = dataset.instances[row].content;
        return content == Digest() ? std::nullopt : std::optional(std::pair(content.high, content.low));
    });
    std::map<Digest, size_t> rowOf;
    for (size_t row = 0; !dataset.repeats.empty() && row < dataset.instances.size(); ++row) {
        rowOf.emplace(dataset.instances[row].content, row);
    }
    for (const SharedSound& repeat : dataset.repeats) {
        if (rowOf.contains(repeat.first) && rowOf.contains(repeat.second)) {
            sets.join(rowOf[repeat.first], rowOf[repeat.second]);
        }
    }
    return sets;
}

size_t countOf(std::span<const size_t> numbers) {
    return numbers.empty() ? 0 : std::ranges::max(numbers) + 1;
}

QString summarise(const Grouping& grouping, const Dataset& dataset) {
    QStringList parts;
    if (grouping.column) {
        parts << Text::tr("tracks with the same %1").arg(dataset.columns[*grouping.column]);
    }
    if (grouping.slices > 0) {
        parts << Text::tr("%n slice(s) with the rest of their songs", nullptr, static_cast<int>(grouping.slices));
    }
    if (grouping.repeatedRecordings > 0) {
        parts << Text::tr("%n repeated recording(s) with the originals", nullptr,
                          static_cast<int>(grouping.repeatedRecordings));
    }
    if (parts.isEmpty()) {
        return Text::tr("Each track is a group of its own.");
    }
    return Text::tr("Kept together, in %n group(s): %1.", nullptr, static_cast<int>(grouping.groups))
        .arg(parts.join(u"; "));
}

} // namespace

size_t requireColumn(const Dataset& dataset, const QString& key, const QString& name) {
    if (const auto column = dataset.column(name)) {
        return *column;
    }
    const QString known = QStringList(dataset.columns.begin(), dataset.columns.end()).join(u", ");
    throw UsageError(known.isEmpty()
                         ? Text::tr("%1=%2 names a column, but the data has no further columns").arg(key, name)
                         : Text::tr("%1=%2 names no column of the data, which has: %3").arg(key, name, known));
}

QString computeGroupKey(const QString& columnName, const QString& value) {
    if (isPlaceholder(value)) {
        return {};
    }
    return columnName.contains(u"artist", Qt::CaseInsensitive) || nameKey(columnName) == u"performer"
               ? normalizeArtist(value)
               : comparable(value);
}

std::vector<size_t> recordingsOf(const Dataset& dataset) {
    return recordingSets(dataset).numbered();
}

Grouping groupInstances(const Dataset& dataset, const GroupRule& rule) {
    const auto& instances = dataset.instances;
    Grouping grouping;
    DisjointSets sets(instances.size());
    if (rule.kind != GroupRule::Kind::None) {
        sets = recordingSets(dataset);
        grouping.repeatedRecordings = instances.size() - countOf(sets.numbered());
        grouping.slices = joinBySourceName(dataset, sets);
        for (const size_t column : findSourceColumns(dataset)) {
            sets.joinBy([&](size_t row) {
                const QString& value = instances[row].fields[column];
                return isPlaceholder(value) ? std::nullopt : std::optional(value);
            });
        }
        grouping.column = rule.kind == GroupRule::Kind::Column ? requireColumn(dataset, "group", rule.column)
                                                               : dataset.groupingColumn();
    }
    grouping.songOf = sets.numbered();
    if (const auto column = grouping.column) {
        const QString& name = dataset.columns[*column];
        QHash<QString, QString> keyByValue;
        bool hasKeys = false;
        sets.joinBy([&](size_t row) {
            const auto [key, isNew] = keyByValue.tryEmplace(instances[row].fields[*column]);
            *key = isNew ? computeGroupKey(name, key.key()) : *key;
            hasKeys = hasKeys || !key->isEmpty();
            return key->isEmpty() ? std::nullopt : std::optional(*key);
        });
        grouping.column = hasKeys ? column : std::nullopt;
        grouping.separatesArtists = hasKeys && !isSourceColumnName(name) && !nameKey(name).endsWith(u"album");
    }
    grouping.groupOf = sets.numbered();
    grouping.groups = countOf(grouping.groupOf);
    grouping.summary = summarise(grouping, dataset);
    return grouping;
}

} // namespace bellbird
