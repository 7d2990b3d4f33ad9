#include "core/base/context.h"

#include "core/base/error.h"

#include <algorithm>
#include <mutex>

namespace bellbird {

struct Context::Shared {
    Observer observer;
    std::stop_token stop;
    std::mutex mutex;
    double done = 0;
    double reported = 0;
    QString activity;
    std::vector<StageTime> stageTimes;

    void reportProgress() {
        reported = done;
        if (observer.progress) {
            observer.progress(std::min(done, 1.0), activity);
        }
    }
};

Context::Context(Observer observer, std::stop_token stop)
    : shared_(std::make_shared<Shared>()), warnings_{std::make_shared<std::set<QString>>()} {
    shared_->observer = std::move(observer);
    shared_->stop = std::move(stop);
}

Context Context::part(double share) const {
    Context child = *this;
    child.share_ *= share;
    return child;
}

Context Context::part(double share, const QString& heading) const {
    Context child = part(share);
    child.heading_ = heading;
    return child;
}

Context Context::quiet() const {
    Context child = *this;
    child.quiet_ = true;
    return child;
}

void Context::advance(double fraction) const {
    constexpr double visibleStep = 0.001;
    throwIfCancelled();
    const std::scoped_lock lock(shared_->mutex);
    shared_->done += share_ * fraction;
    if (shared_->done - shared_->reported >= visibleStep) {
        shared_->reportProgress();
    }
}

void Context::throwIfCancelled() const {
    if (shared_->stop.stop_requested()) {
        throw Cancelled();
    }
}

void Context::announce(const QString& activity) const {
    if (quiet_) {
        return;
    }
    const std::scoped_lock lock(shared_->mutex);
    shared_->activity = heading_.isEmpty() ? activity : heading_ + u": " + activity;
    shared_->reportProgress();
}

void Context::plot(const CurvePoint& point) const {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->observer.curve && !quiet_) {
        shared_->observer.curve(point);
    }
}

void Context::report(const MemberScore& score) const {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->observer.member) {
        shared_->observer.member(score);
    }
}

void Context::warn(const QString& message) const {
    const std::scoped_lock lock(shared_->mutex);
    for (const auto& warnings : warnings_) {
        warnings->insert(message);
    }
}

std::vector<QString> Context::warnings() const {
    const std::scoped_lock lock(shared_->mutex);
    return {warnings_.back()->begin(), warnings_.back()->end()};
}

Context Context::withOwnWarnings() const {
    Context child = *this;
    child.warnings_.push_back(std::make_shared<std::set<QString>>());
    return child;
}

std::vector<StageTime> Context::stageTimes() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->stageTimes;
}

Stage::Stage(Context context, QString id, const QString& activity) : context_(std::move(context)) {
    if (context_.quiet_) {
        return;
    }
    context_.announce(activity);
    const std::scoped_lock lock(context_.shared_->mutex);
    auto& times = context_.shared_->stageTimes;
    index_ = std::ranges::find(times, id, &StageTime::stage) - times.begin();
    if (index_ == times.size()) {
        times.push_back({std::move(id)});
    }
}

Stage::~Stage() {
    if (context_.quiet_) {
        return;
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    const std::scoped_lock lock(context_.shared_->mutex);
    context_.shared_->stageTimes[index_].seconds += elapsed.count();
}

} // namespace bellbird
