#pragma once

#include "core/dataset/dataset.h"

namespace bellbird {

/// Tells columns that only say again what the label, the group or the order of the rows says. Ordinary features
/// are dismissed after a few rows, so even a very wide table takes little time.
class Restatements {
public:
    /// The dataset outlives this.
    explicit Restatements(const Dataset& dataset);

    bool restatesLabel(const Subspace& subspace, size_t feature) const;
    bool restatesGroup(const Subspace& subspace, size_t feature) const;
    /// A row number or a serial ID, which gives the class away in a file that is or was sorted by class.
    bool countsRows(const Subspace& subspace, size_t feature) const;

private:
    bool isOneToOne(const Subspace& subspace, size_t feature, std::span<const double> codes) const;
    bool mostlyAgrees(const Subspace& subspace, size_t feature) const;
    bool namesLabels(const Subspace& subspace, size_t feature) const;
    bool marksOneClass(const Subspace& subspace, size_t feature) const;

    const Dataset& dataset_;
    /// Shuffled, so that the first few have several classes even in a sorted file.
    std::vector<size_t> order_;
    /// For each instance, the number of its class and of its group, or NaN.
    std::vector<double> labels_;
    std::vector<double> groups_;
    std::vector<QString> classKeys_;
};

} // namespace bellbird
