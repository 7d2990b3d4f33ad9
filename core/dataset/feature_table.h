#pragma once

#include <QString>

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace bellbird {

inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

inline bool isMissing(double value) {
    return std::isnan(value);
}

/// One column of a table. Every cell is a number, as in Weka; the type says what that number means.
struct Attribute {
    enum class Type : uint8_t {
        Numeric,
        /// The cell is an index into `labels`, which are the declared values.
        Nominal,
        /// The cell is an index into `labels`, which are the texts that occur.
        String,
        /// The cell is milliseconds since 1970, UTC.
        Date,
        /// The cell is an index into `labels`, each of which is ARFF rows of the `inner` attributes.
        Relational,
    };

    QString name;
    Type type = Type::Numeric;
    std::vector<QString> labels;
    /// For a date: a pattern of Java's SimpleDateFormat, or empty for ISO 8601.
    QString dateFormat;
    std::vector<Attribute> inner;

    /// Whether cells are magnitudes and not indices.
    bool isQuantity() const { return type == Type::Numeric || type == Type::Date; }
    /// A cell as a file would hold it, without quotation marks; empty if it is missing.
    QString text(double value) const;

    bool operator==(const Attribute&) const = default;
};

/// Numbers the later of equal names.
void makeNamesDistinct(std::vector<Attribute>& attributes);

/// Says that a row's numbers are a matrix, stored column by column: 24 x 60 for a rhythm pattern.
struct MatrixShape {
    size_t rows = 0;
    size_t columns = 0;

    bool operator==(const MatrixShape&) const = default;
};

/// A view of one row. A dense row has a value for every column; a sparse one lists some, and the rest are 0.
struct TableRow {
    std::span<const double> values;
    /// The ascending columns of the values, or empty for a dense row.
    std::span<const uint32_t> columns;

    bool isSparse() const { return columns.size() == values.size(); }
    size_t columnOf(size_t entry) const { return columns.empty() ? entry : columns[entry]; }
    double operator[](size_t column) const;
};

/// Consecutive rows, dense and sparse alike. Threads each fill a block of their own.
class RowBlock {
public:
    void add(TableRow row, double weight = 1);
    void reserve(size_t values) { values_.reserve(values); }
    size_t rows() const { return ends_.size(); }
    TableRow row(size_t index) const;
    double weight(size_t index) const { return ends_[index].weight; }
    /// A cell to change; null for one that a sparse row omits.
    double* stored(size_t index, size_t column);
    /// Moves the later columns of sparse rows left, over one that no row lists.
    void closeGap(size_t column);
    /// Gives back the memory that growing left unused.
    void shrink();

private:
    struct End {
        size_t value = 0;
        size_t column = 0;
        double weight = 1;
    };
    std::vector<double> values_;
    std::vector<uint32_t> columns_;
    std::vector<End> ends_;
};

/// Attributes and weighted rows, from a file or an extractor. Reading is thread-safe, and any cell is cheap to reach.
class FeatureTable {
public:
    FeatureTable() = default;
    explicit FeatureTable(std::vector<Attribute> attributes, std::vector<RowBlock> blocks = {});
    /// Numeric columns from an extractor: a row has a value for each name, NaN where it is missing.
    static FeatureTable ofFloats(std::span<const QString> names, std::span<const std::vector<float>> rows,
                                 std::optional<MatrixShape> shape = {});

    size_t rows() const { return rows_; }
    size_t columns() const { return attributes_.size(); }
    const std::vector<Attribute>& attributes() const { return attributes_; }
    const Attribute& attribute(size_t column) const { return attributes_[column]; }
    /// Finds a column by its exact name, or else whatever its letter case.
    std::optional<size_t> column(const QString& columnName) const;

    /// Valid until a row is added.
    TableRow row(size_t index) const;
    double value(size_t index, size_t column) const { return row(index)[column]; }
    QString text(size_t index, size_t column) const { return attributes_[column].text(value(index, column)); }
    double weight(size_t index) const;

    void addRow(TableRow row, double weight = 1);
    /// Adds a row of these entries, whose columns ascend, in whichever form suits it.
    void addEntries(std::span<const uint32_t> listed, std::span<const double> values, double weight = 1);
    /// Replaces a column that no row omits, with a value for each row.
    void setColumn(size_t column, Attribute attribute, std::span<const double> values);

    /// The relation's name in ARFF, and the data type in SOMLib.
    QString name;
    /// Of the numeric columns together.
    std::optional<MatrixShape> shape;
    /// The numbers were computed as floats, so files get only the digits that a float has.
    bool singlePrecision = false;

private:
    size_t blockOf(size_t index) const;

    std::vector<Attribute> attributes_;
    std::vector<RowBlock> blocks_;
    std::vector<size_t> firstRows_;
    size_t rows_ = 0;
};

} // namespace bellbird
