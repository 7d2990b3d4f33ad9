#pragma once

#include "core/base/error.h"

#include <QDateTime>

#include <optional>

namespace bellbird {

struct Experiment;
struct Run;

/// What a list of runs shows of one, without reading its predictions.
struct RunSummary {
    /// The name of its folder in the store.
    std::filesystem::path key;
    QString name;
    QDateTime finished;
    std::vector<std::filesystem::path> data;
    QString evaluation;
    double accuracy = 0;
    bool optimistic = false;
    /// Equal for runs of one experiment.
    std::string experimentHash;
    /// Absent in a summary that was stored without them.
    std::optional<double> balancedAccuracy;
    std::optional<double> majorityBaseline;

    /// Under a key that no other run has.
    static RunSummary of(const Run& run, const QDateTime& finished);
};

std::string hashOf(const Experiment& experiment);

/// "ksvd, atoms=50": the method, and the settings that differ from its preset.
QString defaultNameOf(const Run& run);

/// A folder of stored runs, each as `run --out` writes it. Threads and processes may share it.
class RunStore {
public:
    struct Listing {
        /// The oldest first.
        std::vector<RunSummary> runs;
        /// Runs that cannot be read. They are left as they are.
        std::vector<Problem> problems;
    };

    explicit RunStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Listing list() const;
    Run load(const RunSummary& summary) const;
    /// Adds the run, or replaces the one with the same key.
    void store(const RunSummary& summary, const Run& run) const;
    /// Stores a changed name.
    void describe(const RunSummary& summary) const;
    void remove(const RunSummary& summary) const;

private:
    RunSummary summaryIn(const std::filesystem::path& key) const;

    std::filesystem::path folder_;
};

} // namespace bellbird
