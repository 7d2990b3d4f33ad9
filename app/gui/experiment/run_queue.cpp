#include "app/gui/experiment/run_queue.h"

#include "core/experiment/runner.h"
#include "core/sweep/sweep_file.h"
#include "core/sweep/sweep_runner.h"

namespace bellbird::gui {

namespace {

/// With the settings that differ from the preset's, since jobs in a queue are often much alike.
QString titleOf(const Experiment& experiment) {
    QStringList changes;
    for (const Parameter& parameter : experiment.settings.table()) {
        if (experiment.settings.value(parameter.id) != parameter.initial && experiment.settings.matters(parameter)) {
            changes << parameter.id + u'=' + experiment.settings.text(parameter.id);
        }
    }
    const QString title = Sweep{experiment}.title();
    return changes.empty() ? title : QString("%1 (%2)").arg(title, changes.join(u", "));
}

} // namespace

RunQueue::RunQueue(Cache cache) : cache_(std::move(cache)) {
    connect(&task_, &Task::failed, this, [this](const QString& message) { setRunning(State::Failed, message); });
    connect(&task_, &Task::settled, this, [this] {
        std::erase_if(jobs_, [](const Job& job) { return job.state == State::Running; });
        startNext();
    });
}

void RunQueue::addRun(const Experiment& experiment) {
    add(titleOf(experiment), experiment, [this, experiment](const Context& context) {
        return [this, run = std::make_shared<const Run>(runExperiment(experiment, cache_, context))] {
            emit runFinished(run);
        };
    });
}

void RunQueue::addSweep(const Sweep& sweep, const std::filesystem::path& file) {
    enqueue(sweep.title(), [this, sweep, job = lastId_ + 1, file](const Context& context) {
        return workThrough(sweep, job, file, context);
    });
}

void RunQueue::add(const QString& title, const Experiment& experiment, const Task::Work& work) {
    enqueue(title, [this, experiment, work](const Context& context) {
        post([this, experiment] { emit experimentStarted(experiment); });
        return work(context);
    });
}

Task::Completion RunQueue::workThrough(const Sweep& sweep, size_t job, const std::filesystem::path& file,
                                       const Context& context) {
    const auto show = [&](const SweepResult& soFar) {
        post([this, job, file, copy = std::make_shared<const SweepResult>(soFar)] { emit sweepGrew(job, copy, file); });
    };
    const auto starting = [&](size_t point) {
        if (point == 0) {
            show({sweep, {}});
        }
        const QString news =
            tr("Point %1 of %2: %3").arg(point + 1).arg(sweep.pointCount()).arg(sweep.pointName(point));
        post([this, news, experiment = sweep.experimentAt(point)] {
            setRunning(State::Running, news);
            emit experimentStarted(experiment);
        });
    };
    const auto finished = [&](const SweepResult& soFar, const std::shared_ptr<const Run>& run) {
        if (run) {
            post([this, run] { emit pointFinished(run); });
        }
        try {
            if (!file.empty()) {
                saveSweepResult(soFar, file);
            }
        } catch (const FileError& error) {
            post([this, error] { emit troubled(tr("The sweep could not be stored: %1").arg(error.message())); });
        }
        show(soFar);
    };
    runSweep(sweep, cache_, context, {starting, finished});
    return [] {};
}

void RunQueue::post(const std::function<void()>& action) {
    QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
}

void RunQueue::enqueue(const QString& title, Task::Work work) {
    jobs_.push_back({.id = ++lastId_, .title = title, .work = std::move(work)});
    startNext();
}

void RunQueue::remove(size_t id) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    if (job != jobs_.end() && job->state == State::Running) {
        task_.cancel();
    } else if (job != jobs_.end()) {
        jobs_.erase(job);
        emit changed();
    }
}

void RunQueue::clear() {
    std::erase_if(jobs_, [](const Job& job) { return job.state != State::Running; });
    task_.cancel();
    emit changed();
}

void RunQueue::setRunning(State state, const QString& news) {
    if (const auto job = std::ranges::find(jobs_, State::Running, &Job::state); job != jobs_.end()) {
        job->state = state;
        job->news = news;
        emit changed();
    }
}

void RunQueue::startNext() {
    const auto next = std::ranges::find(jobs_, State::Waiting, &Job::state);
    if (next != jobs_.end() && !std::ranges::contains(jobs_, State::Running, &Job::state)) {
        next->state = State::Running;
        task_.start(QString(next->title), std::exchange(next->work, {}),
                    {.curve = [this](const CurvePoint& point) { emit curveGrew(point); },
                     .member = [this](const MemberScore& score) { emit memberScored(score); }});
    }
    emit changed();
}

} // namespace bellbird::gui
