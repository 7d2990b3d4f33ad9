#pragma once

#include "core/audio/audio_source.h"
#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/dataset/alignment.h"
#include "core/dataset/comparable.h"
#include "core/dataset/import_summary.h"
#include "core/dataset/subspace.h"
#include "core/dataset/track_credit.h"

#include <optional>
#include <vector>

namespace bellbird {

/// What can be opened of an instance. A row of a feature file has nothing.
enum class Medium : uint8_t { None, Audio, Midi };

/// What opening a track showed.
struct Health {
    /// From `Unreadable` on, the track cannot be used.
    enum class State : uint8_t { Whole, Damaged, Unreadable, Silent, TooShort };

    State state = State::Whole;
    /// For the user; empty if the track is whole.
    QString problem;
    float clippedShare = 0;
    float silentShare = 0;

    bool isUsable() const { return state < State::Unreadable; }
};

struct Track {
    /// Empty for a row of a feature file.
    std::filesystem::path path;
    /// These are known once the file has been surveyed.
    AudioFormat format;
    double seconds = 0;
    bool isMidi = false;
    /// The text file beside the track, if there is one.
    std::filesystem::path lyrics;
    Health health;
    TrackCredit credit;

    Medium medium() const;
};

/// Names an instance whatever becomes of the others, and wherever its source is moved.
struct InstanceKey {
    /// As its own source has it.
    QString id;
    /// Counts the instances that have this ID, from 1.
    uint32_t occurrence = 1;
    bool forTesting = false;

    auto operator<=>(const InstanceKey&) const = default;
};

/// One thing to classify.
struct Instance {
    QString id;
    /// Empty if unknown.
    QString label;
    /// A value, perhaps empty, for each of the dataset's columns.
    std::vector<QString> fields;
    Track track;
    /// Equal for identical recordings, and for rows whose features are identical.
    Digest content;
    /// Part of a supplied test set.
    bool forTesting = false;
    double weight = 1;
    InstanceKey key;
};

/// Two contents whose samples differ, but which are heard to be one recording, or parts of one that overlap.
struct SharedSound {
    Digest first;
    Digest second;
    /// Where the shared sound begins in each, and how long it lasts, in seconds.
    double firstStart = 0;
    double secondStart = 0;
    double seconds = 0;
};

struct ClassCount {
    QString name;
    size_t count = 0;
};

struct Dataset {
    /// The names of further facts about each instance, such as its artist.
    std::vector<QString> columns;
    std::vector<Instance> instances;
    std::vector<Problem> problems;
    /// Features that came with the data, each with a row for every instance: feature files, a list's further
    /// columns ("metadata") and texts. Change `instances` only through `keep` and `append`, so that they stay aligned.
    std::vector<Subspace> subspaces;
    /// The one of `columns` that `group=auto` uses; if empty, "artist".
    QString groupColumn;
    /// One for each feature file.
    std::vector<FileAlignment> files;
    /// What a result must say about how the data was read, such as the columns that are not features.
    std::vector<QString> notes;
    /// Known once the tracks have been surveyed. They may name content that has since been left out.
    std::vector<SharedSound> repeats;
    /// The one of `columns` that holds the dataset's own folds or split, which `folds=auto` uses; empty if none.
    QString foldColumn;
    /// The tables and lists that annotate the tracks, whether named as sources or found in a directory.
    std::vector<std::filesystem::path> annotationTables;
    ImportSummary import;

    /// Finds a column whatever its letter case.
    std::optional<size_t> column(const QString& name) const;
    /// The column that `group=auto` uses, if any.
    std::optional<size_t> groupingColumn() const;
    /// In alphabetical order, which is the order of class indices everywhere.
    std::vector<ClassCount> classCounts() const;
    std::vector<QString> classes() const;
    /// The class index of each instance, all of which have labels.
    std::vector<size_t> labelIndices() const;
    double seconds() const;
    /// Over all subspaces; a text counts as one.
    size_t featureCount() const;
    bool isSynthetic() const;
    /// Whether every instance has this medium.
    bool isAll(Medium medium) const;
    /// Throws Error, naming what needs it, unless every instance has audio.
    void requireAudio(const QString& method) const;

    /// Keeps these instances, in this order.
    void keep(std::span<const size_t> rows);

    /// Moves the rows of `parts` below its own. Columns and features match by name, and so do labels, whatever their
    /// case. A call takes time for every row, so many parts are best given at once.
    void append(std::span<Dataset> parts);
    /// Adds those of the names that are new, and gives the index of each. The instances' fields are left as they are.
    std::vector<size_t> addColumns(std::span<const QString> names);
    /// Takes on the other's problems, notes and files, and its group column for want of one.
    void adoptReports(const Dataset& other);
};

} // namespace bellbird
