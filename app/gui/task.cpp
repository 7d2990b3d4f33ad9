#include "app/gui/task.h"

#include "core/base/error.h"

#include <QThread>

namespace bellbird::gui {

Task::~Task() {
    cancel();
    for (QThread* thread : findChildren<QThread*>()) {
        thread->wait();
    }
}

void Task::post(size_t serial, Completion action) {
    const auto unlessStale = [this, serial, act = std::move(action)] {
        if (serial == serial_) {
            act();
        }
    };
    QMetaObject::invokeMethod(this, unlessStale, Qt::QueuedConnection);
}

template <class... Values>
std::function<void(Values...)> Task::relayed(const std::function<void(Values...)>& receiver) {
    if (!receiver) {
        return {};
    }
    return [this, serial = serial_, receiver](Values... values) { post(serial, [=] { receiver(values...); }); };
}

Task::Completion Task::attempt(const Work& work, const Context& context) {
    QString message;
    try {
        return work(context);
    } catch (const Cancelled&) {
        return [] {};
    } catch (const std::bad_alloc&) {
        message = tr("There is not enough memory.");
    } catch (const std::exception& error) {
        message = QString::fromUtf8(error.what());
    }
    return [this, message] { emit failed(message); };
}

void Task::finish(size_t serial, const Completion& complete) {
    if (serial == serial_) {
        running_ = false;
        emit ended();
        complete();
        emit settled();
    } else if (replaced_ == Replaced::StillHeard) {
        complete();
    }
}

void Task::start(const QString& title, Work work, const Observer& observer) {
    cancel();
    stop_ = {};
    ++serial_;
    running_ = true;
    const Observer relay{
        .progress = relayed(std::function([this](double done, const QString& doing) { emit progressed(done, doing); })),
        .curve = relayed(observer.curve),
        .member = relayed(observer.member)};
    QThread* thread = QThread::create([this, serial = serial_, job = std::move(work),
                                       context = Context(relay, stop_.get_token())] {
        QMetaObject::invokeMethod(
            this, [this, serial, complete = attempt(job, context)] { finish(serial, complete); }, Qt::QueuedConnection);
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    emit started(title);
    thread->start();
}

} // namespace bellbird::gui
