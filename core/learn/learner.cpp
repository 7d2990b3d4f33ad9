#include "core/learn/learner.h"

namespace bellbird {

std::vector<double> Classifier::pool(const ClassProbabilities& given, size_t first, size_t count) const {
    std::vector<double> mean(given.columns());
    for (size_t row = first; row < first + count; ++row) {
        for (size_t label = 0; label < mean.size(); ++label) {
            mean[label] += given.row(row)[label] / count;
        }
    }
    return mean;
}

} // namespace bellbird
