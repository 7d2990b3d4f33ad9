#include "core/learn/description_length.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

namespace {

/// The bits that pick `chosen` items out of `total`, when `expected` of them are expected.
double subsetBits(double total, double chosen, double expected) {
    if (total < weightTolerance) {
        return 0;
    }
    constexpr double leastChance = 1e-12;
    const double chance = std::clamp(expected / total, leastChance, 1 - leastChance);
    return -chosen * std::log2(chance) - (total - chosen) * std::log2(1 - chance);
}

} // namespace

Tally Tally::of(std::span<const Sample> samples, uint32_t label) {
    Tally tally;
    for (const Sample& sample : samples) {
        tally.positive += sample.label == label ? sample.weight : 0;
        tally.negative += sample.label == label ? 0 : sample.weight;
    }
    return tally;
}

DescriptionLength::DescriptionLength(std::span<const Sample> samples, uint32_t label, size_t rows, double conditions,
                                     double falsePositiveShare)
    : label_(label),
      possibleConditions_(conditions),
      falsePositiveShare_(falsePositiveShare),
      all_(Tally::of(samples, label)),
      covers_(rows) {}

void DescriptionLength::add(size_t conditions, std::span<const Sample> covered) {
    ruleBits_ += bitsOfRule(conditions);
    for (const Sample& sample : covered) {
        if (covers_[sample.row]++ == 0) {
            (sample.label == label_ ? covered_.positive : covered_.negative) += sample.weight;
        }
    }
}

void DescriptionLength::remove(size_t conditions, std::span<const Sample> covered) {
    ruleBits_ -= bitsOfRule(conditions);
    for (const Sample& sample : covered) {
        if (--covers_[sample.row] == 0) {
            (sample.label == label_ ? covered_.positive : covered_.negative) -= sample.weight;
        }
    }
}

double DescriptionLength::bitsOfRule(size_t conditions) const {
    if (conditions == 0) {
        return 0;
    }
    // Halved, since many of the possible conditions say much the same.
    const double lengthBits = std::log2(conditions);
    return 0.5 * (lengthBits + (conditions > 1 ? 2 * std::log2(lengthBits) : 0) +
                  subsetBits(possibleConditions_, conditions, conditions));
}

double DescriptionLength::bits() const {
    const double covered = covered_.total();
    const double uncovered = all_.total() - covered;
    const double falsePositives = covered_.negative;
    const double falseNegatives = all_.positive - covered_.positive;
    const double errors = falsePositives + falseNegatives;
    const bool coversMost = covered > uncovered + weightTolerance;
    return ruleBits_ + std::log2(all_.total() + 1) +
           subsetBits(covered, falsePositives, coversMost ? falsePositiveShare_ * errors : falsePositives) +
           subsetBits(uncovered, falseNegatives, coversMost ? falseNegatives : (1 - falsePositiveShare_) * errors);
}

} // namespace bellbird
