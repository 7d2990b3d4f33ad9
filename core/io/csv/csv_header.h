#pragma once

#include "core/dataset/feature_table.h"
#include "core/io/csv/csv_sample.h"

namespace bellbird {

/// What an Orange header declares about a column.
struct ColumnDeclaration {
    enum class Role : uint8_t { Feature, Class, Metadata, Weight, Ignored };

    Role role = Role::Feature;
    /// Nothing if the cells decide.
    std::optional<Attribute::Type> type;
};

struct CsvHeader {
    /// One for each column, perhaps empty.
    std::vector<std::string> names;
    /// One for each column, or none.
    std::vector<ColumnDeclaration> declarations;
    /// The header's range of the sample's rows.
    size_t beginRow = 0;
    size_t endRow = 0;
};

/// Finds a header of one or several rows below any titles and comments; nothing if the table has none.
std::optional<CsvHeader> findCsvHeader(const CsvSample& sample);

/// The header of a pandas MultiIndex, if the sample has one. A column's name is its levels, joined with ".".
std::optional<CsvHeader> findMultiLevelHeader(const CsvSample& sample);

/// Orange's header of names, types and flags, if the sample has one.
std::optional<CsvHeader> findOrangeHeader(const CsvSample& sample);

/// If the names have Orange's prefixes, as "cD#genre" has, turns these into declarations.
void parseOrangePrefixes(CsvHeader& header);

} // namespace bellbird
