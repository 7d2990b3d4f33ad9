#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace bellbird {

struct TextCell {
    /// As it is shown, in the user's locale.
    QString text;
    /// Set for every cell of figures, and never for a user's text. NaN where the figure is undefined.
    std::optional<double> number;

    static TextCell count(size_t value);
    /// A sum of instance weights: an integer, or else with up to six significant digits.
    static TextCell weightedCount(double value);
    static TextCell percent(std::optional<double> fraction);
    static TextCell real(std::optional<double> value, int decimals);

    /// The text with a decimal point and no digit grouping, whatever the locale.
    QString portableText() const;
};

/// A finished table, for a terminal, a file or a paper. Every row is as long as the headers.
struct TextTable {
    QString caption;
    QStringList headers;
    std::vector<std::vector<TextCell>> rows;

    bool isNumeric(size_t column) const { return !rows.empty() && rows.front()[column].number.has_value(); }
};

/// A lone figure is written as its number in full, so a percentage becomes a fraction.
std::string csvOf(const TextTable& table);
/// A `table` environment that needs the booktabs package.
std::string latexOf(const TextTable& table);
std::string markdownOf(const TextTable& table);
/// Aligned for a terminal, in the user's locale.
QString plainTextOf(const TextTable& table);
/// The same for rows of any length that are no TextTable.
QString alignedText(const QList<QStringList>& rows, const std::function<bool(qsizetype column)>& isFlushRight);

/// Throws UsageError unless the name ends in .csv, .tex or .md.
void requireTableSuffix(const std::filesystem::path& file);
/// In the format that the suffix names.
void writeTable(const TextTable& table, const std::filesystem::path& file);

} // namespace bellbird
