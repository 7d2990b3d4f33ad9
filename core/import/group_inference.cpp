#include "core/import/group_inference.h"

#include "core/dataset/column_names.h"
#include "core/dataset/directory_layout.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/partitions.h"
#include "core/dataset/source_columns.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace bellbird {

namespace {

using Values = std::vector<QString>;

bool hasAnyValue(std::span<const QString> values) {
    return !std::ranges::all_of(values, &QString::isEmpty);
}

/// Whether most classes have one value for all their instances, and so could not be both trained on and tested.
bool restatesClasses(const Dataset& dataset, std::span<const QString> values) {
    QHash<QString, QSet<QString>> valuesByClass;
    QHash<QString, size_t> counts;
    for (const auto& [instance, value] : std::views::zip(dataset.instances, values)) {
        valuesByClass[instance.label].insert(value);
        ++counts[instance.label];
    }
    valuesByClass.remove(QString());
    qsizetype singleValueCount = 0;
    for (const auto& [label, distinct] : valuesByClass.asKeyValueRange()) {
        singleValueCount += counts.value(label) > 1 && distinct.size() == 1 && !distinct.contains(QString()) ? 1 : 0;
    }
    return 2 * singleValueCount > valuesByClass.size();
}

/// Empty if the tag is missing, or merely names the collection or most classes.
Values getGroupingTag(const Dataset& dataset, const DerivedColumns& derivedColumns, const QString& selector) {
    if (!derivedColumns.isSelector(selector) && !derivedColumns.isSelector("tag:album_artist")) {
        return {};
    }
    Values values = derivedColumns.computeValues(dataset.instances, selector);
    std::ranges::replace_if(values, isPlaceholder, QString());
    const Values artists(std::from_range, values | std::views::transform(normalizeArtist));
    return hasAnyValue(values) && !restatesClasses(dataset, artists) ? values : Values();
}

struct Subdirectories {
    Values names;
    qsizetype level = 0;
};

/// For each instance, the index of its class's directory among `directories`, which may spell the class differently.
std::vector<qsizetype> findClassDepths(const Dataset& dataset, std::span<const QStringList> directories) {
    const DirectoryLayout layout = detectDirectoryLayout(directories);
    const bool layoutHasClasses = layout.hasClasses() && arePartitionsEqual(layout.labels, getLabels(dataset));
    std::vector<qsizetype> depths;
    for (const auto& [instance, names] : std::views::zip(dataset.instances, directories)) {
        const auto named = names.size() < 2 ? names.end() : std::ranges::find(names, nameKey(instance.label), nameKey);
        depths.push_back(named == names.end() && layoutHasClasses ? layout.classLevel - 1 : named - names.begin());
    }
    return depths;
}

/// One directory that holds nearly all of a class is no artist's, since that class could not be tested.
void clearDominantDirectories(const Dataset& dataset, Values& names) {
    QHash<QString, size_t> classSizes;
    QHash<std::pair<QString, QString>, size_t> directorySizes;
    QHash<QString, QSet<QString>> namesByClass;
    for (const auto& [instance, name] : std::views::zip(dataset.instances, names)) {
        ++classSizes[instance.label];
        if (!name.isEmpty()) {
            ++directorySizes[{instance.label, name}];
            namesByClass[instance.label].insert(name);
        }
    }
    for (const auto& [instance, name] : std::views::zip(dataset.instances, names)) {
        if (namesByClass.value(instance.label).size() == 1 &&
            4 * directorySizes.value({instance.label, name}) >= 3 * classSizes.value(instance.label)) {
            name.clear();
        }
    }
}

/// The first directory below each instance's class that could be an artist's.
Subdirectories findArtistDirectories(const Dataset& dataset, const DerivedColumns& derivedColumns) {
    std::vector<QStringList> directories;
    directories.reserve(dataset.instances.size());
    for (const Instance& instance : dataset.instances) {
        directories.push_back(derivedColumns.getDirectories(instance));
    }
    if (std::ranges::all_of(directories, [](const QStringList& names) { return names.size() < 2; })) {
        return {};
    }
    QHash<QString, bool> isArtistByName;
    const auto isArtist = [&](const QString& name) {
        const auto [entry, isNew] = isArtistByName.tryEmplace(name);
        return *entry = isNew ? !isGenericName(name) && !isPlaceholder(name) : *entry;
    };
    Subdirectories found{Values(directories.size())};
    for (const auto& [name, names, depth] :
         std::views::zip(found.names, std::as_const(directories), findClassDepths(dataset, directories))) {
        const auto artist = std::find_if(names.begin() + std::min(depth + 1, names.size()), names.end(), isArtist);
        if (artist != names.end()) {
            name = *artist;
            const qsizetype level = artist - names.begin() + 1;
            found.level = found.level == 0 ? level : std::min(found.level, level);
        }
    }
    clearDominantDirectories(dataset, found.names);
    const size_t namedCount = found.names.size() - std::ranges::count_if(found.names, &QString::isEmpty);
    return countDistinctValues(found.names) < namedCount ? found : Subdirectories();
}

/// Gives an untagged track the commonest artist of its directory, or else the directory's name.
void fillFromDirectories(Values& artists, std::span<const QString> directories) {
    QHash<QString, std::map<QString, size_t>> countsByDirectory;
    for (const auto& [artist, directory] : std::views::zip(artists, directories)) {
        if (!artist.isEmpty()) {
            ++countsByDirectory[directory][artist];
        }
    }
    for (const auto& [artist, directory] : std::views::zip(artists, directories)) {
        if (artist.isEmpty() && !directory.isEmpty()) {
            const std::map<QString, size_t>& counts = countsByDirectory[directory];
            const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
            artist = commonest == counts.end() ? directory : commonest->first;
        }
    }
}

/// A directory that is named like one of its tracks' artists is that artist's, however the other tags are spelled.
void unifyWithinArtistDirectories(Values& artists, std::span<const QString> directories) {
    QHash<QString, QString> artistByDirectory;
    for (const auto& [artist, directory] : std::views::zip(artists, directories)) {
        if (!directory.isEmpty() && normalizeArtist(artist) == normalizeArtist(directory)) {
            artistByDirectory.tryEmplace(directory, artist);
        }
    }
    QHash<QString, QString> replacements;
    for (const auto& [artist, directory] : std::views::zip(artists, directories)) {
        if (artistByDirectory.contains(directory) && !artist.isEmpty()) {
            replacements.tryEmplace(artist, artistByDirectory.value(directory));
        }
    }
    for (const QString& artist : artistByDirectory) {
        replacements.insert(artist, artist);
    }
    for (QString& artist : artists) {
        artist = replacements.value(artist, artist);
    }
}

/// A column of singers or speakers, unless they are the classes.
std::optional<size_t> findPerformerColumn(const Dataset& dataset) {
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        if (isPerformerColumnName(dataset.columns[column]) &&
            !restatesClasses(dataset, getColumnValues(dataset, column))) {
            return column;
        }
    }
    return std::nullopt;
}

