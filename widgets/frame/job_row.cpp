#include "widgets/frame/job_row.h"

#include "core/base/text.h"
#include "widgets/frame/parts.h"

namespace bellbird {

using namespace parts;

JobRow::JobRow()
    : activity_(line()),
      bar_(new QProgressBar),
      timeLeft_(label({}, Tone::Quiet)),
      cancel_(button(tr("Cancel"), [this] {
          cancel_->setEnabled(false);
          emit cancelAsked();
      })) {
    appearing_.setSingleShot(true);
    appearing_.setInterval(200);
    connect(&appearing_, &QTimer::timeout, this, &JobRow::show);
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    setLayout(row({{column({row({{activity_, 1}, timeLeft_}), bar_}, 3), 1}, cancel_}));
    hide();
}

void JobRow::begin(const QString& title) {
    clock_.start();
    cancel_->setEnabled(true);
    bar_->setAccessibleName(title);
    advance(0, title);
    appearing_.start();
}

void JobRow::end() {
    appearing_.stop();
    hide();
}

void JobRow::advance(double fraction, const QString& activity) {
    if (!activity.isEmpty()) {
        activity_->setText(activity);
    }
    bar_->setValue(qRound(fraction * bar_->maximum()));
    const double seconds = clock_.elapsed() / 1000.0;
    const bool enoughToGoOn = fraction > 0.01 && seconds > 1.5;
    timeLeft_->setText(enoughToGoOn ? tr("about %1 left").arg(clockText(seconds * (1 - fraction) / fraction))
                                    : QString());
}

} // namespace bellbird
