#include "core/learn/samples.h"

#include "core/base/json.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {

Samples samplesOf(const Examples& examples) {
    Samples samples(examples.rows());
    for (uint32_t row = 0; row < samples.size(); ++row) {
        samples[row] = {row, examples.labels[row], examples.weights[row]};
    }
    return samples;
}

PruningSplit splitForPruning(Samples samples, size_t folds, Random& random) {
    random.shuffle(samples);
    // Each class is dealt to the folds from where the one before it ended.
    std::vector<size_t> turns;
    for (const Sample& sample : samples) {
        turns.resize(std::max<size_t>(turns.size(), sample.label + 1));
        ++turns[sample.label];
    }
    std::exclusive_scan(turns.begin(), turns.end(), turns.begin(), size_t{0});
    PruningSplit split;
    for (const Sample& sample : samples) {
        (++turns[sample.label] % folds == 0 ? split.pruning : split.growing).push_back(sample);
    }
    return split;
}

double totalWeight(Distribution classes) {
    double total = 0;
    for (const ClassWeight& entry : classes) {
        total += entry.weight;
    }
    return total;
}

ClassWeight commonest(Distribution classes) {
    ClassWeight best{0, 0};
    for (const ClassWeight& entry : classes) {
        if (entry.weight > best.weight || (entry.weight == best.weight && entry.label < best.label)) {
            best = entry;
        }
    }
    return best;
}

double errorWeight(Distribution classes) {
    return totalWeight(classes) - commonest(classes).weight;
}

void addFrequencies(Distribution classes, double share, std::span<double> probabilities) {
    const double total = totalWeight(classes);
    for (const ClassWeight& entry : classes) {
        probabilities[entry.label] += share * (entry.weight / total);
    }
}

QString outcomeText(Distribution classes, const ExampleSchema& schema) {
    const auto rounded = [](double weight) { return QString::number(std::round(weight * 100) / 100, 'g', 12); };
    const QString errors = rounded(errorWeight(classes));
    return schema.classes[commonest(classes).label].simplified() + u" (" + rounded(totalWeight(classes)) +
           (errors == u"0" ? QString() : u'/' + errors) + u')';
}

std::vector<ClassWeight> classWeightsFromJson(const Json& json, const ExampleSchema& schema) {
    std::vector<ClassWeight> classes = unpackArray<ClassWeight>(json);
    for (const ClassWeight& entry : classes) {
        expect(entry.label < schema.classes.size() && entry.weight > 0);
    }
    expect(!classes.empty() && std::isfinite(totalWeight(classes)));
    return classes;
}

Distribution ClassCounter::count(std::span<const Sample> samples) {
    for (const ClassWeight& entry : present_) {
        places_[entry.label] = absent;
    }
    present_.clear();
    for (const Sample& sample : samples) {
        uint32_t& place = places_[sample.label];
        if (place == absent) {
            place = present_.size();
            present_.push_back({sample.label, 0});
        }
        present_[place].weight += sample.weight;
    }
    return present_;
}

} // namespace bellbird
