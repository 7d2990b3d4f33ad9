#pragma once

#include "core/learn/samples.h"

namespace bellbird {

/// The weight of some rows, split by whether they are of the class that is being learnt.
struct Tally {
    double positive = 0;
    double negative = 0;

    static Tally of(std::span<const Sample> samples, uint32_t label);

    double total() const { return positive + negative; }
    bool isHalfWrong() const { return negative >= positive; }
};

/// The bits that it takes to state one class's rules and then their errors (Quinlan 1995; Cohen 1995), kept up to
/// date as rules come and go.
class DescriptionLength {
public:
    /// The rules choose among `conditions`, and a share `falsePositiveShare` of their errors is expected to be
    /// false positives. The samples come from a part with `rows` rows.
    DescriptionLength(std::span<const Sample> samples, uint32_t label, size_t rows, double conditions,
                      double falsePositiveShare);

    /// `covered` is all the samples that meet the rule's conditions, whether or not another rule covers them.
    void add(size_t conditions, std::span<const Sample> covered);
    void remove(size_t conditions, std::span<const Sample> covered);
    double bits() const;

private:
    double bitsOfRule(size_t conditions) const;

    uint32_t label_;
    double possibleConditions_;
    double falsePositiveShare_;
    Tally all_;
    Tally covered_;
    double ruleBits_ = 0;
    /// The number of rules that cover each row.
    std::vector<uint32_t> covers_;
};

} // namespace bellbird
