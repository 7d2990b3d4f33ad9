#include "core/experiment/runner.h"

#include "core/base/version.h"
#include "core/experiment/fold_runner.h"
#include "core/experiment/shard.h"

namespace bellbird {

namespace {

void addMembersAndRules(Run& run, FoldOutcome& outcome) {
    if (run.members.empty()) {
        run.members = std::move(outcome.members);
        run.rules = std::move(outcome.rules);
        return;
    }
    for (size_t member = 0; member < run.members.size(); ++member) {
        run.members[member].labels.append_range(outcome.members[member].labels);
        run.members[member].trainingSeconds += outcome.members[member].trainingSeconds;
        run.members[member].testSeconds += outcome.members[member].testSeconds;
    }
    for (size_t rule = 0; rule < run.rules.size(); ++rule) {
        run.rules[rule].labels.append_range(outcome.rules[rule].labels);
    }
}

ArtistSeparation getArtistSeparation(const Grouping& grouping) {
    if (!grouping.column) {
        return ArtistSeparation::NoGroupColumn;
    }
    return grouping.separatesArtists ? ArtistSeparation::ArtistColumn : ArtistSeparation::OtherGroupColumn;
}

void requireTestWeight(const Dataset& dataset, const Plan& plan) {
    const auto hasWeight = [&](const Split& split) {
        return std::ranges::any_of(split.test, [&](size_t row) { return dataset.instances[row].weight > 0; });
    };
    if (std::ranges::none_of(plan.splits, hasWeight)) {
        throw Error(Text::tr("every test row has the weight 0, so no score is defined"));
    }
}

Run assemble(const Experiment& experiment, const Dataset& dataset, const Plan& plan, Evaluation evaluation) {
    Run run{.experiment = experiment,
            .bellbirdVersion = QString::fromUtf8(version()),
            .data = digestOfData(dataset),
            .evaluation = plan.description,
            .optimistic = plan.protocol == Protocol::FullData,
            .synthetic = dataset.isSynthetic(),
            .classes = dataset.classes(),
            .groups = plan.grouping.groups,
            .grouping = plan.grouping.summary,
            .sharedGroupTracks = plan.sharedGroupTracks,
            .problems = dataset.problems,
            .notes = dataset.notes,
            .import = plan.import,
            .artistSeparation = getArtistSeparation(plan.grouping)};
    run.problems.append_range(plan.leftOut);
    run.notes.append_range(plan.notes);
    Confusion windows(run.classes.size());
    const std::vector<size_t> labels = dataset.labelIndices();
    for (size_t fold = 0; fold < evaluation.folds.size(); ++fold) {
        const Split& split = plan.splits[fold];
        FoldOutcome& outcome = evaluation.folds[fold];
        run.folds.push_back({split.fold, split.repeat, split.training.size(), outcome.cost,
                             std::move(outcome.learningCurves), std::move(outcome.committee)});
        addMembersAndRules(run, outcome);
        for (size_t index = 0; index < split.test.size(); ++index) {
            const size_t row = split.test[index];
            const Instance& instance = dataset.instances[row];
            const std::filesystem::path& path = instance.track.path;
            auto& [verdict, usage, memberLabels] = outcome.analyses[index];
            windows.addRow(labels[row], verdict.votes, instance.weight);
            run.predictions.push_back({instance.id, path.empty() ? path : std::filesystem::absolute(path), fold,
                                       labels[row], std::move(verdict), std::move(usage), plan.grouping.groupOf[row],
                                       instance.content, instance.track.credit, instance.weight});
        }
    }
    run.windowConfusion = evaluation.shuffledWindows.value_or(windows);
    return run;
}

size_t expectedFolds(const Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const bool severalFolds =
        experiment.sources.test.empty() && settings.choice<Protocol>("protocol") != Protocol::Split;
    return (severalFolds ? getRandomFoldCount(settings).value_or(1) : 1) * settings.count("repeats");
}

std::vector<size_t> tasksOf(const Shard& shard, size_t count) {
    std::vector<size_t> tasks;
    for (size_t task = shard.index; task < count; task += shard.count) {
        tasks.push_back(task);
    }
    return tasks;
}

/// An experiment with its data read and its folds planned.
struct Prepared {
    Prepared(const Experiment& experiment, const Cache& cache, const Context& context)
        : method(presetNamed(experiment.method).makeMethod(experiment.settings, cache)),
          reading(readFor(*method, experiment.sources, experiment.settings, expectedFolds(experiment), context)),
          plan(planEvaluation(reading.dataset, experiment.settings, experiment.seed)),
          folds(experiment, reading.dataset, plan, cache) {
        requireTestWeight(reading.dataset, plan);
    }

    Evaluation evaluate(std::span<const size_t> tasks) const {
        if (folds.areCached(tasks)) {
            reading.preloading.advance(1);
        } else {
            method->preload(reading.dataset, reading.preloading);
        }
        return folds.run(*method, tasks, reading.learning);
    }

    std::unique_ptr<Method> method;
    Reading reading;
    Plan plan;
    FoldRunner folds;
};

/// A context may have timed other runs before this one.
std::vector<StageTime> timesSince(std::span<const StageTime> earlier, std::vector<StageTime> now) {
    for (size_t stage = 0; stage < earlier.size(); ++stage) {
        now[stage].seconds -= earlier[stage].seconds;
    }
    std::erase_if(now, [](const StageTime& time) { return time.seconds == 0; });
    return now;
}

} // namespace

size_t expectedTasks(const Experiment& experiment) {
    return experiment.settings.choice<Protocol>("protocol") == Protocol::FullData ? 1 : expectedFolds(experiment);
}

Run runExperiment(const Experiment& experiment, const Cache& cache, const Context& context) {
    const std::vector<StageTime> earlier = context.stageTimes();
    const Context own = context.withOwnWarnings();
    const Prepared prepared(experiment, cache, own);
    Run run = assemble(experiment, prepared.reading.dataset, prepared.plan,
                       prepared.evaluate(tasksOf({}, prepared.folds.taskCount())));
    run.notes.append_range(own.warnings());
    run.stages = timesSince(earlier, context.stageTimes());
    return run;
}

size_t extractShare(const Experiment& experiment, const Shard& shard, const Cache& cache, const Context& context) {
    Dataset listed = listFor(experiment.sources, experiment.settings, context.part(0.02));
    const std::vector<size_t> rows = tasksOf(shard, listed.isAll(Medium::None) ? 0 : listed.instances.size());
    if (rows.empty()) {
        return 0;
    }
    // What is computed from a track is the same on either side of a split, and a share need not have both sides.
    listed.keep(rows);
    for (Instance& instance : listed.instances) {
        instance.forTesting = false;
    }
    Sources sources = experiment.sources;
    sources.test.clear();
    const auto method = presetNamed(experiment.method).makeMethod(experiment.settings, cache);
    try {
        method->read(std::move(listed), sources, context.part(0.98));
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        context.warn(error.message()); // a share may hold nothing usable though the whole does
    }
    return rows.size();
}

size_t evaluateShare(const Experiment& experiment, const Shard& shard, const Cache& cache, const Context& context) {
    const Prepared prepared(experiment, cache, context);
    const std::vector<size_t> tasks = tasksOf(shard, prepared.folds.taskCount());
    const size_t folds = prepared.evaluate(tasks).folds.size();
    if (!prepared.folds.areCached(tasks)) {
        throw Error(Text::tr("the cache did not keep this shard's folds"));
    }
    return folds;
}

} // namespace bellbird
