#pragma once

#include "core/base/json_fwd.h"
#include "core/base/random.h"
#include "core/learn/examples.h"

namespace bellbird {

/// Weights that differ by less than this count as equal.
inline constexpr double weightTolerance = 1e-6;

/// A training row, or the part of it that reaches a node or a rule.
struct Sample {
    uint32_t row;
    uint32_t label;
    double weight;
};

using Samples = std::vector<Sample>;

Samples samplesOf(const Examples& examples);

struct PruningSplit {
    Samples growing;
    Samples pruning;
};

/// Shuffles, stratifies, and holds out one row in `folds`. As in Weka, it goes by rows and not by their groups.
PruningSplit splitForPruning(Samples samples, size_t folds, Random& random);

struct ClassWeight {
    uint64_t label;
    double weight;
};

/// The classes that occur among some samples, each once.
using Distribution = std::span<const ClassWeight>;

double totalWeight(Distribution classes);
/// The lowest label on ties.
ClassWeight commonest(Distribution classes);
/// The weight of all classes but the commonest.
double errorWeight(Distribution classes);
/// Adds `share` to the probabilities in all, in proportion to the classes' weights.
void addFrequencies(Distribution classes, double share, std::span<double> probabilities);
/// "jazz (12/3)": the commonest class, the weight of the rows, and that of the rows in other classes if any are.
QString outcomeText(Distribution classes, const ExampleSchema& schema);
std::vector<ClassWeight> classWeightsFromJson(const Json& json, const ExampleSchema& schema);

/// Sums weights by class, in time that does not depend on the number of classes.
class ClassCounter {
public:
    explicit ClassCounter(size_t classes) : places_(classes, absent) {}

    /// Valid until the next count.
    Distribution count(std::span<const Sample> samples);
    /// Where a class is in the last count.
    uint32_t placeOf(uint32_t label) const { return places_[label]; }

private:
    static constexpr uint32_t absent = UINT32_MAX;
    std::vector<uint32_t> places_;
    std::vector<ClassWeight> present_;
};

} // namespace bellbird
