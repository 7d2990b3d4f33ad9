#include "core/sweep/sweep_runner.h"

#include "core/experiment/runner.h"

#include <map>

namespace bellbird {

namespace {

std::optional<PointFailure> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        return PointFailure{Text::tr("there is not enough memory")};
    } catch (const std::exception& error) {
        return PointFailure{QString::fromUtf8(error.what())};
    }
}

} // namespace

SweepResult runSweep(const Sweep& sweep, const Cache& cache, const Context& context, const SweepObserver& observer) {
    sweep.requireSound();
    SweepResult result{sweep, {}};
    const Context share = context.part(1.0 / sweep.pointCount());
    for (size_t point = 0; point < sweep.pointCount(); ++point) {
        context.throwIfCancelled();
        if (observer.starting) {
            observer.starting(point);
        }
        std::shared_ptr<const Run> run;
        const auto failure = failureOf(
            [&] { run = std::make_shared<const Run>(runExperiment(sweep.experimentAt(point), cache, share)); });
        if (failure) {
            share.advance(1);
        }
        result.outcomes.push_back(failure ? PointOutcome(*failure) : PointScore::of(*run));
        if (observer.finished) {
            observer.finished(result, run);
        }
    }
    return result;
}

ShardReport runShard(const Sweep& sweep, const Shard& shard, ShardWork work, const Cache& cache,
                     const Context& context) {
    sweep.requireSound();
    const size_t points = sweep.pointCount();
    std::map<size_t, QString> failures;
    const auto forEachPoint = [&](const std::function<void(const Experiment&)>& step) {
        for (size_t point = 0; point < points; ++point) {
            if (sweep.isSingle()) {
                step(sweep.base);
            } else if (const auto failure = failureOf([&] { step(sweep.experimentAt(point)); })) {
                failures[point] = sweep.pointName(point) + u": " + failure->message;
            }
        }
    };
    const double extractionShare = work == ShardWork::Extraction ? 1 : 0.2;
    ShardReport report;
    forEachPoint([&](const Experiment& experiment) {
        report.tracks += extractShare(experiment, shard, cache, context.part(extractionShare / points));
    });
    if (work == ShardWork::ExtractionAndFolds) {
        // Each point's deal goes on where the last one's ended, so that no shard gets all the first folds.
        Shard next = shard;
        forEachPoint([&](const Experiment& experiment) {
            const Shard own = std::exchange(next, next.after(expectedTasks(experiment)));
            report.folds += evaluateShare(experiment, own, cache, context.part((1 - extractionShare) / points));
        });
    }
    if (failures.size() == points) {
        throw Error(failures.begin()->second);
    }
    for (const auto& [point, failure] : failures) {
        report.failures.push_back(failure);
    }
    return report;
}

} // namespace bellbird
