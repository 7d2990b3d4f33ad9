#include "core/dataset/subspace.h"

#include "core/base/indices.h"

#include <algorithm>

namespace bellbird {

namespace {

double usable(double value) {
    return std::isfinite(value) ? value : missingValue;
}

Subspace whole(QString name, const std::shared_ptr<const FeatureTable>& table) {
    return {std::move(name), table, indicesBelow(table->columns()), indicesBelow(table->rows())};
}

} // namespace

Subspace::Subspace(QString name, FeatureTable table)
    : Subspace(whole(std::move(name), std::make_shared<const FeatureTable>(std::move(table)))) {}

Subspace::Subspace(QString name, std::shared_ptr<const FeatureTable> table, std::vector<size_t> columns,
                   std::vector<size_t> rows)
    : name_(std::move(name)), table_(std::move(table)), columns_(std::move(columns)), rows_(std::move(rows)) {
    if (width() == 1 && attribute(0).type == Attribute::Type::String) {
        kind_ = Kind::Text;
    } else if (!std::ranges::all_of(columns_, [&](size_t column) { return table_->attribute(column).isQuantity(); })) {
        kind_ = Kind::Nominal;
    }
}

Subspace Subspace::ofTexts(const QString& name, std::vector<QString> texts) {
    const size_t count = texts.size();
    FeatureTable table({{.name = name, .type = Attribute::Type::String, .labels = std::move(texts)}});
    for (size_t row = 0; row < count; ++row) {
        const auto index = static_cast<double>(row);
        table.addRow({{&index, 1}});
    }
    return {name, std::move(table)};
}

Subspace Subspace::ofExcerpts(const QString& name, std::span<const QString> attributes, size_t size,
                              std::vector<std::vector<float>> values) {
    FeatureTable table = FeatureTable::ofFloats(attributes.empty() ? std::span(&name, 1) : attributes, {});
    for (size_t row = 0; row < values.size(); ++row) {
        table.addRow({});
    }
    Subspace made(name, std::move(table));
    made.kind_ = attributes.empty() ? Kind::Patches : Kind::Numeric;
    made.excerpts_ = std::make_shared<const std::vector<std::vector<float>>>(std::move(values));
    made.excerptSize_ = size;
    return made;
}

size_t Subspace::excerptCount(size_t instance) const {
    return excerpts_ ? (*excerpts_)[rows_[instance]].size() / excerptSize_ : 1;
}

std::span<const float> Subspace::excerpt(size_t instance, size_t index) const {
    return std::span((*excerpts_)[rows_[instance]]).subspan(index * excerptSize_, excerptSize_);
}

std::optional<MatrixShape> Subspace::shape() const {
    const std::optional<MatrixShape>& shape = table_->shape;
    return shape && shape->rows * shape->columns == width() ? shape : std::nullopt;
}

double Subspace::value(size_t instance, size_t feature) const {
    return usable(table_->value(rows_[instance], columns_[feature]));
}

template <class Visit>
void Subspace::forEachStored(size_t instance, Visit visit) const {
    const TableRow row = table_->row(rows_[instance]);
    if (!row.isSparse()) {
        for (size_t feature = 0; feature < columns_.size(); ++feature) {
            visit(feature, usable(row.values[columns_[feature]]));
        }
        return;
    }
    auto place = columns_.begin();
    for (size_t entry = 0; entry < row.values.size(); ++entry) {
        place = std::ranges::lower_bound(place, columns_.end(), row.columns[entry]);
        if (place != columns_.end() && *place == row.columns[entry]) {
            visit(static_cast<size_t>(place - columns_.begin()), usable(row.values[entry]));
        }
    }
}

void Subspace::copyRow(size_t instance, std::span<float> values) const {
    std::ranges::fill(values, 0);
    forEachStored(instance, [&](size_t feature, double value) { values[feature] = static_cast<float>(value); });
}

void Subspace::copyRow(size_t instance, std::span<double> values) const {
    std::ranges::fill(values, 0);
    forEachStored(instance, [&](size_t feature, double value) { values[feature] = value; });
}

void Subspace::copyEntries(size_t instance, std::vector<uint32_t>& features, std::vector<double>& values) const {
    const TableRow row = table_->row(rows_[instance]);
    const size_t most = row.isSparse() ? row.values.size() : width();
    features.resize(most);
    values.resize(most);
    size_t count = 0;
    forEachStored(instance, [&](size_t feature, double value) {
        features[count] = static_cast<uint32_t>(feature);
        values[count] = value;
        count += value != 0 ? 1 : 0;
    });
    features.resize(count);
    values.resize(count);
}

Subspace Subspace::select(std::span<const size_t> chosen) const {
    std::vector<size_t> rows;
    for (const size_t instance : chosen) {
        rows.push_back(rows_[instance]);
    }
    Subspace selected = *this;
    selected.rows_ = std::move(rows);
    return selected;
}

Subspace Subspace::narrowed(std::span<const size_t> features) const {
    std::vector<size_t> columns;
    for (const size_t feature : features) {
        columns.push_back(columns_[feature]);
    }
    return {name_, table_, std::move(columns), rows_};
}

Subspace Subspace::renamed(QString name) const {
    Subspace copy = *this;
    copy.name_ = std::move(name);
    return copy;
}

} // namespace bellbird
