#pragma once

#include "core/dataset/directory_layout.h"
#include "core/import/annotation_roles.h"
#include "core/import/derived_columns.h"
#include "core/import/directory_scan.h"

namespace bellbird {

/// An annotation table, linked to the collected tracks.
struct Annotation {
    AnnotationTable table;
    /// The file's name, with its directories below the source in which it was found.
    QString name;
    AnnotationRoles roles;
    /// It was found in a directory, and not named by the user.
    bool isDiscovered = false;
    /// The user wants no groups, so a column of artists is dropped.
    bool isGroupDeclined = false;
    /// For each row of the table, the index of its track; empty if the row is not used.
    std::vector<std::optional<size_t>> trackIndices;

    /// A column's value for each of `trackCount` tracks.
    std::vector<QString> getValues(size_t column, size_t trackCount) const;
};

/// The tracks of several sources, each once, before their labels are decided.
struct CollectedTracks {
    /// Without labels or columns.
    Dataset dataset;
    /// With an entry for each track. Its levels are those of the first source that has any.
    DirectoryLayout layout;
    /// For each track, the index of the source that determined its entries in `layout`.
    std::vector<size_t> sourceIndices;
    std::vector<Annotation> annotations;
};

/// Merges directories, single tracks and annotation tables. A track keeps the position and the ID that the first
/// source gives it.
class TrackCollector {
public:
    explicit TrackCollector(DerivedColumns& derivedColumns) : derivedColumns_(derivedColumns) {}

    void addTrack(const std::filesystem::path& path);
    void addDirectory(const std::filesystem::path& directory, const DirectoryScan& scan);
    /// A table that the user named adds its tracks.
    void addTable(AnnotationTable table, const ColumnChoice& choice);
    /// A table that was found in `directory` annotates only tracks that are there already.
    void addDiscoveredTable(AnnotationTable table, const std::filesystem::path& directory, const ColumnChoice& choice);
    void addProblem(Problem problem) { tracks_.dataset.problems.push_back(std::move(problem)); }

    CollectedTracks finish() && { return std::move(tracks_); }

private:
    size_t insertTrack(const std::filesystem::path& path, const QString& id);
    void setLayout(std::span<const size_t> trackIndices, std::span<const QStringList> directories);
    void addAnnotation(Annotation annotation, const ColumnChoice& choice);

    DerivedColumns& derivedColumns_;
    CollectedTracks tracks_;
    std::unordered_map<std::string, size_t> indexByPath_;
    /// The IDs of earlier sources' tracks.
    QHash<QString, size_t> sourceIndexById_;
    size_t sourceIndex_ = 0;
};

} // namespace bellbird
