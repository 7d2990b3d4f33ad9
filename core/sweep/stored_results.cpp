#include "core/sweep/stored_results.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/sweep/sweep_file.h"

#include <QRegularExpression>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

/// Equal for experiments that differ only in the spelling of their paths.
Json toCanonicalJson(Experiment experiment) {
    Sources& sources = experiment.sources;
    std::ranges::transform(sources.data, sources.data.begin(), resolvePath);
    std::ranges::transform(sources.test, sources.test.begin(), resolvePath);
    for (const auto& [path, columns] : std::exchange(sources.columnsByFile, {})) {
        sources.columnsByFile[resolvePath(path)] = columns;
    }
    return experimentJson(experiment);
}

bool isSameSweep(const Sweep& stored, const Sweep& requested) {
    const auto isSamePoint = [&](size_t point) {
        return toCanonicalJson(stored.experimentAt(point)) == toCanonicalJson(requested.experimentAt(point));
    };
    return stored.pointCount() == requested.pointCount() &&
           std::ranges::all_of(std::views::iota(size_t{0}, stored.pointCount()), isSamePoint);
}

/// The index of the point that each run file of `sweep` stores.
std::map<fs::path, size_t> mapRunFiles(const Sweep& sweep) {
    std::map<fs::path, size_t> points;
    for (size_t point = 0; point < sweep.pointCount(); ++point) {
        points[getRunFile(sweep, point)] = point;
    }
    return points;
}

void requireNoForeignFile(const fs::path& directory, const Sweep& sweep, std::span<const fs::path> resultFiles) {
    std::vector<fs::path> outputs(std::from_range, std::views::keys(mapRunFiles(sweep)));
    if (!sweep.isSingle()) {
        outputs.push_back(sweepFileIn({}));
    }
    for (const fs::path& output : outputs) {
        const fs::path path = directory / output;
        std::error_code absent;
        const bool isEmptyFile = fs::is_regular_file(path, absent) && fs::is_empty(path, absent);
        if (fs::exists(path, absent) && !isEmptyFile && !std::ranges::contains(resultFiles, output)) {
            throw UsageError(Text::tr("%1 is not a stored run or sweep and would be replaced; choose another output "
                                      "directory")
                                 .arg(toText(path)));
        }
    }
}

/// Nothing if one of `resultFiles` belongs to a different experiment. Throws FileError if one is unreadable.
std::optional<RunDigests> readMatchingRuns(const fs::path& directory, const Sweep& sweep,
                                           std::span<const fs::path> resultFiles) {
    const std::map<fs::path, size_t> points = mapRunFiles(sweep);
    RunDigests digests;
    for (const fs::path& file : resultFiles) {
        if (file == sweepFileIn({})) {
            const SweepResult stored = loadSweepResult(directory / file);
            // A sweep in which every point failed has no result to lose.
            if (stored.failureCount() < stored.outcomes.size() && !isSameSweep(stored.sweep, sweep)) {
                return std::nullopt;
            }
            continue;
        }
        const auto point = points.find(file);
        if (point == points.end()) {
            return std::nullopt;
        }
        const Run stored = loadRun(directory / file);
        if (toCanonicalJson(stored.experiment) != toCanonicalJson(sweep.experimentAt(point->second))) {
            return std::nullopt;
        }
        digests[file] = stored.data;
    }
    return digests;
}

} // namespace

fs::path getRunFile(const Sweep& sweep, size_t point) {
    return runFileIn(sweep.isSingle() ? fs::path() : pointFolder(sweep, point));
}

std::vector<fs::path> listResultFiles(const fs::path& directory) {
    static const QRegularExpression pointName(R"(\Apoint-[0-9]+\z)");
    std::vector<fs::path> files{runFileIn({})};
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory, absent)) {
        if (pointName.match(toText(entry.path().filename())).hasMatch()) {
            files.push_back(runFileIn(entry.path().filename()));
        }
    }
    std::erase_if(files, [&](const fs::path& file) {
        return !fs::is_regular_file(directory / file, absent) || !isStoredRun(directory / file);
    });
    if (fs::is_regular_file(sweepFileIn(directory), absent) && isStoredSweep(sweepFileIn(directory))) {
        files.push_back(sweepFileIn({}));
    }
    return files;
}

RunDigests requireReplaceable(const fs::path& directory, const Sweep& sweep, OverwritePolicy policy) {
    const fs::path resolved = resolvePath(directory);
    const std::vector<fs::path> resultFiles = listResultFiles(resolved);
    requireNoForeignFile(resolved, sweep, resultFiles);
    if (policy == OverwritePolicy::Replace) {
        return {};
    }
    try {
        if (std::optional<RunDigests> digests = readMatchingRuns(resolved, sweep, resultFiles)) {
            return *std::move(digests);
        }
    } catch (const FileError& error) {
        throw UsageError(Text::tr("%1; use --overwrite to replace it").arg(error.message()));
    }
    throw UsageError(Text::tr("%1 holds the result of a different run or sweep; use --overwrite to replace it, or "
                              "choose another output directory")
                         .arg(toText(directory)));
}

} // namespace bellbird
