#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace bellbird {

/// What the directories of a collection's files mean. Levels count from 1; 0 means that there is no such level.
struct DirectoryLayout {
    /// For each file; empty for one that is in no class directory.
    std::vector<QString> labels;
    qsizetype classLevel = 0;
    /// For each file, its fold's number or its part of a split; empty for one that is in neither.
    std::vector<QString> folds;
    qsizetype foldLevel = 0;

    /// Whether most files are in class directories, of which there are at least two.
    bool hasClasses() const;
};

/// The classes are the top level that is not a split, a set of folds or a single directory around all the others.
/// `directories` has each file's directory names, outermost first.
DirectoryLayout detectDirectoryLayout(std::span<const QStringList> directories);

/// The same for the directories in the IDs of a table's rows.
DirectoryLayout detectDirectoryLayout(std::span<const QString> ids);

/// The directory names in a path, outermost first.
QStringList getDirectoryNames(const QString& path);

} // namespace bellbird
