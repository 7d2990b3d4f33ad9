#pragma once

#include "core/dataset/feature_table.h"

#include <memory>

namespace bellbird {

/// A named set of feature columns with a row for each of a dataset's instances, from a file or an extractor alike.
/// It is an immutable view of a shared table, so it is cheap to copy and safe to read from any thread.
class Subspace {
public:
    enum class Kind : uint8_t {
        /// Every column is a quantity.
        Numeric,
        /// Some or all of the columns are nominal; `attribute` says which.
        Nominal,
        /// One column of text, which a BagOfWords turns into numbers inside the training part.
        Text,
        /// One column that stands for a track's spectrum, which a PatchCoder turns into numbers in the same way.
        Patches,
    };

    /// All of a table, whose rows are the instances in order.
    Subspace(QString name, FeatureTable table);
    /// Some `columns` of a table, ascending; instance i is in row `rows[i]`.
    Subspace(QString name, std::shared_ptr<const FeatureTable> table, std::vector<size_t> columns,
             std::vector<size_t> rows);
    static Subspace ofTexts(const QString& name, std::vector<QString> texts);
    /// For each instance, `size` values of each of its excerpts. With no attributes, it is of kind Patches.
    static Subspace ofExcerpts(const QString& name, std::span<const QString> attributes, size_t size,
                               std::vector<std::vector<float>> values);

    const QString& name() const { return name_; }
    Kind kind() const { return kind_; }
    size_t instances() const { return rows_.size(); }
    size_t width() const { return columns_.size(); }
    const Attribute& attribute(size_t feature) const { return table_->attribute(columns_[feature]); }
    std::optional<MatrixShape> shape() const;
    bool isSinglePrecision() const { return table_->singlePrecision; }

    /// The label's index for a nominal feature. NaN if missing or infinite.
    double value(size_t instance, size_t feature) const;
    /// Fills `width` values, much faster than asking for each.
    void copyRow(size_t instance, std::span<float> values) const;
    void copyRow(size_t instance, std::span<double> values) const;
    /// Only the values that are not 0, with their ascending features: for wide, sparse tables.
    void copyEntries(size_t instance, std::vector<uint32_t>& features, std::vector<double>& values) const;
    /// The instance's text, in a subspace of kind Text; empty if it has none.
    QString text(size_t instance) const { return table_->text(rows_[instance], columns_.front()); }

    /// If so, its values are in its excerpts alone.
    bool hasExcerpts() const { return excerpts_ != nullptr; }
    /// At least 1.
    size_t excerptCount(size_t instance) const;
    std::span<const float> excerpt(size_t instance, size_t index) const;

    /// The same features for these instances, in this order.
    Subspace select(std::span<const size_t> chosen) const;
    /// The same instances with these of the features, ascending.
    Subspace narrowed(std::span<const size_t> features) const;
    Subspace renamed(QString name) const;

private:
    template <class Visit>
    void forEachStored(size_t instance, Visit visit) const;

    QString name_;
    std::shared_ptr<const FeatureTable> table_;
    std::vector<size_t> columns_;
    std::vector<size_t> rows_;
    Kind kind_ = Kind::Numeric;
    /// For each row of the table.
    std::shared_ptr<const std::vector<std::vector<float>>> excerpts_;
    size_t excerptSize_ = 0;
};

} // namespace bellbird
