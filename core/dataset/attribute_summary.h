#pragma once

#include "core/dataset/feature_table.h"

namespace bellbird {

struct Dataset;
class Subspace;

/// What Weka's Explorer shows of one attribute. Counts are of rows; the mean, deviation and bars are weighted.
struct AttributeSummary {
    struct Statistics {
        double minimum = 0;
        double maximum = 0;
        double mean = 0;
        /// Of a sample, as in Weka; NaN for a single value.
        double deviation = 0;
    };
    /// One label of a nominal attribute, or the values from `low` to `high` of a quantity.
    struct Bar {
        QString label;
        double low = 0;
        double high = 0;
        size_t count = 0;
        /// One for each of `classes`, then one for the rows that have no class.
        std::vector<double> weightByClass;
    };

    QString name;
    Attribute::Type type = Attribute::Type::Numeric;
    size_t rows = 0;
    size_t missing = 0;
    size_t distinct = 0;
    /// Values that occur once.
    size_t unique = 0;
    /// Of the finite values of a quantity, if there are any.
    std::optional<Statistics> statistics;
    std::vector<QString> classes;
    /// None for text.
    std::vector<Bar> bars;
};

/// One feature of a dataset's subspace, stacked by the dataset's classes.
AttributeSummary summariseAttribute(const Dataset& dataset, const Subspace& subspace, size_t feature);

} // namespace bellbird
