#include "app/gui/live/microphone.h"

#include <QAudioSource>
#include <QMediaDevices>

namespace bellbird::gui {

void Microphone::start() {
    const QAudioDevice device = QMediaDevices::defaultAudioInput();
    if (device.isNull()) {
        emit failed(tr("There is no microphone."));
        return;
    }
    samples_.clear();
    taken_ = 0;
    source_ = new QAudioSource(device, device.preferredFormat(), this);
    const auto giveUp = [this, name = device.description()] {
        stop();
        emit failed(tr("The microphone “%1” cannot be used.").arg(name));
    };
    QIODevice* stream = source_->start();
    if (!stream) {
        giveUp();
        return;
    }
    connect(stream, &QIODevice::readyRead, this, [this, stream] { take(*stream); });
    connect(source_, &QAudioSource::stateChanged, this, [giveUp](QtAudio::State state) {
        if (state == QtAudio::StoppedState) {
            giveUp();
        }
    });
    emit switched();
}

void Microphone::stop() {
    if (QAudioSource* source = std::exchange(source_, nullptr)) {
        source->disconnect(this);
        source->stop();
        source->deleteLater();
        emit switched();
    }
}

void Microphone::take(QIODevice& stream) {
    constexpr size_t keptSeconds = 30;
    if (!source_) {
        return;
    }
    const QAudioFormat format = source_->format();
    const QByteArray bytes = stream.readAll();
    const size_t rate = format.sampleRate();
    const size_t secondsBefore = taken_ / rate;
    for (qsizetype frame = 0; frame + format.bytesPerFrame() <= bytes.size(); frame += format.bytesPerFrame()) {
        float sum = 0;
        for (qsizetype channel = 0; channel < format.channelCount(); ++channel) {
            sum += format.normalizedSampleValue(bytes.constData() + frame + channel * format.bytesPerSample());
        }
        samples_.push_back(sum / format.channelCount());
        ++taken_;
    }
    if (taken_ / rate > secondsBefore) {
        samples_.erase(samples_.begin(), samples_.end() - std::min(samples_.size(), keptSeconds * rate));
        emit sounded(samples_, format.sampleRate(), static_cast<double>(taken_) / rate);
    }
}

} // namespace bellbird::gui
