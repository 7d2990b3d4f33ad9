#pragma once

#include "core/base/context.h"
#include "core/base/error.h"
#include "core/dataset/feature_table.h"
#include "core/dataset/table_format.h"

namespace bellbird {

/// All the columns of a feature file. IDs and classes are columns like the rest, wherever the format keeps them.
struct TableFile {
    TableFormat format = TableFormat::Arff;
    FeatureTable table;
    /// What was odd but did not stop the reading.
    std::vector<Problem> problems;
    /// The name of the column that the header declares as the class; empty if it declares none.
    QString declaredClassColumn;
};

/// Reads ARFF, SOMLib (with the template and class files beside it), CSV or libsvm text, plain or gzipped,
/// a NumPy array, or any table that `openTableText` converts, recognised by content. Throws FileError.
TableFile readTable(const std::filesystem::path& path, const Context& context);

/// Writes atomically, gzipped if the name ends in ".gz". SOMLib also gets a ".tv" and a ".cls" file beside it.
/// SOMLib and libsvm find the ID and the class by the columns' names and types. Throws FileError, also for a value
/// that the format cannot hold.
void writeTable(const FeatureTable& table, const std::filesystem::path& path, TableFormat format,
                const Context& context);

} // namespace bellbird
