#pragma once

#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace bellbird {

/// One job in the tray: what it is doing, how far it is, the time left, and Cancel. Hidden while idle.
class JobRow : public QWidget {
    Q_OBJECT
public:
    JobRow();

    void begin(const QString& title);
    void advance(double fraction, const QString& activity);
    void end();

signals:
    void cancelAsked();

private:
    QLabel* activity_;
    QProgressBar* bar_;
    QLabel* timeLeft_;
    QPushButton* cancel_;
    QElapsedTimer clock_;
    /// A job that is over in a moment never appears.
    QTimer appearing_;
};

} // namespace bellbird
