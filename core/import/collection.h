#pragma once

#include "core/import/sources.h"
#include "core/io/table_file.h"

#include <QSet>

namespace bellbird {

/// The instances of one source, or of several that were stacked. It has at most one subspace, which holds all its
/// further columns; which of them are features is settled once the labels of all sources are known.
struct Collection {
    /// Of the first source.
    std::filesystem::path path;
    Dataset dataset;
    /// If not, the IDs are only the numbers of the rows.
    bool hasIds = true;
};

/// A feature file's rows, in a subspace of that name. Throws FileError if there are none.
Collection collectionOfTable(const std::filesystem::path& path, TableFile file, const QString& subspace,
                             const ColumnChoice& choice, const QSet<QString>& knownClasses);

/// Gives tracks the subspace "metadata", from their further columns and the lyrics files beside them.
void addMetadata(Dataset& tracks);

/// Names each file's subspace by the file, less its suffixes, or with as much more as tells the files apart.
std::vector<QString> subspaceNames(std::span<const std::filesystem::path> files);

} // namespace bellbird
