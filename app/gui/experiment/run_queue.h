#pragma once

#include "app/gui/task.h"
#include "core/cache/cache.h"
#include "core/sweep/sweep_result.h"

namespace bellbird::gui {

/// Runs, sweeps and trainings, done one at a time in the order given, since each uses every core.
/// A job that fails stays in the list with its reason, and the next one starts.
class RunQueue : public QObject {
    Q_OBJECT
public:
    enum class State : uint8_t { Waiting, Running, Failed };
    struct Job {
        size_t id = 0;
        QString title;
        State state = State::Waiting;
        /// The point that a sweep has come to, or why the job failed.
        QString news;
        Task::Work work;
    };

    explicit RunQueue(Cache cache);

    const std::vector<Job>& jobs() const { return jobs_; }
    bool hasWaiting() const { return std::ranges::contains(jobs_, State::Waiting, &Job::state); }
    Task& task() { return task_; }

    void addRun(const Experiment& experiment);
    /// The result so far is written to `file`, if there is one, after each point.
    void addSweep(const Sweep& sweep, const std::filesystem::path& file);
    /// Any other work that learns as the experiment says.
    void add(const QString& title, const Experiment& experiment, const Task::Work& work);
    /// Cancels the job if it is running.
    void remove(size_t id);
    void clear();

signals:
    void changed();
    /// For each job, and each point of a sweep. Curves and scores then belong to it.
    void experimentStarted(const bellbird::Experiment& experiment);
    void curveGrew(const bellbird::CurvePoint& point);
    void memberScored(const bellbird::MemberScore& score);
    void runFinished(const std::shared_ptr<const bellbird::Run>& run);
    void pointFinished(const std::shared_ptr<const bellbird::Run>& run);
    /// When a sweep starts, and after each point.
    void sweepGrew(size_t job, const std::shared_ptr<const bellbird::SweepResult>& soFar,
                   const std::filesystem::path& file);
    /// Something went wrong that did not end the job.
    void troubled(const QString& message);

private:
    void enqueue(const QString& title, Task::Work work);
    Task::Completion workThrough(const Sweep& sweep, size_t job, const std::filesystem::path& file,
                                 const Context& context);
    /// From the worker to the GUI thread.
    void post(const std::function<void()>& action);
    void setRunning(State state, const QString& news);
    void startNext();

    const Cache cache_;
    std::vector<Job> jobs_;
    size_t lastId_ = 0;
    /// Last, so that its work has stopped before the rest goes.
    Task task_;
};

} // namespace bellbird::gui
