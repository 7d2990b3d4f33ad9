#include "core/learn/training_part.h"

#include "core/base/error.h"

#include <cmath>

namespace bellbird {

TrainingPart::TrainingPart(Examples examples) : examples_(std::move(examples)) {
    std::vector<size_t> counted;
    for (size_t row = 0; row < examples_.rows(); ++row) {
        const double weight = examples_.weights[row];
        if (std::isnan(weight) || weight < 0 || weight > greatestWeight) {
            throw Error(Text::tr("a row's weight is %1; weights run from 0 to %2").arg(weight).arg(greatestWeight));
        }
        if (weight > 0) {
            counted.push_back(row);
        }
    }
    if (counted.empty()) {
        throw Error(Text::tr("there is no training row with a weight above 0"));
    }
    if (counted.size() < examples_.rows()) {
        examples_.keepRows(counted);
    }
    blankUnusable(examples_.values, *examples_.schema);
}

QueryBatch::QueryBatch(InputRows values, const ExampleSchema& schema) : values_(std::move(values)) {
    if (values_.columns() != schema.features.size()) {
        throw Error(Text::tr("the rows have %1 features, but the model takes %2")
                        .arg(values_.columns())
                        .arg(schema.features.size()));
    }
    blankUnusable(values_, schema);
}

} // namespace bellbird