void setGroups(Dataset& dataset, const QString& columnName, std::span<const QString> values, ImportSource source) {
    setColumnValues(dataset, columnName, values);
    dataset.groupColumn = columnName;
    dataset.import.groups.selected = std::move(source);
}

void inferGroups(Dataset& dataset, DerivedColumns& derivedColumns) {
    const std::optional<size_t> named = dataset.groupingColumn();
    const bool namesSource = named && isSourceColumnName(dataset.columns[*named]);
    Values tags = getGroupingTag(dataset, derivedColumns, "tag:artist");
    if (const auto column = named && !namesSource ? named : findPerformerColumn(dataset)) {
        Values values = getColumnValues(dataset, *column);
        if (!std::ranges::all_of(values, isPlaceholder)) {
            for (const auto& [value, tag] : std::views::zip(values, tags)) {
                value = isPlaceholder(value) ? tag : value;
            }
            setGroups(dataset, QString(dataset.columns[*column]), values,
                      derivedColumns.describe(dataset.columns[*column]));
            return;
        }
    }
    const Subdirectories subdirectories = findArtistDirectories(dataset, derivedColumns);
    if (!tags.empty()) {
        fillFromDirectories(tags, subdirectories.names);
        unifyWithinArtistDirectories(tags, subdirectories.names);
        setGroups(dataset, "artist", tags, derivedColumns.describe("tag:artist"));
    } else if (subdirectories.level > 0) {
        setGroups(dataset, "subdirectory", subdirectories.names,
                  derivedColumns.describe(u"directory:" + QString::number(subdirectories.level)));
    } else if (const Values albums = getGroupingTag(dataset, derivedColumns, "tag:album");
               !albums.empty() && derivedColumns.isSelector("tag:artist")) {
        // The classes are artists, so their albums are kept apart.
        setGroups(dataset, "album", albums, derivedColumns.describe("tag:album"));
    } else if (const std::vector<size_t> sources = namesSource ? std::vector{*named} : findSourceColumns(dataset);
               !sources.empty()) {
        dataset.groupColumn = dataset.columns[sources.front()];
        dataset.import.groups.selected = derivedColumns.describe(dataset.groupColumn);
    }
}

} // namespace

void selectGroups(Dataset& dataset, const std::optional<QString>& chosen, DerivedColumns& derivedColumns) {
    dataset.import.groups.selected = {{}, Text::tr("no artist is known")};
    if (!chosen) {
        inferGroups(dataset, derivedColumns);
    } else if (const auto column = dataset.column(*chosen); column && !chosen->isEmpty()) {
        dataset.groupColumn = dataset.columns[*column];
        dataset.import.groups.selected = derivedColumns.describe(dataset.groupColumn);
    }
}

} // namespace bellbird
