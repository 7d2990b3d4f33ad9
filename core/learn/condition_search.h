#pragma once

#include "core/learn/condition.h"
#include "core/learn/gain_ceilings.h"
#include "core/learn/row_sorter.h"
#include "core/learn/samples.h"

#include <optional>

namespace bellbird {

/// Finds the condition that adds most to a rule: x <= v, x >= v or x = label, where v is a covered row's value.
/// With p positives among t rows before it and p' among t' after, its gain is
/// p' (ln((p' + 1) / (t' + 1)) - ln((p + 1) / (t + 1))). It serves one thread; the part outlives it.
class ConditionSearch {
public:
    struct Candidate {
        Condition condition;
        double gain = 0;
        double positiveWeight = 0;
    };

    ConditionSearch(const TrainingPart& part, const Context& context);

    const SortedColumns& columns() const { return *columns_; }
    /// Nothing if no condition has a gain. Gains within 1e-5 p tie, and the first feature takes a tie.
    std::optional<Candidate> best(std::span<const Sample> covered, uint32_t label);

private:
    void setRows(std::span<const Sample> covered, uint32_t label);
    /// Sets the ceilings as far as they matter, and returns a gain that some condition reaches.
    double survey(double tolerance);
    Candidate bestOn(uint32_t feature);
    double logOfOneMore(double weight) const;

    const ExampleSchema& schema_;
    Context context_;
    std::shared_ptr<const SortedColumns> columns_;
    GainCeilings screen_;
    RowSorter sorter_;
    /// ln(n + 1).
    std::vector<double> wholeLogs_;
    CoveredRows covered_;
    std::vector<float> ceilings_;
    /// The weight of the rows before each step of a feature's order.
    struct Prefix {
        double positive = 0;
        double total = 0;
    };
    std::vector<Prefix> prefixes_;
    std::vector<uint32_t> positiveSteps_;
};

} // namespace bellbird
