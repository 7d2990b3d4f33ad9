#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "core/base/json.h"
#include "core/experiment/run_file.h"
#include "core/experiment/runner.h"
#include "core/report/sweep_table.h"
#include "core/sweep/result_directory.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/slurm_script.h"
#include "core/sweep/sweep_file.h"
#include "core/sweep/sweep_runner.h"

namespace bellbird::cli {

namespace fs = std::filesystem;

namespace {

OverwritePolicy getOverwritePolicy(const Arguments& arguments) {
    return arguments.overwrite ? OverwritePolicy::Replace : OverwritePolicy::Refuse;
}

/// Stores results in the directory of --out, if there is one. A failure waits until the result has been printed, so
/// that a full disk does not cost the work. Storing comes first since printing ends the program if its reader has gone.
class Store {
public:
    Store(const Sweep& sweep, const Arguments& arguments) {
        if (!arguments.out.empty()) {
            directory_.emplace(arguments.out, sweep, getOverwritePolicy(arguments));
        }
    }

    void write(const std::function<void(ResultDirectory&)>& save) {
        try {
            if (directory_) {
                save(*directory_);
            }
        } catch (const Error&) {
            failure_ = failure_ ? failure_ : std::current_exception();
        }
    }

    /// Replaces an earlier result, unless a write has failed, and releases the lock.
    void commit() {
        if (!failure_) {
            write(&ResultDirectory::commit);
        }
        directory_.reset();
    }

    void throwIfFailed() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    std::optional<ResultDirectory> directory_;
    std::exception_ptr failure_;
};

void runOnce(const Sweep& sweep, const Arguments& arguments, const Context& context) {
    Store store(sweep, arguments);
    const Run result = runExperiment(sweep.base, arguments.cache(), context);
    store.write([&](ResultDirectory& directory) { directory.storeRun(0, result); });
    store.commit();
    printProblems(result.problems);
    print(arguments, runJson(result), runReport(result));
    store.throwIfFailed();
}

QString sweepReport(const SweepResult& result) {
    TextTable table = sweepTable(result);
    if (result.failureCount() == 0 && result.findBestPoints().empty()) {
        table.headers.removeLast();
        std::ranges::for_each(table.rows, [](auto& row) { row.pop_back(); });
    }
    QStringList lines{plainTextOf(table).trimmed()};
    std::ranges::copy(result.cautions(), std::back_inserter(lines));
    return lines.join(u'\n');
}

void runPoints(const Sweep& sweep, const Arguments& arguments, const Context& context) {
    Store store(sweep, arguments);
    std::map<size_t, Json> runs;
    std::set<QString> said;
    const auto sayOnce = [&](const QString& message) {
        if (said.insert(message).second) {
            printMessage(message);
        }
    };
    const auto starting = [&](size_t point) {
        printMessage(Text::tr("Point %1 of %2: %3").arg(point + 1).arg(sweep.pointCount()).arg(sweep.pointName(point)));
    };
    const auto finished = [&](const SweepResult& soFar, const std::shared_ptr<const Run>& run) {
        const size_t point = soFar.outcomes.size() - 1;
        if (run) {
            store.write([&](ResultDirectory& directory) { directory.storeRun(point, *run); });
            std::ranges::for_each(run->problems, sayOnce, &Problem::text);
            std::ranges::for_each(run->notes, sayOnce);
            runs[point] = arguments.json ? runJson(*run) : Json();
        } else {
            printMessage(std::get<PointFailure>(soFar.outcomes.back()).message);
        }
        store.write([&](ResultDirectory& directory) { directory.storeSweepResult(soFar); });
    };
    const SweepResult result = runSweep(sweep, arguments.cache(), context, {starting, finished});
    store.commit();
    Json json = sweepResultJson(result);
    for (auto& [point, run] : runs) {
        json["points"][point]["result"] = std::move(run);
    }
    print(arguments, json, sweepReport(result));
    store.throwIfFailed();
    if (runs.empty()) {
        throw Error(Text::tr("every point of the sweep failed"));
    }
}

void runShare(const Sweep& sweep, const QString& name, const Arguments& arguments, const Context& context) {
    const Shard shard = Shard::parse(name);
    const Cache cache = arguments.cache();
    if (!cache.folder()) {
        throw UsageError(Text::tr("shards hand on their work through the cache, so there must be one"));
    }
    const ShardWork work = arguments.extractOnly ? ShardWork::Extraction : ShardWork::ExtractionAndFolds;
    const ShardReport report = runShard(sweep, shard, work, cache, context);
    std::ranges::for_each(report.failures, printMessage);
    printWarnings(context);
    print(arguments,
          {{"shard", shard.index + 1},
           {"shards", shard.count},
           {"tracks", report.tracks},
           {"folds", report.folds},
           {"failures", report.failures}},
          Text::tr("Shard %1 is done (tracks: %2, folds: %3). The same command without --shard assembles the result.")
              .arg(name, QString::number(report.tracks), QString::number(report.folds)));
}

void writeScript(const Sweep& sweep, const Arguments& arguments) {
    ClusterJob job{.program = commandLineProgram(),
                   .cache = arguments.cache().folder().value_or(fs::path()),
                   .out = arguments.out,
                   .overwritePolicy = getOverwritePolicy(arguments)};
    job.shards = arguments.shards.value_or(job.shards);
    job.threads = arguments.threads > 0 ? arguments.threads : job.threads;
    saveSlurmScript(sweep, job, arguments.slurmScript, arguments.createOutputGuard());
    print(
        arguments, {{"script", toText(arguments.slurmScript)}, {"shards", job.shards}},
        Text::tr("Wrote the script. Submit its jobs with: %1").arg(u"sh " + shellWord(arguments.slurmScript.native())));
}

} // namespace

void run(const Arguments& arguments, const Context& context) {
    const Sweep sweep = arguments.sweep();
    if (!arguments.slurmScript.empty()) {
        writeScript(sweep, arguments);
    } else if (arguments.shard) {
        runShare(sweep, QString::fromStdString(*arguments.shard), arguments, context);
    } else if (sweep.isSingle()) {
        runOnce(sweep, arguments, context);
    } else {
        runPoints(sweep, arguments, context);
    }
}

} // namespace bellbird::cli
