#pragma once

#include "core/experiment/experiment.h"

namespace bellbird {

/// A setting, or the seed, and the values that a sweep gives it.
struct SweepAxis {
    QString key;
    /// As `--set` takes them.
    std::vector<QString> values;

    bool operator==(const SweepAxis&) const = default;
};

/// One run of a sweep, as indices into its datasets and into the values of each axis.
struct SweepPoint {
    size_t dataset = 0;
    std::vector<size_t> values;
};

/// An experiment for each combination of the axes' values on each dataset. All have the same seed, and so on each
/// dataset the same folds, unless those are what is swept. With no axis and one dataset it is a single experiment.
struct Sweep {
    static constexpr size_t mostPoints = 1000;

    Experiment base;
    std::vector<SweepAxis> axes;
    /// Besides the base's own.
    std::vector<Sources> otherDatasets;

    /// Checks the values and spells each in its standard way, once. Throws UsageError.
    void addAxis(const QString& key, std::span<const QString> values);
    /// Throws UsageError if there are too many points, or an axis changes none of them.
    void requireSound() const;

    bool isSingle() const { return axes.empty() && otherDatasets.empty(); }
    std::vector<Sources> datasets() const;
    size_t pointCount() const;
    /// The last axis runs fastest, and the dataset slowest.
    SweepPoint point(size_t index) const;
    Experiment experimentAt(size_t index) const;

    std::vector<QString> getAxisKeys() const;
    Parameter parameterOf(const SweepAxis& axis) const;
    /// Short names that tell the datasets apart.
    std::vector<QString> datasetNames() const;
    /// "atoms=50, frames=cqt", after the dataset's name if there are several.
    QString pointName(size_t index) const;
    /// "K-SVD sparse coding on gtzan: Atoms per class × Sparsity".
    QString title() const;
};

/// The method's settings, and the seed.
ParameterTable sweepableParameters(const Settings& settings);

/// Values with commas between them. As in CSV, one that holds a comma stands in double quotes. Throws UsageError.
std::vector<QString> splitValues(const QString& text);
QString joinValues(std::span<const QString> values);

} // namespace bellbird
