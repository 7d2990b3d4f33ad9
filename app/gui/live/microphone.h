#pragma once

#include <QObject>

#include <vector>

class QAudioSource;
class QIODevice;

namespace bellbird::gui {

/// The system's default input. Nothing of it is stored.
class Microphone : public QObject {
    Q_OBJECT
public:
    bool isOn() const { return source_ != nullptr; }
    void start();
    void stop();

signals:
    /// About once a second: the last half minute in mono, and the time since the start.
    void sounded(const std::vector<float>& samples, int rate, double seconds);
    void switched();
    void failed(const QString& message);

private:
    void take(QIODevice& stream);

    QAudioSource* source_ = nullptr;
    std::vector<float> samples_;
    size_t taken_ = 0;
};

} // namespace bellbird::gui
