#pragma once

#include "core/audio/tags.h"
#include "core/base/context.h"
#include "core/dataset/dataset.h"

#include <QHash>
#include <QStringList>

#include <unordered_map>

namespace bellbird {

/// Columns that no table holds. A selector names one: `tag:NAME`, `directory:LEVEL` (1 is the top, -1 the file's own
/// directory), `name:PART` (the file name, split at punctuation) or `pattern:REGEX` (the first capture group in the
/// file name). The bare name of a tag that some track has is a selector too.
class DerivedColumns {
public:
    /// The directories between a track's source and its file. Other instances use those in their IDs.
    void setDirectories(const std::filesystem::path& track, QStringList directories);
    QStringList getDirectories(const Instance& instance) const;

    /// Reads the tags of the dataset's audio files.
    void loadTags(const Dataset& dataset, const Context& context);
    /// Empty if the track has no such tag. The album's artist stands in for a missing "artist".
    QString getTag(const Instance& instance, const QString& key) const;

    /// Throws UsageError for a selector with an invalid argument.
    bool isSelector(const QString& name) const;
    /// A value for each instance.
    std::vector<QString> computeValues(std::span<const Instance> instances, const QString& selector) const;
    /// The selectors that distinguish some of these instances.
    std::vector<QString> listSelectors(std::span<const Instance> instances) const;

    /// Says where a column that import added comes from.
    void setDescription(const QString& columnName, const QString& description);
    /// Of a selector or a column.
    ImportSource describe(const QString& name) const;

private:
    std::unordered_map<std::string, QStringList> directoriesByTrack_;
    std::unordered_map<std::string, AudioTags> tagsByTrack_;
    QStringList tagKeys_;
    QHash<QString, QString> descriptions_;
};

/// Each instance's value in one of the dataset's columns.
std::vector<QString> getColumnValues(const Dataset& dataset, size_t column);
/// Adds the column, or replaces its values.
void setColumnValues(Dataset& dataset, const QString& name, std::span<const QString> values);
std::vector<QString> getLabels(const Dataset& dataset);
void setLabels(Dataset& dataset, std::span<const QString> labels);

} // namespace bellbird
