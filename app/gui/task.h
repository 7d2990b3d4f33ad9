#pragma once

#include "core/base/context.h"

#include <QObject>

namespace bellbird::gui {

/// A place for one piece of background work. Starting another stops the first and drops whatever it still says.
/// Signals, observers and completions all run on the GUI thread. Destruction stops the work and waits for it.
class Task : public QObject {
    Q_OBJECT
public:
    using Completion = std::function<void()>;
    /// Runs on a thread of its own, and returns what is to be done with its result.
    using Work = std::function<Completion(const Context&)>;

    /// What becomes of the completion or failure of work that other work has replaced.
    enum class Replaced : uint8_t { Dropped, StillHeard };

    explicit Task(QObject* parent = nullptr) : QObject(parent) {}
    explicit Task(Replaced replaced) : replaced_(replaced) {}
    ~Task() override;

    void start(const QString& title, Work work, const Observer& observer = {});
    void cancel() { stop_.request_stop(); }
    bool isRunning() const { return running_; }

signals:
    void started(const QString& title);
    void progressed(double fraction, const QString& activity);
    /// However it ended, and before the completion or `failed`.
    void ended();
    void failed(const QString& message);
    /// After all of those.
    void settled();

private:
    Completion attempt(const Work& work, const Context& context);
    void post(size_t serial, Completion action);
    void finish(size_t serial, const Completion& complete);
    template <class... Values>
    std::function<void(Values...)> relayed(const std::function<void(Values...)>& receiver);

    Replaced replaced_ = Replaced::Dropped;
    std::stop_source stop_;
    size_t serial_ = 0;
    bool running_ = false;
};

} // namespace bellbird::gui
