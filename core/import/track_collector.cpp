#include "core/import/track_collector.h"

#include "core/base/files.h"
#include "core/dataset/column_names.h"
#include "core/dataset/id_matching.h"

#include <ranges>

namespace bellbird {

namespace fs = std::filesystem;

std::vector<QString> Annotation::getValues(size_t column, size_t trackCount) const {
    std::vector<QString> values(trackCount);
    for (const auto& [index, value] : std::views::zip(trackIndices, table.columns[column])) {
        if (index) {
            values[*index] = value;
        }
    }
    return values;
}

size_t TrackCollector::insertTrack(const fs::path& path, const QString& id) {
    std::vector<Instance>& instances = tracks_.dataset.instances;
    const auto [entry, isNew] = indexByPath_.try_emplace(plainPath(path).native(), instances.size());
    if (isNew) {
        // A track whose ID an earlier source has used goes by its path.
        const bool isTaken = *sourceIndexById_.tryEmplace(id, sourceIndex_).iterator != sourceIndex_;
        instances.push_back({.id = isTaken ? toText(path) : id, .track = {path}, .key = {isTaken ? id : QString()}});
        tracks_.layout.labels.emplace_back();
        tracks_.layout.folds.emplace_back();
        tracks_.sourceIndices.push_back(sourceIndex_);
    }
    return entry->second;
}

void TrackCollector::setLayout(std::span<const size_t> trackIndices, std::span<const QStringList> directories) {
    const DirectoryLayout layout = detectDirectoryLayout(directories);
    for (const auto [position, index] : std::views::enumerate(trackIndices)) {
        derivedColumns_.setDirectories(tracks_.dataset.instances[index].track.path, directories[position]);
        tracks_.layout.labels[index] = layout.labels[position];
        tracks_.layout.folds[index] = layout.folds.empty() ? QString() : layout.folds[position];
        tracks_.sourceIndices[index] = sourceIndex_;
    }
    for (const auto level : {&DirectoryLayout::classLevel, &DirectoryLayout::foldLevel}) {
        tracks_.layout.*level = tracks_.layout.*level > 0 ? tracks_.layout.*level : layout.*level;
    }
}

void TrackCollector::addTrack(const fs::path& path) {
    ++sourceIndex_;
    insertTrack(path, toText(path.filename()));
}

void TrackCollector::addDirectory(const fs::path& directory, const DirectoryScan& scan) {
    ++sourceIndex_;
    std::vector<size_t> indices;
    std::vector<QStringList> directories;
    for (const fs::path& track : scan.tracks) {
        indices.push_back(insertTrack(directory / track, toText(track)));
        directories.push_back(getDirectoryNames(toText(track)));
    }
    setLayout(indices, directories);
    tracks_.dataset.problems.append_range(scan.problems);
    tracks_.dataset.notes.append_range(scan.notes);
}

void TrackCollector::addTable(AnnotationTable table, const ColumnChoice& choice) {
    ++sourceIndex_;
    const fs::path tableDirectory = plainPath(table.path).parent_path();
    const bool listsPaths = meaningOf(table.names[table.audioColumn]).kind == NameMeaning::Kind::Path;
    std::vector<std::optional<size_t>> trackIndices(table.tracks.size());
    std::vector<size_t> newIndices;
    std::vector<QStringList> directories;
    for (size_t row = 0; row < table.tracks.size(); ++row) {
        const QString& id = table.columns[table.audioColumn][row];
        if (id.isEmpty()) {
            addProblem(FileError(table.path, table.lineNumbers[row], Text::tr("the path is empty")).problem());
        } else if (!table.tracks[row].empty() || listsPaths || hasTrackSuffix(id)) {
            // A missing file becomes a track too, which is then listed as unreadable.
            const fs::path path = table.tracks[row].empty() ? table.getLiteralPath(row) : table.tracks[row];
            const size_t nextIndex = tracks_.dataset.instances.size();
            trackIndices[row] = insertTrack(path, id);
            if (trackIndices[row] == nextIndex && !table.tracks[row].empty()) {
                newIndices.push_back(nextIndex);
                directories.push_back(getDirectoryNames(toText(plainPath(path).lexically_relative(tableDirectory))));
            }
        }
    }
    // The one directory that holds all the files of a list is not their class.
    const DirectoryLayout layout = detectDirectoryLayout(directories);
    if (layout.hasClasses() || !layout.folds.empty()) {
        setLayout(newIndices, directories);
    }
    if (table.tracks.empty()) {
        addProblem({table.path, Text::tr("the list has no tracks")});
    }
    const QString name = toText(table.path.filename());
    addAnnotation({.table = std::move(table), .name = name, .trackIndices = std::move(trackIndices)}, choice);
}

void TrackCollector::addDiscoveredTable(AnnotationTable table, const fs::path& directory, const ColumnChoice& choice) {
    std::vector<std::optional<size_t>> trackIndices;
    for (const fs::path& track : table.tracks) {
        const auto found = track.empty() ? indexByPath_.end() : indexByPath_.find(plainPath(track).native());
        trackIndices.push_back(found == indexByPath_.end() ? std::nullopt : std::optional(found->second));
    }
    if (holdsPredictions(table) || std::ranges::none_of(trackIndices, &std::optional<size_t>::has_value)) {
        return;
    }
    const QString name = toText(table.path.lexically_relative(directory));
    addAnnotation(
        {.table = std::move(table), .name = name, .isDiscovered = true, .trackIndices = std::move(trackIndices)},
        choice);
}

void TrackCollector::addAnnotation(Annotation annotation, const ColumnChoice& choice) {
    const AnnotationTable& table = annotation.table;
    annotation.roles = findAnnotationRoles(table, annotation.name, choice);
    annotation.isGroupDeclined = choice.group == QString();
    const auto getLabel = [&](size_t row) {
        return annotation.roles.label ? table.columns[*annotation.roles.label][row] : QString();
    };
    std::vector<QString> unmatchedNames;
    QHash<size_t, size_t> firstRows;
    for (size_t row = 0; row < table.tracks.size(); ++row) {
        std::optional<size_t>& index = annotation.trackIndices[row];
        if (!index) {
            if (const QString& name = table.columns[table.audioColumn][row]; !name.isEmpty()) {
                unmatchedNames.push_back(name);
            }
        } else if (const size_t firstRow = *firstRows.tryEmplace(*index, row).iterator; firstRow != row) {
            if (!annotation.isDiscovered || annotation.roles.label) {
                addProblem({tracks_.dataset.instances[*index].track.path,
                            getLabel(firstRow) == getLabel(row)
                                ? Text::tr("listed more than once; used once")
                                : Text::tr("listed as \"%1\" and again as \"%2\"; the first label stands")
                                      .arg(getLabel(firstRow), getLabel(row))});
            }
            index.reset();
        }
    }
    if (!unmatchedNames.empty()) {
        addProblem({table.path, Text::tr("no single file matches %Ln row(s), such as \"%1\"", nullptr,
                                         static_cast<int>(unmatchedNames.size()))
                                    .arg(unmatchedNames.front())});
    }
    tracks_.dataset.annotationTables.push_back(table.path);
    tracks_.annotations.push_back(std::move(annotation));
}

} // namespace bellbird
