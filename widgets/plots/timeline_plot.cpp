#include "widgets/plots/timeline_plot.h"

namespace bellbird {

TimelinePlot::TimelinePlot(const QString& title) : Plot(title), playhead_(new QFrame(canvas())) {
    setZoom(Zoom::Horizontal);
    playhead_->setStyleSheet("background: #2fc6b4");
    playhead_->setAttribute(Qt::WA_TransparentForMouseEvents);
    playhead_->hide();
}

void TimelinePlot::setPlayhead(std::optional<double> seconds) {
    seconds_ = seconds;
    placePlayhead();
}

void TimelinePlot::replot() {
    Plot::replot();
    placePlayhead();
}

void TimelinePlot::placePlayhead() {
    playhead_->setVisible(seconds_ && view(Qt::Horizontal).contains(*seconds_));
    playhead_->setGeometry(qRound(transform(QwtAxis::XBottom, seconds_.value_or(0))) - 1, 0, 2, canvas()->height());
}

} // namespace bellbird
