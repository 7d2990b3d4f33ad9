#pragma once

#include "core/base/context.h"
#include "core/import/track_index.h"

#include <optional>

namespace bellbird {

/// A table with a column that names audio or MIDI files. Its cells are kept as text.
struct AnnotationTable {
    std::filesystem::path path;
    bool hasHeader = false;
    std::vector<QString> names;
    /// The class column, if the header declares one.
    std::optional<size_t> declaredClassColumn;
    /// By column, then by row. A missing value is empty.
    std::vector<std::vector<QString>> columns;
    std::vector<size_t> lineNumbers;
    size_t audioColumn = 0;
    /// For each row; empty if its file was not found.
    std::vector<std::filesystem::path> tracks;
    /// Only row numbers link it to the files, and it could as well be a feature file.
    bool mayBeFeatureFile = false;

    std::optional<size_t> findColumn(const QString& name) const;
    /// Where the row's file would be if its name were relative to the table's directory.
    std::filesystem::path getLiteralPath(size_t row) const;
};

/// Where a table's files are looked for if its names are not paths from its own directory.
struct TrackSearch {
    enum class Scope : uint8_t {
        /// A table found inside a directory: `knownTracks` only, and at least one file must be found.
        Discovered,
        /// A table that the user named, beside feature files: `knownTracks` only.
        KnownTracks,
        /// `knownTracks`, then below the table's directory, then below that directory's parent.
        Nearby,
        /// The same for a test set whose `knownTracks` are the training data. Those come last, unless the table is a
        /// bare list of names, since a test file may have a training file's name.
        NearbyTestSet,
    };

    /// The tracks of the directories that were given with the table.
    const TrackIndex& knownTracks;
    Scope scope = Scope::Nearby;

    bool searchesNearby() const { return scope >= Scope::Nearby; }
};

/// Returns nothing for a feature file. `audioColumn` is the user's choice, as in `ColumnChoice::audio`. Throws
/// FileError for an unreadable table, and if its names match the files of two directories equally well.
std::optional<AnnotationTable> readAnnotationTable(const std::filesystem::path& path,
                                                   const std::optional<QString>& audioColumn, const TrackSearch& search,
                                                   const Context& context);

} // namespace bellbird
