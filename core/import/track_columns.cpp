#include "core/import/track_columns.h"

#include "core/dataset/column_names.h"
#include "core/dataset/name_list.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"
#include "core/dataset/read_credit.h"
#include "core/io/text_file.h"

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

void mergeColumn(Dataset& dataset, const Annotation& annotation, size_t column, const QString& name) {
    const size_t field = dataset.addColumns({&name, 1}).front();
    for (const auto& [index, value] : std::views::zip(annotation.trackIndices, annotation.table.columns[column])) {
        if (index) {
            std::vector<QString>& fields = dataset.instances[*index].fields;
            fields.resize(dataset.columns.size());
            if (fields[field].isEmpty()) {
                fields[field] = value;
            }
        }
    }
}

/// Lists whose names differ only in the part of a split.
struct ListFamily {
    QStringList names;
    /// For each track; the test part wins over the others.
    std::vector<std::optional<SplitPart>> parts;

    bool hasPart(SplitPart part) const { return std::ranges::contains(parts, std::optional(part)); }
};

std::map<QString, ListFamily> findListFamilies(const CollectedTracks& tracks) {
    std::map<QString, ListFamily> families;
    for (const Annotation& annotation : tracks.annotations) {
        const QString stem = toText(uncompressedName(annotation.table.path).stem());
        // A list that is named by its fold alone is that fold's test part.
        const auto part = parseFoldNumber(stem) ? std::optional(SplitPart::Test) : parseSplitPart(stem);
        if (!annotation.isDiscovered || !part) {
            continue;
        }
        ListFamily& family = families[removeSplitPart(stem)];
        family.names << annotation.name;
        family.parts.resize(tracks.dataset.instances.size());
        for (const std::optional<size_t> index : annotation.trackIndices) {
            if (index) {
                family.parts[*index] = std::max(family.parts[*index], part);
            }
        }
    }
    return families;
}

/// Without a training list, the tracks that no list names are the training part.
std::vector<QString> getSplitValues(const ListFamily& family) {
    const QString unlisted = family.hasPart(SplitPart::Training) ? QString() : getSplitPartName(SplitPart::Training);
    std::vector<QString> values;
    values.reserve(family.parts.size());
    for (const std::optional<SplitPart> part : family.parts) {
        values.push_back(part ? getSplitPartName(*part) : unlisted);
    }
    return values;
}

void addProtocolColumn(Dataset& dataset, const QString& preferredName, const QString& otherName,
                       std::span<const QString> values, const QString& description, DerivedColumns& derivedColumns) {
    if (countDistinctValues(values) > 1) {
        const QString& name = dataset.column(preferredName) ? otherName : preferredName;
        setColumnValues(dataset, name, values);
        derivedColumns.setDescription(name, description);
    }
}

QString describeLists(const QStringList& names) {
    constexpr qsizetype maxNameCount = 3;
    return Text::tr("lists %1").arg(formatNameList(names, maxNameCount));
}

} // namespace

void addAnnotationColumns(CollectedTracks& tracks) {
    Dataset& dataset = tracks.dataset;
    for (const Annotation& annotation : tracks.annotations) {
        const AnnotationTable& table = annotation.table;
        for (size_t column = 0; column < table.names.size(); ++column) {
            const QString& name = table.names[column];
            const bool isDeclined = annotation.isGroupDeclined && meaningOf(name).kind == NameMeaning::Kind::Group;
            if (column == annotation.roles.group) {
                dataset.groupColumn = dataset.groupColumn.isEmpty() ? name : dataset.groupColumn;
                mergeColumn(dataset, annotation, column, dataset.groupColumn);
            } else if (column != table.audioColumn && column != annotation.roles.label && !name.isEmpty() &&
                       !isDeclined) {
                mergeColumn(dataset, annotation, column, name);
            }
        }
    }
    for (Instance& instance : dataset.instances) {
        instance.fields.resize(dataset.columns.size());
    }
}

void addFoldDirectoryColumn(Dataset& dataset, const DirectoryLayout& layout, DerivedColumns& derivedColumns) {
    const QString level = QString::number(layout.foldLevel);
    addProtocolColumn(dataset, isSplit(layout.folds) ? "split" : "fold", u"directory:" + level, layout.folds,
                      Text::tr("directory level %1").arg(level), derivedColumns);
}

void addProtocolColumns(CollectedTracks& tracks, DerivedColumns& derivedColumns) {
    Dataset& dataset = tracks.dataset;
    addFoldDirectoryColumn(dataset, tracks.layout, derivedColumns);
    const std::map<QString, ListFamily> families = findListFamilies(tracks);
    std::vector<QString> folds(dataset.instances.size());
    QStringList foldListNames;
    for (const auto& [familyName, family] : families) {
        if (const std::optional<int> fold = parseFoldNumber(familyName); fold && families.size() > 1) {
            const SplitPart heldOut = family.hasPart(SplitPart::Test) ? SplitPart::Test : SplitPart::Validation;
            for (const auto& [value, part] : std::views::zip(folds, family.parts)) {
                value = part == heldOut ? QString::number(*fold) : value;
            }
            foldListNames << family.names;
        } else {
            const QString qualified = u"split:" + (familyName.isEmpty() ? "lists" : familyName);
            addProtocolColumn(dataset, families.size() == 1 ? "split" : qualified, qualified, getSplitValues(family),
                              describeLists(family.names), derivedColumns);
        }
    }
    addProtocolColumn(dataset, "fold", "fold:lists", folds, describeLists(foldListNames), derivedColumns);
}

void assignCredits(Dataset& dataset, const DerivedColumns& derivedColumns) {
    const auto findColumn = [&](const QStringList& keys) {
        const auto found =
            std::ranges::find_if(dataset.columns, [&](const QString& name) { return keys.contains(nameKey(name)); });
        return found == dataset.columns.end() ? std::nullopt : std::optional<size_t>(found - dataset.columns.begin());
    };
    const auto artistColumn =
        findColumn({"artist", "artistname", "artistnames", "artists", "trackartist", "performer"});
    const auto titleColumn = findColumn({"title", "tracktitle", "songtitle", "trackname"});
    for (Instance& instance : dataset.instances) {
        const auto getValue = [&](std::optional<size_t> column, const QString& tag) {
            return column && !instance.fields[*column].isEmpty() ? instance.fields[*column]
                                                                 : derivedColumns.getTag(instance, tag);
        };
        instance.track.credit = makeTrackCredit(getValue(artistColumn, "artist"), getValue(titleColumn, "title"));
    }
}

} // namespace bellbird
