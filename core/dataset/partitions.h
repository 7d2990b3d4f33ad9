#pragma once

#include <QString>

#include <span>
#include <vector>

// A column of text partitions its rows: rows with equal values are one part, and an empty value is in none.
namespace bellbird {

/// The number of distinct values that are not empty.
size_t countDistinctValues(std::span<const QString> values);

/// Whether the values of the two columns correspond one to one in the rows where both have a value.
bool arePartitionsEqual(std::span<const QString> first, std::span<const QString> second);

/// Whether every value is a number or empty, and at least one is a number.
bool areNumbers(std::span<const QString> values);

/// Whether a column of text has a name for each of the numeric `codes`, and nothing else.
bool mayNameClasses(const QString& columnName, std::span<const QString> values, std::span<const QString> codes);

/// Whether the values name two or more parts of a split, such as "train" and "test", and little else.
bool isSplit(std::span<const QString> values);

} // namespace bellbird
