#include "core/dataset/feature_table.h"

#include "core/dataset/comparable.h"
#include "core/dataset/date_pattern.h"
#include "core/dataset/numbers.h"

#include <QHash>

#include <algorithm>

namespace bellbird {

QString Attribute::text(double value) const {
    if (isMissing(value)) {
        return {};
    }
    if (type == Type::Numeric) {
        std::string digits;
        appendNumber(digits, value);
        return QString::fromStdString(digits);
    }
    return type == Type::Date ? DatePattern(dateFormat).text(value) : labels[static_cast<size_t>(value)];
}

void makeNamesDistinct(std::vector<Attribute>& attributes) {
    QHash<QString, size_t> uses;
    for (Attribute& attribute : attributes) {
        const QString given = attribute.name;
        while (uses.contains(attribute.name)) {
            attribute.name = given + u'_' + QString::number(++uses[given]);
        }
        uses.insert(attribute.name, 1);
    }
}

double TableRow::operator[](size_t column) const {
    if (!isSparse()) {
        return values[column];
    }
    const auto found = std::ranges::lower_bound(columns, column);
    return found != columns.end() && *found == column ? values[found - columns.begin()] : 0;
}

void RowBlock::add(TableRow row, double weight) {
    values_.append_range(row.values);
    columns_.append_range(row.columns);
    ends_.push_back({values_.size(), columns_.size(), weight});
}

TableRow RowBlock::row(size_t index) const {
    const End begin = index == 0 ? End() : ends_[index - 1];
    const End& end = ends_[index];
    return {std::span(values_).subspan(begin.value, end.value - begin.value),
            std::span(columns_).subspan(begin.column, end.column - begin.column)};
}

double* RowBlock::stored(size_t index, size_t column) {
    const TableRow cells = row(index);
    const size_t entry = cells.isSparse() ? std::ranges::find(cells.columns, column) - cells.columns.begin() : column;
    return entry < cells.values.size() ? &values_[ends_[index].value - cells.values.size() + entry] : nullptr;
}

void RowBlock::closeGap(size_t column) {
    for (uint32_t& listed : columns_) {
        listed -= listed > column ? 1 : 0;
    }
}

void RowBlock::shrink() {
    values_.shrink_to_fit();
    columns_.shrink_to_fit();
    ends_.shrink_to_fit();
}

FeatureTable::FeatureTable(std::vector<Attribute> attributes, std::vector<RowBlock> blocks)
    : attributes_(std::move(attributes)), blocks_(std::move(blocks)) {
    for (const RowBlock& block : blocks_) {
        firstRows_.push_back(rows_);
        rows_ += block.rows();
    }
}

FeatureTable FeatureTable::ofFloats(std::span<const QString> names, std::span<const std::vector<float>> rows,
                                    std::optional<MatrixShape> shape) {
    std::vector<Attribute> attributes;
    for (const QString& name : names) {
        attributes.push_back({.name = name});
    }
    FeatureTable table(std::move(attributes));
    table.shape = shape;
    table.singlePrecision = true;
    std::vector<double> values;
    for (const std::vector<float>& row : rows) {
        values.assign_range(row);
        table.addRow({values});
    }
    return table;
}

std::optional<size_t> FeatureTable::column(const QString& columnName) const {
    auto found = std::ranges::find(attributes_, columnName, &Attribute::name);
    if (found == attributes_.end()) {
        found = std::ranges::find(attributes_, comparable(columnName),
                                  [](const Attribute& one) { return comparable(one.name); });
    }
    return found == attributes_.end() ? std::nullopt : std::optional<size_t>(found - attributes_.begin());
}

size_t FeatureTable::blockOf(size_t index) const {
    return std::ranges::upper_bound(firstRows_, index) - firstRows_.begin() - 1;
}

TableRow FeatureTable::row(size_t index) const {
    const size_t block = blockOf(index);
    return blocks_[block].row(index - firstRows_[block]);
}

double FeatureTable::weight(size_t index) const {
    const size_t block = blockOf(index);
    return blocks_[block].weight(index - firstRows_[block]);
}

void FeatureTable::setColumn(size_t column, Attribute attribute, std::span<const double> values) {
    attributes_[column] = std::move(attribute);
    for (size_t index = 0; index < rows_; ++index) {
        const size_t block = blockOf(index);
        *blocks_[block].stored(index - firstRows_[block], column) = values[index];
    }
}

void FeatureTable::addRow(TableRow row, double weight) {
    // Blocks of bounded size, so that growing never copies the whole table.
    constexpr size_t rowsPerBlock = 256;
    if (blocks_.empty() || blocks_.back().rows() >= rowsPerBlock) {
        if (!blocks_.empty()) {
            blocks_.back().shrink();
        }
        blocks_.emplace_back();
        firstRows_.push_back(rows_);
    }
    blocks_.back().add(row, weight);
    ++rows_;
}

void FeatureTable::addEntries(std::span<const uint32_t> listed, std::span<const double> values, double weight) {
    constexpr size_t narrowestSparse = 256;
    if (columns() >= narrowestSparse && 4 * listed.size() < columns()) {
        addRow({values, listed}, weight);
        return;
    }
    std::vector<double> dense(columns());
    for (size_t entry = 0; entry < listed.size(); ++entry) {
        dense[listed[entry]] = values[entry];
    }
    addRow({dense}, weight);
}

} // namespace bellbird
