#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace bellbird {

/// `Csv` includes the formats that are read as equivalent CSV text. `NumPy` is read-only.
enum class TableFormat : uint8_t { Arff, SomLib, Csv, LibSvm, NumPy };

/// "ARFF", for showing.
QString formatTitle(TableFormat format);
/// "arff", as `--format` takes it.
QString formatId(TableFormat format);
/// The writable format with this ID, if any.
std::optional<TableFormat> formatWithId(const QString& id);
/// ".arff".
QString formatSuffix(TableFormat format);

} // namespace bellbird
