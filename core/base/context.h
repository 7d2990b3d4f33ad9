#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <memory>
#include <set>
#include <stop_token>
#include <vector>

namespace bellbird {

/// One point of a learning curve. Iteration 1 starts the named curve afresh.
struct CurvePoint {
    QString curve;
    int iteration = 0;
    double error = 0;
};

/// How one member of an ensemble did on the test part of one fold. Folds may come in any order; a member's
/// accuracy so far is the sum of its `correct` over the sum of its `tested`.
struct MemberScore {
    QString subspace;
    QString learner;
    /// Sums of the rows' weights.
    double correct = 0;
    double tested = 0;
};

/// Receives the news of a long call. Any member may be empty. Calls come from worker threads, one at a time.
struct Observer {
    std::function<void(double fraction, const QString& activity)> progress;
    std::function<void(const CurvePoint&)> curve;
    std::function<void(const MemberScore&)> member;
};

struct StageTime {
    QString stage;
    double seconds = 0;
};

/// What every long call takes: its share of the progress bar, a stop token and a place for warnings.
/// Copies are cheap, share one state and may be used from any thread.
class Context {
public:
    explicit Context(Observer observer = {}, std::stop_token stop = {});

    /// A context whose whole is `share` of this one's.
    Context part(double share) const;
    /// The same, with `heading` put before its activities: "Fold 2 of 10".
    Context part(double share, const QString& heading) const;

    /// A context for work that runs beside other work within one stage. Its own stages, activities and curves,
    /// which would overlap, are dropped.
    Context quiet() const;

    /// Adds `fraction` of this context's share to the progress. Throws Cancelled if asked to stop.
    void advance(double fraction) const;
    void throwIfCancelled() const;
    void announce(const QString& activity) const;
    void plot(const CurvePoint& point) const;
    void report(const MemberScore& score) const;

    /// A warning that is given twice is kept once.
    void warn(const QString& message) const;
    std::vector<QString> warnings() const;
    /// A context whose `warnings` are only those given through it. They reach this one as well.
    Context withOwnWarnings() const;
    std::vector<StageTime> stageTimes() const;

private:
    friend class Stage;
    struct Shared;
    std::shared_ptr<Shared> shared_;
    double share_ = 1;
    QString heading_;
    bool quiet_ = false;
    /// From the outermost context's to this one's own.
    std::vector<std::shared_ptr<std::set<QString>>> warnings_;
};

/// Announces an activity and adds the time until its own end to the stage `id`.
class Stage {
public:
    Stage(Context context, QString id, const QString& activity);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

private:
    Context context_;
    size_t index_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace bellbird
