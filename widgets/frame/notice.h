#pragma once

#include <QLabel>

namespace bellbird {

/// A tinted strip with a message, hidden while it has none.
class Notice : public QWidget {
    Q_OBJECT
public:
    enum class Kind : uint8_t { Information, Caution, Failure };
    enum class Closing : uint8_t { Never, ByUser };

    explicit Notice(Closing closing = Closing::Never);

    void say(Kind kind, const QString& message);
    QString text() const { return text_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    Kind kind_ = Kind::Information;
};

} // namespace bellbird
